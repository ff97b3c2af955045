/** A record's age is counted in sprints. Staleness is worked out when reading, and never written. */
import type { Staleness } from "../../../generated/projects/types.js";
import { dayMs, isoString } from "../../storage/time.js";
import type { ProjectCall } from "../call.js";
import { lastsForever } from "../store/additions.js";
import type { ProjectDatabase } from "../store/database.js";
import { instant, sprintState } from "../store/expressions.js";
import { where } from "../values.js";
import type { RecordTable } from "./by-sprint.js";

const reviewLastsDays = 280;

/** Only ids such as `sprint-12` have an age. */
export const isNumbered = (column: string): string =>
  `(${column} GLOB 'sprint-[0-9]*' AND ${column} NOT GLOB 'sprint-*[^0-9]*')`;
export const sprintNumber = (column: string): string => `CAST(substr(${column}, 8) AS INTEGER)`;

/** The number of the last-added open sprint, else of the last-added numbered one. */
export function sprintClock(db: ProjectDatabase): number | undefined {
  const last = (condition: string): number | undefined =>
    db.value(
      `SELECT ${sprintNumber("id")} FROM sprints WHERE ${condition} AND ${isNumbered("+id")} ORDER BY rowid DESC LIMIT 1`,
    );
  return last(`${sprintState()} = 'open'`) ?? last("1");
}

export function reviewedSince({ now }: ProjectCall): string {
  return isoString(now - reviewLastsDays * dayMs);
}

/** How many records there are, with one status or with any. */
export function tally(db: ProjectDatabase, table: RecordTable, status?: string): number {
  return db.value<number>(
    `SELECT coalesce(sum(count), 0) FROM tw_tallies ${where([table, "kind = @table"], [status, "status = @status"])}`,
    { table, status },
  ) as number;
}

function countStale(call: ProjectCall, table: RecordTable, clock: number | undefined): number {
  const { db } = call;
  const marked = tally(db, table, "stale");
  if (clock === undefined || clock < call.settings.stalenessSprints) return marked;
  const parameters = { table, newest: clock - call.settings.stalenessSprints, since: reviewedSince(call) };
  const isOld = `${isNumbered("+sprint_id")} AND ${sprintNumber("sprint_id")} <= @newest`;
  const old = db.value<number>(
    `SELECT coalesce(sum(count), 0) FROM tw_tallies WHERE kind = @table AND status = 'active' AND lasting = 0 AND ${isOld}`,
    parameters,
  ) as number;
  const successors =
    table === "strategic_decisions"
      ? "UNION ALL SELECT superseded_by FROM strategic_decisions WHERE superseded_by IS NOT NULL"
      : "";
  const excused = db.count(
    `${table} WHERE id IN (SELECT id FROM ${table} WHERE last_reviewed_at IS NOT NULL AND ${instant("last_reviewed_at")} >= ${instant("@since")} ${successors})
     AND lower(status) = 'active' AND NOT ${lastsForever[table]("")} AND ${isOld}`,
    parameters,
  );
  return marked + old - excused;
}

export function staleness(call: ProjectCall): Staleness {
  const clock = sprintClock(call.db);
  return {
    staleDecisions: countStale(call, "strategic_decisions", clock),
    staleLearnings: countStale(call, "learnings", clock),
    threshold: call.settings.stalenessSprints,
  };
}

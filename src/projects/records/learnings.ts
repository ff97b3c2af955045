import { previewRows } from "toolwright/runtime";
import { errors } from "../../../generated/projects/errors.js";
import type { Learning } from "../../../generated/projects/types.js";
import type { ProjectHandlers } from "../call.js";
import { searchTable } from "../search/find.js";
import { hasStatus } from "../store/additions.js";
import type { ProjectDatabase } from "../store/database.js";
import { instant, pageOfRows } from "../store/expressions.js";
import { pageClause, paging, period, where } from "../values.js";
import { idsInSprint, sprintOfRecord } from "./by-sprint.js";
import { rowHash } from "./hash.js";
import { chainOf, correct, supersede } from "./supersession.js";

function selectLearnings(db: ProjectDatabase, rest: string, parameters: object): Learning[] {
  const rows = db.all<Learning>(
    `SELECT id, content, category, coalesce(status, 'active') AS status, ${sprintOfRecord(db, "learnings")} AS sprintId, ${db.layout.author.learnings} AS sessionId,
     mission_id AS missionId, created_at AS createdAt, evergreen FROM learnings ${rest}`,
    parameters,
  );
  return rows.map((row) => ({ ...row, evergreen: Boolean(row.evergreen) }));
}

function requireLearning(db: ProjectDatabase, id: number, field = "learningId"): Learning {
  const [learning] = selectLearnings(db, "WHERE id = @id", { id });
  if (learning) return learning;
  const suggestion = 'See the learnings with cmos_learnings(action="list").';
  throw errors.missionNotFound({
    missionId: id,
    message: `Learning ${id} does not exist.`,
    suggestion,
    field,
  });
}

export const learningHandlers = {
  "learnings.list": (input, { db }) => {
    const { category, sprintId, status, page, pageSize } = input;
    const { bounds, conditions } = period(input);
    const filter = where(
      [category, "category = @category"],
      [sprintId, `id IN ${idsInSprint(db, "learnings")}`],
      [status, hasStatus(status)],
      ...conditions,
    );
    const parameters = { category, sprintId, status, ...bounds, ...pageClause(page, pageSize) };
    const learnings = selectLearnings(
      db,
      `${filter} ORDER BY ${instant("created_at")} DESC, id DESC ${pageOfRows}`,
      parameters,
    );
    return {
      learnings: previewRows(learnings, ["content"]),
      ...paging(db.count(`learnings ${filter}`, parameters), page, pageSize),
    };
  },

  "learnings.show": ({ learningId }, { db }) => ({
    ...requireLearning(db, learningId),
    lastReviewedAt: db.value<string>("SELECT last_reviewed_at FROM learnings WHERE id = ?", learningId) ?? null,
    supersededBy: db.value<number>("SELECT superseded_by FROM learnings WHERE id = ?", learningId) ?? null,
  }),

  "learnings.chain": ({ learningId }, { db }) => chainOf(db, "learnings", requireLearning(db, learningId).id),

  "learnings.search": ({ query, category, sprintId, status, limit }, call) => {
    const scope = {
      kinds: ["learning" as const],
      statuses: status && [status],
      facets: { category, sprint: sprintId },
      limit,
    };
    const result = searchTable(call, query, scope, (id) => requireLearning(call.db, id));
    return { ...result, results: previewRows(result.results, ["content"]) };
  },

  "learnings.update": ({ learningId, status, evergreen }, { db, timestamp, audit }) => {
    if (status === undefined && evergreen === undefined) {
      throw errors.missingParameter({
        message: '"status" or "evergreen" is required.',
        suggestion: "Repeat the call with one of them.",
        field: "status",
      });
    }
    const before = requireLearning(db, learningId);
    db.update("learnings", learningId, {
      status,
      evergreen: evergreen === undefined ? undefined : Number(evergreen),
      last_reviewed_at: timestamp,
      superseded_by: status === "active" ? null : undefined,
    });
    const change = {
      learningId,
      previousStatus: before.status,
      newStatus: status ?? before.status,
      previousEvergreen: before.evergreen,
      newEvergreen: evergreen ?? before.evergreen,
    };
    audit({ action: "learning_update", status: change.newStatus, raw: { tool: "cmos_learnings_update", ...change } });
    return { ...change, message: `Updated learning ${learningId}.` };
  },

  "learnings.correct": ({ learningId, content }, call) => {
    const { category, sprintId, missionId, evergreen } = requireLearning(call.db, learningId);
    const kept = { category, sprint_id: sprintId, mission_id: missionId, evergreen: Number(evergreen) };
    return correct(call, "learnings", learningId, content, { ...kept, content_hash: rowHash("", content) });
  },

  "learnings.supersede": ({ learningId, supersededBy }, { db, audit }) => {
    requireLearning(db, learningId);
    supersede(db, "learnings", learningId, requireLearning(db, supersededBy, "supersededBy").id, "supersededBy");
    const raw = { tool: "cmos_learnings_supersede", learningId, supersededBy };
    audit({ action: "learning_update", status: "superseded", raw });
    return { supersededBy, message: `Learning ${learningId} is superseded by ${supersededBy}.` };
  },

  "learnings.reaffirm": ({ learningId }, { db, timestamp }) => {
    const { status } = requireLearning(db, learningId);
    db.update("learnings", learningId, { last_reviewed_at: timestamp });
    return { learningId, status, reaffirmedAt: timestamp, message: `Learning ${learningId} is reaffirmed.` };
  },
} satisfies Partial<ProjectHandlers>;

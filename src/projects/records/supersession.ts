/** Which decision replaced which, and the same for learnings. */
import { type JsonObject, previewRows } from "toolwright/runtime";
import { errors } from "../../../generated/projects/errors.js";
import type { Chain, RecordPreview, Superseded } from "../../../generated/projects/types.js";
import type { ProjectCall } from "../call.js";
import type { ProjectDatabase } from "../store/database.js";
import type { RecordTable } from "./by-sprint.js";

const kinds = {
  strategic_decisions: { noun: "decision", text: "decision_text" },
  learnings: { noun: "learning", text: "content" },
};
const mostOnASide = 15;

export function selectPreviews(db: ProjectDatabase, table: RecordTable, rest: string, key: unknown): RecordPreview[] {
  return db.all(
    `SELECT id, ${kinds[table].text} AS text, coalesce(status, 'active') AS status, created_at AS createdAt, superseded_by AS supersededBy
     FROM ${table} ${rest}`,
    key,
  );
}

export function supersede(
  db: ProjectDatabase,
  table: RecordTable,
  id: number,
  successorId: number,
  field: string,
): void {
  const later = new Set([successorId]);
  for (const next of later) {
    if (next === id) {
      throw errors.invalidParameter({
        message: `A ${kinds[table].noun} cannot end up superseding itself: ${[id, ...later].join(" -> ")}.`,
        suggestion: `Name a ${kinds[table].noun} that is still in force, or make this one active first.`,
        field,
      });
    }
    later.add(db.value<number | null>(`SELECT superseded_by FROM ${table} WHERE id = ?`, next) ?? next);
  }
  db.update(table, id, { status: "superseded", superseded_by: successorId });
}

/** Adds a record with the new text and the given columns, and puts it in the old one's place. */
export function correct(
  { db, now, timestamp, audit }: ProjectCall,
  table: RecordTable,
  id: number,
  content: string,
  columns: JsonObject,
): Superseded {
  const { noun, text } = kinds[table];
  const [old] = selectPreviews(db, table, "WHERE id = ?", id);
  const [successor] = selectPreviews(db, table, "WHERE id = ?", old?.supersededBy);
  const outcome = (supersededBy: number): Superseded => ({
    supersededBy,
    message: `The correction of ${noun} ${id} is ${noun} ${supersededBy}.`,
  });
  if (successor?.text === content) return outcome(successor.id);
  // A second successor would leave two records in force that contradict each other.
  if (successor) {
    throw errors.invalidParameter({
      message: `The ${noun} ${id} has already been replaced by ${noun} ${successor.id}.`,
      suggestion: "Correct that one instead.",
      field: `${noun}Id`,
    });
  }
  if (old?.text === content) {
    throw errors.invalidParameter({
      message: `The ${noun} ${id} already has this text.`,
      suggestion: "Change the text, or leave it as it is.",
      field: "content",
    });
  }
  const added = db.insert(table, { ...columns, [text]: content, status: "active", created_at: timestamp }, now);
  supersede(db, table, id, added, `${noun}Id`);
  audit({
    action: `${noun}_correct`,
    subject: (columns.mission_id as string | null) ?? undefined,
    status: "active",
    summary: content,
    raw: { tool: `cmos_${noun}s_correct`, [`${noun}Id`]: added, superseded: [id] },
  });
  return outcome(added);
}

/** Other programs write to the file too, so the links may run in a circle. */
export function chainOf(db: ProjectDatabase, table: RecordTable, id: number): Chain {
  const own = selectPreviews(db, table, "WHERE id = ?", id);
  const seen = new Set([id]);
  const walk = (next: (record: RecordPreview) => RecordPreview[]): RecordPreview[] => {
    const found = [...own];
    for (const record of found) {
      if (found.length > mostOnASide + 1) break;
      const fresh = next(record).filter((each) => !seen.has(each.id));
      for (const each of fresh) seen.add(each.id);
      found.push(...fresh);
    }
    return found.slice(own.length);
  };
  const later = walk((record) => selectPreviews(db, table, "WHERE id = ?", record.supersededBy));
  const earlier = walk((record) =>
    selectPreviews(db, table, `WHERE superseded_by = ? ORDER BY id DESC LIMIT ${mostOnASide + 2}`, record.id),
  );
  return {
    chain: previewRows([...earlier.slice(0, mostOnASide).reverse(), ...own, ...later.slice(0, mostOnASide)], ["text"]),
    hasMore: Math.max(earlier.length, later.length) > mostOnASide,
  };
}

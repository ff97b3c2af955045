/** What search sees of each kind of record. */
import { sprintOfRecord } from "../records/by-sprint.js";
import { capturesOf } from "../sessions/records.js";
import type { ProjectDatabase } from "../store/database.js";
import { storedTexts } from "../values.js";
import { type Kind, sources } from "./schema.js";

export interface SearchDocument {
  id: number | string;
  /** What a result shows. */
  text: string;
  status: string;
  sprintId: string | null;
  category: string | null;
  domain: string | null;
  evidence: string | null;
  createdAt: string | null;
}

const joined = (...columns: string[]): string =>
  `concat_ws(': ', ${columns.map((column) => `nullif(${column}, '')`).join(", ")})`;

function shownColumns(db: ProjectDatabase, kind: Kind): string {
  if (kind === "decision")
    return `decision_text AS text, ${sprintOfRecord(db, "strategic_decisions")} AS sprintId, category, project_domain AS domain, evidence`;
  if (kind === "learning")
    return `content AS text, ${sprintOfRecord(db, "learnings")} AS sprintId, category, NULL AS domain, NULL AS evidence`;
  const [text, category] =
    kind === "mission" ? [joined("name", "objective"), "NULL"] : [joined("title", "summary"), "type"];
  return `${text} AS text, sprint_id AS sprintId, ${category} AS category, NULL AS domain, NULL AS evidence`;
}

export function findDocument(db: ProjectDatabase, kind: Kind, key: unknown): SearchDocument | undefined {
  const { table, created } = sources[kind];
  return db.get(
    `SELECT id, coalesce(status, 'active') AS status, ${created} AS createdAt, ${shownColumns(db, kind)} FROM ${table} WHERE id = ?`,
    key,
  );
}

/** What cmos-mcp 3 adds to a decision. */
export function decisionDetailColumns(db: ProjectDatabase): string[] {
  return ["context_text", "alternatives", "consequences", "deciders"].filter((column) =>
    db.layout.columns.get("strategic_decisions")?.has(column),
  );
}

/** Text that makes a record findable without being shown in a result. */
export function furtherTexts(db: ProjectDatabase, kind: Kind, key: unknown): string[] {
  const columns = {
    decision: decisionDetailColumns(db),
    learning: [],
    mission: ["id", "context", "notes", "success_criteria", "deliverables"],
    session: ["next_steps"],
  }[kind];
  const row =
    columns.length > 0
      ? db.get<Record<string, string | null>>(
          `SELECT ${columns.join(", ")} FROM ${sources[kind].table} WHERE id = ?`,
          key,
        )
      : {};
  const texts = Object.values(row ?? {}).flatMap((value) => storedTexts(value) ?? value ?? []);
  const captures = kind === "session" ? capturesOf(db, String(key)) : [];
  return [
    ...texts,
    ...captures.flatMap(({ category, content }) => (category === "decision" || category === "learning" ? [] : content)),
  ];
}

/**
 * The search index lives in the project's database. Terms are made in JavaScript, which triggers cannot call
 * when another program writes, so triggers only mark a record as changed.
 */
import { TextIndex } from "../../search/text-index.js";
import { type Addition, trigger } from "../store/additions.js";
import { instant } from "../store/expressions.js";

export const searchIndex = new TextIndex("tw_search");

export const sources = {
  decision: {
    table: "strategic_decisions",
    created: "created_at",
    watched: "decision_text, status, sprint_id, project_domain, mission_id",
  },
  learning: { table: "learnings", created: "created_at", watched: "content, status, sprint_id, category, mission_id" },
  mission: {
    table: "missions",
    created: "coalesce(created_at, started_at, completed_at)",
    watched: "name, objective, context, notes, success_criteria, deliverables, status, sprint_id",
  },
  // Not `captures`: most captures become records of their own, and a long session would be indexed again for each.
  session: { table: "sessions", created: "started_at", watched: "title, summary, status, sprint_id, next_steps" },
};

export type Kind = keyof typeof sources;

export const kinds = Object.keys(sources) as Kind[];

export const markStatement = (kind: string, key: string): string =>
  `INSERT INTO tw_search_documents (kind, key) VALUES (${kind}, ${key}) ON CONFLICT (kind, key) DO UPDATE SET changed = 1`;

const everyRecord = kinds.map(
  (kind) =>
    `SELECT '${kind}' AS kind, id, ${instant(sources[kind].created)} AS created FROM ${sources[kind].table} WHERE id IS NOT NULL`,
);

export const searchAddition: Addition = {
  objects: Object.assign(
    {
      tw_search: searchIndex.schema,
      tw_search_documents:
        "CREATE TABLE tw_search_documents (id INTEGER PRIMARY KEY, kind TEXT NOT NULL, key, changed INTEGER NOT NULL DEFAULT 1, created REAL, UNIQUE (kind, key))",
      tw_search_changed: "CREATE INDEX tw_search_changed ON tw_search_documents (id) WHERE changed",
    },
    ...kinds.flatMap((kind) => {
      const { table, watched } = sources[kind];
      const mark = (row: string): string => `${markStatement(`'${kind}'`, `${row}.id`)};`;
      return [
        trigger(`search_${table}_insert`, `AFTER INSERT ON ${table}`, mark("new")),
        trigger(`search_${table}_delete`, `AFTER DELETE ON ${table}`, mark("old")),
        trigger(`search_${table}_update`, `AFTER UPDATE OF id, ${watched} ON ${table}`, mark("old") + mark("new")),
      ];
    }),
  ),
  fill: `INSERT INTO tw_search_documents (kind, key) SELECT kind, id FROM (${everyRecord.join(" UNION ALL ")}) ORDER BY created, id`,
};

/** Keeps the search index in step with the records. */
import type { Facet } from "../../search/fts5.js";
import { instantOf } from "../../storage/time.js";
import type { ProjectDatabase } from "../store/database.js";
import { remake } from "../store/upgrade.js";
import { findDocument, furtherTexts } from "./documents.js";
import { type Kind, kinds, markStatement, searchAddition, searchIndex, sources } from "./schema.js";

/** Few enough that other processes get the write lock in between. */
const batchSize = 5000;
const indexedByEachWrite = 64;

const counted = new WeakSet<ProjectDatabase>();

export function markChanged(db: ProjectDatabase, kind: Kind, key: string): void {
  db.run(markStatement("?", "?"), kind, key);
}

function indexChanged(db: ProjectDatabase, limit: number, condition = "1"): void {
  const changed = db.all<{ id: number; kind: Kind; key: unknown }>(
    `SELECT id, kind, key FROM tw_search_documents WHERE changed AND ${condition} ORDER BY id LIMIT ${limit}`,
  );
  const created = changed.map(({ id, kind, key }) => {
    const document = findDocument(db, kind, key);
    if (document === undefined) {
      searchIndex.remove(db, id);
      return undefined;
    }
    const { text, status, sprintId, category, domain, createdAt } = document;
    const facets = Object.entries({ kind, status: status.toLowerCase(), sprint: sprintId, category, domain });
    searchIndex.put(
      db,
      id,
      [text, ...furtherTexts(db, kind, key)].join("\n"),
      facets.filter(([, value]) => value !== null) as Facet[],
    );
    return instantOf(createdAt) ?? null;
  });
  changed.forEach(({ id }, index) => {
    if (created[index] === undefined) db.run("DELETE FROM tw_search_documents WHERE id = ?", id);
    else db.run("UPDATE tw_search_documents SET changed = 0, created = ? WHERE id = ?", created[index], id);
  });
}

/** Each write indexes what it changed. An open session waits for a search, since it changes with every note. */
export function indexRecentChanges(db: ProjectDatabase): void {
  const isOpenSession =
    "kind = 'session' AND EXISTS (SELECT 1 FROM sessions WHERE sessions.id = key AND lower(status) = 'active')";
  indexChanged(db, indexedByEachWrite, `NOT (${isOpenSession})`);
}

const hasChanges = (db: ProjectDatabase): boolean =>
  db.value("SELECT 1 FROM tw_search_documents WHERE changed LIMIT 1") !== undefined;

/** Whether something has emptied or thinned the index behind the triggers' back. All is counted once a connection. */
function isOutOfStep(db: ProjectDatabase): boolean {
  const differ = (figure: string): boolean =>
    db.value(`SELECT (SELECT ${figure} FROM tw_search_documents) IS NOT (SELECT ${figure} FROM tw_search_content)`) ===
    1;
  if (differ("max(id)")) return true;
  if (counted.has(db)) return false;
  const records = kinds.reduce(
    (sum, kind) => sum + db.count(sources[kind].table) - db.count(`${sources[kind].table} WHERE id IS NULL`),
    0,
  );
  if (differ("count(*)") || db.count("tw_search_documents") !== records) return true;
  counted.add(db);
  return false;
}

export function indexIsBehind(db: ProjectDatabase): boolean {
  return hasChanges(db) || isOutOfStep(db);
}

/** One step towards an index that is not behind. */
export function catchUpIndex(db: ProjectDatabase): void {
  if (!hasChanges(db) && isOutOfStep(db)) {
    for (const statement of remake(searchAddition, db.layout)) db.exec(statement);
    counted.add(db);
  }
  indexChanged(db, batchSize);
}

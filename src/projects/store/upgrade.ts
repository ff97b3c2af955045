import { errors } from "../../../generated/projects/errors.js";
import { addMissingContexts } from "../contexts/starting-content.js";
import { searchAddition } from "../search/schema.js";
import { type Addition, additions } from "./additions.js";
import type { Layout, ProjectDatabase } from "./database.js";
import { createTable, sharedObjects, type Table, tables } from "./tables.js";

/** The version of Toolwright's own additions. A file with a higher one is refused. */
export const storeFormat = 1;
export const formatKey = "toolwright_format";
/** Tells apart databases that share a project id, such as those of two clones. */
export const storeIdKey = "toolwright_store_id";

const plans = new WeakMap<Layout, string[]>();

function missingTablesAndColumns({ columns, author }: Layout): string[] {
  return Object.entries<Table>(tables).flatMap(([name, table]) => {
    const present = columns.get(name);
    if (present === undefined) return createTable(name, table);
    const renamed = (column: string): boolean =>
      column === "session_id" && name in author && present.has("author_session_id");
    return Object.entries(table.columns)
      .filter(([column]) => !present.has(column) && !renamed(column))
      .map(([column, type]) => {
        // SQLite adds a column only if the rows that are there can do without a value for it.
        const addable = type.includes("DEFAULT")
          ? type.replace(/ REFERENCES.*/, "")
          : type.replace(/ NOT NULL| PRIMARY KEY.*/, "");
        return `ALTER TABLE ${name} ADD COLUMN ${column} ${addable}`;
      });
  });
}

export function remake({ objects, fill }: Addition, layout: Layout): string[] {
  const drops = Object.keys(objects).flatMap((name) =>
    layout.objects.has(name) ? `DROP ${layout.objects.get(name)} IF EXISTS ${name}` : [],
  );
  return [...drops, ...Object.values(objects), ...(fill ? [fill] : [])];
}

/** The statements that give a file all that this release needs. They only add. */
export function upgradeSteps(layout: Layout): string[] {
  let steps = plans.get(layout);
  if (steps === undefined) {
    const incomplete = [...additions(layout.author), searchAddition].filter(({ objects }) =>
      Object.keys(objects).some((name) => !layout.objects.has(name)),
    );
    // cmos-mcp numbers its rows by the table's highest `origin_seq`, which is slow to find without an index.
    const unindexed = [...layout.columns].filter(
      ([table, columns]) => columns.has("origin_seq") && !layout.objects.has(`tw_${table}_by_origin`),
    );
    steps = [
      ...missingTablesAndColumns(layout),
      ...incomplete.flatMap((addition) => remake(addition, layout)),
      ...unindexed.map(([table]) => `CREATE INDEX tw_${table}_by_origin ON ${table} (origin_seq)`),
    ];
    plans.set(layout, steps);
  }
  return steps;
}

/** Whether the file lacks anything. Refuses one that is not a project's database, or is from a newer release. */
export function needsUpgrade(db: ProjectDatabase, path: string): boolean {
  const layout = db.inspect();
  if (!layout.columns.get("missions")?.has("status") || !layout.columns.get("missions")?.has("name")) {
    throw errors.dbSchemaMismatch({
      message: `${path} is not a project's database: it has no table of missions.`,
      suggestion:
        layout.objects.size === 0
          ? 'It is empty. Restore a backup, or set it up with the "init" action of cmos_project.'
          : "Move the file away, then set the project up again.",
    });
  }
  const format = layout.columns.has("metadata") ? Number(db.metadata(formatKey) ?? 0) : 0;
  if (format > storeFormat) {
    throw errors.dbSchemaMismatch({
      message: `${path} was written by a newer Toolwright (format ${format}; this one reads up to ${storeFormat}).`,
      suggestion: "Upgrade Toolwright. The file has not been changed.",
    });
  }
  return format < storeFormat || upgradeSteps(layout).length > 0;
}

/** An index of cmos-mcp's that is out of step makes its own triggers fail on the next update. */
function mendSharedIndexes(db: ProjectDatabase): void {
  for (const [index, table] of Object.entries({
    decisions_fts: "strategic_decisions",
    learnings_fts: "learnings",
    missions_fts: "missions",
  })) {
    const external = /content\s*=\s*['"]?\w/i.test(
      db.value("SELECT sql FROM sqlite_master WHERE name = ?", index) ?? "",
    );
    if (external && db.layout.objects.has(`${index}_docsize`) && db.count(`${index}_docsize`) !== db.count(table)) {
      db.exec(`INSERT INTO ${index}(${index}) VALUES ('rebuild')`);
    }
  }
}

/** Brings an empty or older file up to date, inside the caller's transaction. */
export function upgrade(db: ProjectDatabase, now: number): void {
  const layout = db.inspect();
  for (const step of [...upgradeSteps(layout), ...(layout.objects.size === 0 ? sharedObjects : [])]) db.exec(step);
  db.inspect();
  mendSharedIndexes(db);
  db.setMetadata(formatKey, String(storeFormat));
  if (db.metadata(storeIdKey) === undefined) db.setMetadata(storeIdKey, crypto.randomUUID());
  addMissingContexts(db, now);
}

/** The schema of a new database, for people to read. */
export function referenceSchema(): string {
  const statements = [
    ...Object.entries<Table>(tables).map(([name, table]) => createTable(name, table)),
    ...sharedObjects,
  ];
  return `-- For reference only: the server creates and extends the database itself.\n\n${statements.join(";\n\n")};\n`;
}

import type { JsonObject } from "toolwright/runtime";
import { Sql } from "../../storage/sqlite.js";
import type { AuthorColumns } from "./additions.js";
import { type Table, type TableName, tables } from "./tables.js";

/** What one file really holds. Releases of cmos-mcp differ, and its version label cannot be trusted. */
export interface Layout {
  /** Tables, views, indexes and triggers, with their type. */
  objects: Map<string, string>;
  columns: Map<string, Set<string>>;
  author: AuthorColumns;
}

const crockford = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

function ulid(now: number): string {
  const time = [...now.toString(32).padStart(10, "0")].map((digit) => Number.parseInt(digit, 32));
  return [...time, ...crypto.getRandomValues(new Uint8Array(16))].map((value) => crockford[value % 32]).join("");
}

/** A connection to a project's database, whichever release made it. */
export class ProjectDatabase extends Sql {
  private known: { version: number; layout: Layout } | undefined;

  /** Looks at the schema again if it has changed. Each transaction starts with this. */
  inspect(): Layout {
    const version = this.value<number>("PRAGMA schema_version") as number;
    if (this.known?.version !== version) {
      const objects = new Map(
        this.all<{ name: string; type: string }>("SELECT name, type FROM sqlite_master").map(({ name, type }) => [
          name,
          type,
        ]),
      );
      const present = Object.keys(tables).filter((table) => objects.get(table) === "table");
      const columns = new Map(
        present.map((table) => [
          table,
          new Set(this.column<string>("SELECT lower(name) FROM pragma_table_info(?)", table)),
        ]),
      );
      const author = (table: string): string =>
        columns.get(table)?.has("author_session_id") ? "author_session_id" : "session_id";
      this.known = {
        version,
        layout: {
          objects,
          columns,
          author: { strategic_decisions: author("strategic_decisions"), learnings: author("learnings") },
        },
      };
    }
    return this.known.layout;
  }

  get layout(): Layout {
    return this.known?.layout ?? this.inspect();
  }

  /** Needed after a change of schema that may yet be rolled back: a later change could reuse its version number. */
  forgetLayout(): void {
    this.known = undefined;
  }

  metadata(key: string): string | undefined {
    return this.value<string>("SELECT value FROM metadata WHERE key = ?", key) || undefined;
  }

  /** Whether anything has been planned or noted in it. */
  hasWork(): boolean {
    const holdsRows = ["sprints", "missions", "sessions", "strategic_decisions"].map(
      (table) => `EXISTS (SELECT 1 FROM ${table})`,
    );
    return this.value(`SELECT ${holdsRows.join(" OR ")}`) === 1;
  }

  setMetadata(key: string, value: string): void {
    this.run(
      "INSERT INTO metadata (key, value) VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET value = excluded.value WHERE value IS NOT excluded.value",
      key,
      value,
    );
  }

  /** Adds a row, with whatever a later cmos-mcp requires of it, and returns its rowid. */
  insert(table: TableName, values: JsonObject, now: number): number {
    const { session_id, ...others } = values;
    const session = "session_id" in values && {
      [this.layout.author[table as keyof AuthorColumns] ?? "session_id"]: session_id,
    };
    const row = Object.entries({ ...this.eventColumns(table, now), ...others, ...session }).filter(
      ([, value]) => value !== undefined,
    );
    const text = `INSERT INTO ${table} (${row.map(([name]) => name).join(", ")}) VALUES (${row.map(() => "?").join(", ")})`;
    return Number(this.run(text, ...row.map(([, value]) => value)).lastInsertRowid);
  }

  /** Sets the columns whose value is not undefined. */
  update(table: TableName, id: string | number, values: JsonObject): void {
    const row = Object.entries(values).filter(([, value]) => value !== undefined);
    this.run(
      `UPDATE ${table} SET ${row.map(([name]) => `${name} = ?`).join(", ")} WHERE id = ?`,
      ...row.map(([, value]) => value),
      id,
    );
  }

  private eventColumns(table: TableName, now: number): JsonObject {
    const { eventType }: Table = tables[table];
    const columns = this.layout.columns.get(table);
    if (eventType === undefined || columns === undefined) return {};
    const fillers: Record<string, () => unknown> = {
      project_id: () => this.metadata("project_id") ?? "",
      stable_event_id: () => ulid(now),
      occurred_at: () => now,
      origin_seq: () => this.value(`SELECT coalesce(max(origin_seq), 0) + 1 FROM ${table}`),
      event_type: () => eventType,
      schema_version: () => 1,
    };
    return Object.fromEntries(
      Object.entries(fillers).flatMap(([name, fill]) => (columns.has(name) ? [[name, fill()]] : [])),
    );
  }
}

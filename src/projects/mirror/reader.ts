/** The reading operations of `projects` over a database in memory. They touch no file. */
import { setImmediate as nextTurn } from "node:timers/promises";
import { Dispatcher, type Environment, type ServerModule } from "toolwright/runtime";
import { type Client, createClient } from "../../../generated/projects/client.js";
import { description } from "../../../generated/projects/server.js";
import { Machine } from "../machine.js";
import { catchUpIndex, indexIsBehind } from "../search/index.js";
import server from "../server.js";
import type { ProjectDatabase } from "../store/database.js";
import { guarded, ProjectStore } from "../store/store.js";

/** SQLite lets bytes stand in any column, and the operations expect text there. */
function readingBytesAsText(db: ProjectDatabase): ProjectDatabase {
  const decode = <Row>(row: Row): Row => {
    for (const name in row) {
      const value = row[name];
      if (Buffer.isBuffer(value) && !/deflated/i.test(name)) row[name] = value.toString() as Row[typeof name];
    }
    return row;
  };
  return Object.assign(Object.create(db), {
    get: (text: string, ...parameters: unknown[]) => decode(db.get(text, ...parameters)),
    all: (text: string, ...parameters: unknown[]) => db.all(text, ...parameters).map(decode),
  });
}

class StoreInMemory extends ProjectStore {
  constructor(
    name: string,
    private readonly db: ProjectDatabase,
  ) {
    super(name);
  }

  override read<Result>(_now: number, work: (db: ProjectDatabase) => Result): Result {
    return guarded(this.root, () => this.db.transaction("read", () => work(this.db)));
  }

  override write(): never {
    throw new Error("A mirror is read-only.");
  }
}

/** `db` must be up to date. `name` stands in answers where a project's folder would. */
export function readOnlyClient(db: ProjectDatabase, name: string, { now, onInternalError }: Environment): Client {
  const environment = { env: {}, cwd: "/", now, options: {}, onInternalError };
  const machine = new Machine(environment, new StoreInMemory(name, readingBytesAsText(db)));
  const operations = description.operations.filter(({ traits }) => traits?.onMirror);
  const module: ServerModule = {
    description: { ...description, operations },
    load: async () => ({ default: { ...server, setup: () => ({ machine }) } }),
  };
  const dispatcher = new Dispatcher(module, environment, "client", { readOnly: true });
  const searching = operations.filter(({ traits, effect }) => traits?.searches && effect === "read");
  return createClient({
    async call(tool, input, options) {
      const { action } = (input ?? {}) as { action?: string };
      if (searching.some((each) => each.tool === tool && each.action === action)) {
        try {
          // The search would do this too, but without letting other requests in between.
          for (; indexIsBehind(db); await nextTurn()) db.transaction("write", () => catchUpIndex(db));
        } catch {
          // The search meets the same fault, and reports it.
        }
      }
      const { body, ...reply } = await dispatcher.call(tool, input, options);
      return { ...reply, body: JSON.parse(JSON.stringify(body)) };
    },
    close: async () => {},
  });
}

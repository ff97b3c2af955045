import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import pg from "pg";
import { inProcessTransport } from "toolwright/runtime";
import { afterAll, inject, onTestFinished } from "vitest";
import { createClient } from "../../generated/agents/client.js";
import { description } from "../../generated/agents/server.js";
import server from "../../src/agents/server.js";
import { postgresBackend } from "../../src/agents/store/postgres.js";
import { Store } from "../../src/agents/store/store.js";
import { Dispatcher } from "../../src/runtime/dispatch.js";
import { contractOf, testClock } from "./contract.js";
import { newFolder } from "./files.js";

export const contract = contractOf("agents");

/** `npm run test:services` names a real server. `npm test` uses the two databases that need none. */
const postgresUrl = inject("postgresUrl");
export const databases = postgresUrl ? ["PostgreSQL"] : ["SQLite", "PGlite"];

let pglite: PGlite | undefined;
afterAll(() => pglite?.close());

/** PGlite is one connection, so callers take turns. */
async function emptyPglitePool() {
  pglite ??= new PGlite({ parsers: { 20: Number } });
  await pglite.exec("DROP SCHEMA public CASCADE; CREATE SCHEMA public");
  let turn = Promise.resolve();
  return {
    end: async () => {},
    async connect() {
      const earlier = turn;
      let release = () => {};
      turn = new Promise((resolve) => {
        release = resolve;
      });
      await earlier;
      return { query: (text, parameters) => pglite.query(text, parameters), release };
    },
  };
}

/** The variables that give a process an empty schema of its own on the real server. */
export async function emptyPostgres() {
  const schema = `test_${crypto.randomUUID().replaceAll("-", "")}`;
  const client = new pg.Client(postgresUrl);
  await client.connect();
  await client.query(`CREATE SCHEMA ${schema}`);
  await client.end();
  return { TOOLWRIGHT_AGENTS_DATABASE: `${postgresUrl}?options=-csearch_path%3D${schema}` };
}

export function newMachine() {
  const base = newFolder();
  const root = join(base, "work");
  mkdirSync(root);
  return {
    base,
    root,
    env: { TOOLWRIGHT_HOME: join(base, "data") },
    clock: testClock(),
    databasePath: join(base, "data/agents.sqlite"),
  };
}

/** An in-process client whose every reply is checked against the manifest. `cli` reaches the CLI-only operations. */
export function clientOn({ env, root, clock, pool }, { env: more = {}, services = {} } = {}) {
  const setup = async (environment) => ({
    ...(await server.setup(environment)),
    ...(pool && { store: new Store(postgresBackend("PGlite", pool)) }),
    ...services,
  });
  const module = { description, load: async () => ({ default: { ...server, setup } }) };
  const environment = { env: { ...env, ...more }, cwd: root, now: clock.now, options: {} };
  const [transport, commandLine] = [
    inProcessTransport(module, environment),
    new Dispatcher(module, environment, "cli"),
  ];
  onTestFinished(() => Promise.all([transport.close(), commandLine.close()]));
  const cli = async (tool, input) =>
    contract.check(tool, input, JSON.parse(JSON.stringify((await commandLine.call(tool, input)).body)));
  return Object.assign(createClient(contract.checked(transport)), { cli });
}

export async function newStore(database) {
  const machine = { ...newMachine(), pool: database === "PGlite" ? await emptyPglitePool() : undefined };
  if (database === "PostgreSQL") Object.assign(machine.env, await emptyPostgres());
  return { ...machine, client: clientOn(machine) };
}

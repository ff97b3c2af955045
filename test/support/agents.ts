import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { inProcessTransport } from "toolwright/runtime";
import { afterAll, inject, onTestFinished } from "vitest";
import { createClient } from "../../generated/agents/client.js";
import { description } from "../../generated/agents/server.js";
import { postgresBackend } from "../../src/agents/store/postgres.js";
import { Store } from "../../src/agents/store/store.js";
import { Dispatcher } from "../../src/runtime/dispatch.js";
import { implementations } from "../../src/servers.js";
import { contractOf, testClock } from "./contract.js";
import { newFolder } from "./files.js";
import { emptySchema, newHub } from "./hub.js";

export const contract = contractOf("agents");

const throughHub = "a hub, through the proxy";

/** `npm run test:services` names a real server. `npm test` uses the two databases that need none. */
const postgresUrl = inject("postgresUrl");
export const databases = postgresUrl ? ["PostgreSQL", throughHub] : ["SQLite", "PGlite", throughHub];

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
  const load = async (environment) => {
    const { default: server } = await implementations.agents(environment);
    const setup = async () => ({
      ...(await server.setup(environment)),
      ...(pool && { store: new Store(postgresBackend("PGlite", pool)) }),
      ...services,
    });
    return { default: { ...server, setup } };
  };
  const module = { description, load };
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
  if (database === "PostgreSQL") machine.env.TOOLWRIGHT_AGENTS_DATABASE = await emptySchema();
  if (database === throughHub) {
    const hub = await newHub({ clock: machine.clock });
    Object.assign(machine.env, { KYNVER_API_URL: hub.url, KYNVER_API_KEY: (await hub.addUser("ada")).key });
  }
  return { ...machine, client: clientOn(machine) };
}

/** Every store, with one kind of record that a client can write to it. */

import { once } from "node:events";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import Database from "better-sqlite3";
import { expect, onTestFinished } from "vitest";
import { writeFiles } from "../support/files.js";
import { callerOf, projectDatabase } from "../support/hub.js";
import { withDatabase } from "../support/projects.js";
import { newStandIn } from "../support/stand-in.js";

const column = (query) => (file) => withDatabase(file, (db) => db.prepare(query).pluck().all());
const execute = (script) => (file) => withDatabase(file, (db) => void db.exec(script));
const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));
const newerJson = (file) => writeFileSync(file, JSON.stringify({ ...readJson(file), version: 2 }));
const serving = (name) => (machine) => machine.serve(name);

/** What follows a call that failed is not sent. */
async function inOrder(...steps) {
  let reply = {};
  for (const step of steps) if (reply && !reply.error) reply = await step(reply);
  return reply;
}

export async function withModel(machine) {
  const server = createServer(async (request, response) => {
    const { input } = await json(request).catch(() => ({ input: [] }));
    response.end(JSON.stringify({ data: input.map((text) => ({ embedding: Array(256).fill(text.length) })) }));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  machine.env.TOOLWRIGHT_MODEL_URL = `http://127.0.0.1:${server.address().port}`;
  machine.env.TOOLWRIGHT_EMBEDDING_MODEL = "small";
  writeFiles(machine.root, { "package.json": {} });
}

/** The hub as a server whose calls are requests. Where it names no cause to its caller, the cause is its log. */
async function startHub(machine) {
  const hub = await machine.hub();
  if (hub.url === undefined) {
    const [, code, message] = /^([A-Z_]+): (.*)/.exec(hub.log[0]) ?? ["", "no declared error", hub.log.join("\n")];
    return { ...hub, hasEnded: true, call: async () => ({ error: { code, message, suggestion: hub.log[1] } }) };
  }
  const call = async (path, input) => {
    const logged = hub.log.length;
    const reply = await callerOf(hub.url, machine.key)
      .request("POST", path, input)
      .catch(() => undefined);
    if (reply?.body.error === undefined) return reply?.body;
    expect([reply.status, reply.text.includes(machine.base)], reply.text).toEqual([503, false]);
    const entry = () => hub.log.slice(logged).find((line) => line.includes('"database"'));
    await expect.poll(entry, { timeout: 10_000 }).toBeDefined();
    return { error: { ...reply.body.error, ...JSON.parse(entry()) } };
  };
  return { ...hub, call };
}

const hub = {
  file: ({ data }) => join(data, "hub.sqlite"),
  async prepare(machine) {
    machine.key = JSON.parse((await machine.command("hub", "user", "add", "ada", "--json")).stdout).key;
  },
  start: startHub,
  makeNewer: execute("UPDATE hubInfo SET format = 99"),
  command: ["hub", "user", "add", "bob"],
  codes: ["STORE_UNAVAILABLE", "STORE_TOO_NEW"],
};

/**
 * `write` stores a record under a name, and `names` reads those of a file. `prepare` makes what the first write needs.
 * A cache is made anew where another store would be refused.
 */
export const stores = [
  {
    name: "a project",
    file: ({ root }) => join(root, "cmos/db/cmos.sqlite"),
    start: serving("projects"),
    write: ({ call }, name, { root }) =>
      call("cmos_project", { action: "init", projectRoot: root, initialSprint: { id: name, title: name } }),
    names: column("SELECT id FROM sprints"),
    makeNewer: execute("UPDATE metadata SET value = '99' WHERE key = 'toolwright_format'"),
    command: ["projects", "sprint", "add", "--sprint-id", "s", "--title", "t"],
    codes: ["DB_CONNECTION_FAILED", "DB_QUERY_FAILED", "DB_SCHEMA_MISMATCH", "FILE_UNUSABLE"],
  },
  {
    name: "the registry",
    file: ({ config }) => join(config, "project-registry.json"),
    async prepare(machine) {
      await machine.command("projects", "project", "init", "--project-root", ".", "--project-name", "Shop");
      machine.database = readFileSync(join(machine.root, "cmos/db/cmos.sqlite"));
    },
    start: serving("projects"),
    write: async ({ call }, name, { base, database }) => {
      const projectRoot = writeFiles(join(base, "..", `${base.slice(-6)}-${name}`), {
        "cmos/db/cmos.sqlite": database,
      });
      for (const path of ["cmos/db", "cmos/db/cmos.sqlite"]) chmodSync(join(projectRoot, path), 0o777);
      // While it is open here, the server needs no room to open the project, and so gets as far as the registry.
      using held = new DisposableStack();
      held.adopt(new Database(join(projectRoot, "cmos/db/cmos.sqlite")), (db) => db.close()).pragma("schema_version");
      return await call("cmos_project", { action: "register", projectRoot, name });
    },
    names: (file) => Object.values(readJson(file).projects).map(({ name }) => name),
    makeNewer: newerJson,
    command: ["projects", "project", "register", "--project-root", ".", "--name", "other"],
    codes: ["FILE_UNUSABLE"],
  },
  {
    name: "the credentials",
    file: ({ config }) => join(config, "credentials.json"),
    async prepare(machine) {
      // Approves every code at once, with a key that is named after it.
      const server = createServer(async (request, response) => {
        const { deviceCode } = await json(request).catch(() => ({}));
        response.setHeader("content-type", "application/json");
        response.end(JSON.stringify({ key: `key-${deviceCode}`, keyId: deviceCode, label: "test" }));
      }).listen(0, "127.0.0.1");
      await once(server, "listening");
      onTestFinished(() => void server.close());
      machine.env.CMOS_DASHBOARD_URL = `http://127.0.0.1:${server.address().port}`;
    },
    start: serving("projects"),
    write: ({ call }, deviceCode) =>
      call("cmos_auth", { action: "login_complete", deviceCode, pollIntervalSeconds: 1, maxWaitSeconds: 1 }),
    writeMs: 1000,
    names: (file) => Object.keys(readJson(file).userScopedKeys),
    makeNewer: newerJson,
    command: ["projects", "auth", "login-complete", "--device-code", "code"],
    codes: ["FILE_UNUSABLE"],
  },
  {
    name: "agents",
    file: ({ data }) => join(data, "agents.sqlite"),
    start: serving("agents"),
    write: ({ call }, name) => call("agent_os_write_memory", { content: name }),
    names: column("SELECT content FROM memories"),
    makeNewer: execute("UPDATE storeInfo SET format = 99"),
    command: ["agents", "task-create", "--title", "t"],
    codes: ["STORE_UNAVAILABLE", "STORE_TOO_NEW"],
  },
  {
    name: "the notes",
    file: ({ data }) => join(data, "knowledge.sqlite"),
    prepare: ({ root }) => writeFiles(root, { "package.json": {} }),
    start: serving("knowledge"),
    write: ({ call }, text) => call("ingest", { text }),
    names: column("SELECT text FROM notes"),
    makeNewer: execute("PRAGMA user_version = 99"),
    command: ["knowledge", "ingest", "--text", "t"],
    codes: ["INDEX_UNAVAILABLE"],
  },
  {
    name: "the code index",
    isCache: true,
    file: ({ root }) => join(root, ".toolwright/index-1.sqlite"),
    prepare: ({ root }) => writeFiles(root, { "package.json": {} }),
    start: serving("knowledge"),
    write: ({ call }, title) => call("ingest", { title, text: "text" }),
    names: column("SELECT path FROM entries"),
    command: ["knowledge", "ingest", "--text", "t"],
    codes: ["INDEX_UNAVAILABLE"],
  },
  {
    name: "the embeddings",
    isCache: true,
    file: ({ data }) => join(data, "embeddings.sqlite"),
    prepare: withModel,
    start: serving("knowledge"),
    // A search goes on without them, and says why.
    write: ({ call }, text) =>
      inOrder(
        () => call("ingest", { text }),
        () => call("discover", { query: text }),
        ({ warnings: [message] = [] }) => (message ? { error: { code: "a warning", message } } : {}),
      ),
    codes: ["a warning", "INDEX_UNAVAILABLE"],
  },
  {
    name: "the game's queue",
    file: ({ data }) => join(data, "game.sqlite"),
    async prepare(machine) {
      const game = await newStandIn({ gameRoot: join(machine.base, "game") });
      machine.side_guid = await game.guid("Blue");
      writeFiles(machine.data, { "game.json": { pause_after_seconds: 60 } });
      await machine.command("game", "prepare", "--game-root", game.gameRoot);
      await game.tick();
      await game.tick();
    },
    start: serving("game"),
    write: ({ call }, name, { side_guid }) =>
      call("cmo_reference_point_add", { side_guid, name, latitude: 30, longitude: 20, wait_seconds: 0 }),
    writeFirst: ({ call }) => call("cmo_request_list"),
    names: column("SELECT args ->> 'name' FROM requests"),
    makeNewer: execute("PRAGMA user_version = 99"),
    command: ["game", "request-list"],
    codes: ["STATE_CONFLICT", "JOURNAL_CORRUPT"],
  },
  {
    ...hub,
    name: "the hub",
    write: ({ call }, content) => call("/api/agent-os/team/memory", { content }),
    writeFirst: ({ call }) => call("/api/auth/device/code", {}),
    names: column("SELECT content FROM memories"),
  },
  {
    ...hub,
    name: "the hub's mirrors",
    sharesFile: true,
    async prepare(machine) {
      await hub.prepare(machine);
      machine.upload = await projectDatabase("Login");
    },
    write: ({ call }, name, { upload }) => {
      const form = new FormData();
      form.set("projectName", name);
      form.set("database", upload);
      return call("/api/projects/register", form);
    },
    /** Of the mirrors that have all their bytes. */
    names: column(`SELECT name FROM hubProjects JOIN mirrorCopies AS copy ON copy.projectId = hubProjects.id
      WHERE copy.sizeBytes = (SELECT sum(length(bytes)) FROM mirrorChunks WHERE copyId = copy.id)`),
  },
];

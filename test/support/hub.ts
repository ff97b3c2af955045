import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import pg from "pg";
import { httpTransport } from "toolwright/runtime/remote";
import { inject, onTestFinished } from "vitest";
import { createClient as createAgentsClient } from "../../generated/agents/client.js";
import { description as agentsDescription } from "../../generated/agents/server.js";
import { createClient } from "../../generated/hub/client.js";
import { description } from "../../generated/hub/server.js";
import { issueKey } from "../../src/hub/accounts/keys.js";
import { createUser } from "../../src/hub/accounts/users.js";
import { startHub } from "../../src/hub/start.js";
import { copyDatabase } from "../../src/storage/backup.js";
import { contractOf, testClock } from "./contract.js";
import { binary, newFolder } from "./files.js";
import { newProject } from "./projects.js";

const contracts = { hub: contractOf("hub"), agents: contractOf("agents") };
const postgresUrl = inject("postgresUrl");

/** The address of an empty schema on the server of `npm run test:services`. */
export async function emptySchema(url = postgresUrl) {
  const schema = `test_${crypto.randomUUID().replaceAll("-", "")}`;
  const client = new pg.Client(url);
  await client.connect();
  await client.query(`CREATE SCHEMA ${schema}`);
  await client.end();
  return `${url}?options=-csearch_path%3D${schema}`;
}

/** What a holder of `key` can do: typed clients whose replies are checked against the manifests, and raw requests. */
export function callerOf(url, key) {
  const request = async (method, path, body, headers = {}) => {
    const isJson = body !== undefined && !(body instanceof FormData || body instanceof URLSearchParams);
    const response = await fetch(url + path, {
      method,
      redirect: "manual",
      body: isJson ? JSON.stringify(body) : body,
      headers: {
        ...(key && { authorization: `Bearer ${key}` }),
        ...(isJson && { "content-type": "application/json" }),
        ...headers,
      },
    });
    const text = await response.text();
    const isJsonReply =
      response.headers.get("content-type")?.startsWith("application/json") &&
      !response.headers.has("toolwright-result");
    return { status: response.status, headers: response.headers, text, body: isJsonReply ? JSON.parse(text) : text };
  };
  return {
    request,
    client: createClient(contracts.hub.checked(httpTransport(description, { url, token: key }))),
    agents: createAgentsClient(contracts.agents.checked(httpTransport(agentsDescription, { url, token: key }))),
  };
}

/** A hub in this process, on a real socket, until the test ends. Under `npm run test:services` it is on PostgreSQL. */
export async function newHub({ clock = testClock(), home = join(newFolder(), "hub"), ...options } = {}) {
  const database = options.database ?? (postgresUrl ? await emptySchema() : join(home, "hub.sqlite"));
  const log = [];
  const hub = await startHub({ port: 0, home, now: clock.now, log: (entry) => log.push(entry), ...options, database });
  let closing: Promise<void>;
  const close = () => {
    closing ??= hub.close();
    return closing;
  };
  onTestFinished(close);
  const as = (key) => callerOf(hub.url, key);
  const addUser = (name, fields = {}) =>
    hub.services.store.transaction("write", async (db) => {
      const { id: userId, username } = await createUser(db, clock.now(), { name, ...fields });
      const issued = await issueKey(db, clock.now(), { userId, label: "test", issuedVia: "manual_generate" });
      return { userId, username, ...issued, ...as(issued.key) };
    });
  return { ...hub, ...as(undefined), close, clock, home, database, log, as, addUser };
}

/** `toolwright hub` as a process, once it listens. `lines` is its log so far. */
export async function hubProcess(args, env) {
  const child = spawn(process.execPath, [binary, "hub", "--port", "0", ...args], {
    env,
    stdio: ["ignore", "ignore", "pipe"],
  });
  onTestFinished(() => child.kill("SIGKILL"));
  const lines = [];
  const ended = once(child, "close").then(([code]) => code);
  const log = createInterface({ input: child.stderr }).on("line", (line) => lines.push(line));
  await Promise.race([once(log, "line"), ended]);
  if (!lines[0]?.includes('"listening"')) throw new Error(`The hub did not start: ${lines.join("\n")}`);
  return { child, lines, ended, url: JSON.parse(lines[0]).url };
}

/** The database of a project with one sprint, as an upload. */
export async function projectDatabase(title) {
  const { client, databasePath } = await newProject();
  await client.sprint.add({ sprintId: "sprint-1", title });
  const copy = join(newFolder(), "cmos.sqlite");
  copyDatabase(databasePath, copy);
  return new Blob([readFileSync(copy)]);
}

import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { binary, newFolder } from "../support/files.js";
import { callerOf, hubProcess } from "../support/hub.js";
import { run } from "../support/processes.js";

function operatorIn(cwd) {
  const env = { TOOLWRIGHT_HOME: join(cwd, "home") };
  const command = (...args) => run([binary, "hub", ...args], { env, cwd });
  return { env, command, json: async (...args) => JSON.parse((await command(...args, "--json")).stdout) };
}

test("an operator runs a hub, manages an account meanwhile, and stops it", async () => {
  const { env, json } = operatorIn(newFolder());
  const hub = await hubProcess([], env);
  expect(hub.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const { key, password } = await json("user", "add", "ann", "--email", "ann@example.com");
  expect((await json("user", "add", "ANN")).error.code).toBe("ALREADY_EXISTS");
  const statusOf = async (credential) => (await callerOf(hub.url, credential).request("GET", "/api/keys")).status;
  const login = (given) => callerOf(hub.url).request("POST", "/api/auth/login", { email: "ann", password: given });
  const { token } = (await login(password)).body.data;

  await json("user", "disable", "ann");
  expect([await statusOf(key), await statusOf(token), (await login(password)).status]).toEqual([401, 401, 401]);
  expect((await json("user", "list")).users).toMatchObject([{ username: "ann", disabled: true }]);
  await json("user", "enable", "ann");
  const reset = await json("user", "reset-password", "ann");
  expect([await statusOf(key), await statusOf(token), (await login(reset.password)).status]).toEqual([200, 401, 200]);
  await json("user", "reset-password", "ann", "--revoke-keys");
  expect([await statusOf(key), await statusOf((await json("user", "key", "ann")).key)]).toEqual([401, 200]);

  const underWay = login("wrong");
  await callerOf(hub.url).client.health();
  hub.child.kill("SIGTERM");
  expect([(await underWay).status, await hub.ended]).toEqual([401, 0]);
  expect(hub.lines.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ event: "request", path: "/api/keys", status: 200, user: "ann" }),
  );
  expect(hub.lines.at(-1)).toContain('"stopped"');
  for (const secret of [key, token, password]) expect(hub.lines.join()).not.toContain(secret);
});

test("a backup taken under load is whole, and kill -9 loses no acknowledged write", async () => {
  const folder = newFolder();
  const { env, json } = operatorIn(folder);
  const [database, copy] = [join(folder, "live.sqlite"), join(folder, "copy.sqlite")];
  expect((await json("backup", "--database", database)).error.code).toBe("NOT_FOUND");
  const { key } = await json("user", "add", "ann", "--database", database);
  const hub = await hubProcess(["--database", database], env);
  const acknowledged = [];
  const write = async () => {
    const { request } = callerOf(hub.url, key);
    for (;;) acknowledged.push((await request("POST", "/api/agent-os/w/tasks", { title: "x" })).body.id);
  };
  const writers = Promise.allSettled(Array.from({ length: 8 }, write));
  await expect.poll(() => acknowledged.length, { timeout: 30_000 }).toBeGreaterThan(20);
  const beforeBackup = [...acknowledged];
  await json("backup", copy, "--database", database);
  hub.child.kill("SIGKILL");
  await writers;
  expect((await json("backup", copy, "--database", database)).error.code).toBe("ALREADY_EXISTS");
  for (const [file, ids] of [
    [copy, beforeBackup],
    [database, acknowledged],
  ]) {
    expect(statSync(file).mode & 0o077).toBe(0);
    const again = await hubProcess([], { ...env, TOOLWRIGHT_HUB_DATABASE: file });
    const { text } = await callerOf(again.url, key).request("GET", "/api/agent-os/w/export");
    const rowsOf = (table) =>
      text
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line))
        .filter((line) => line.table === table);
    const stored = new Set(rowsOf("tasks").map(({ row }) => row.id));
    expect(ids.filter((id) => !stored.has(id))).toEqual([]);
    expect(rowsOf("taskEvents")).toHaveLength(stored.size);
  }
  expect(existsSync(env.TOOLWRIGHT_HOME)).toBe(false);
});

test.for([
  [["--database", "mysql://root:hunter2@db/x"], "neither a postgres://"],
  [["--port", "http"], "port must be a number"],
  [["--public-url", "hub.example.com"], "--public-url must be"],
  [["--database", "other.sqlite", "user", "list"], "options after the command"],
  [["users"], "INVALID_ARGUMENT"],
  [["user", "add", "ann/bob"], '"name"'],
])("hub %s is refused with its cause", async ([args, cause]) => {
  const { code, stderr } = await operatorIn(newFolder()).command(...args);
  expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
  expect(stderr).not.toContain("hunter2");
});

import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { binary, writeFiles } from "../support/files.js";
import { newMachine, shop } from "../support/knowledge.js";
import { eras, mcpClient } from "../support/processes.js";

/** A server in wrapper mode, whose `copass` is this script. */
async function wrapping(script, more = {}) {
  const { base, root, env } = newMachine(shop);
  if (script)
    chmodSync(join(writeFiles(join(base, "bin"), { copass: `#!${process.execPath}\n${script}` }), "copass"), 0o755);
  const wrapped = { ...env, ...more, PATH: join(base, "bin"), TOOLWRIGHT_KNOWLEDGE_BACKEND: "copass" };
  return {
    root,
    ...(await mcpClient(eras[0], [binary, "serve", "knowledge"], { env: wrapped, cwd: join(root, "src") })),
  };
}

test("each tool runs its command in the project, and text stays text", async () => {
  const { call, root } = await wrapping(
    "console.log(JSON.stringify({ args: process.argv.slice(2), cwd: process.cwd() }))",
  );
  expect(await call("check_project_status", {})).toEqual({ args: ["status", "--json"], cwd: root });
  expect((await call("discover", { query: "$(id); `id`" })).args.slice(0, 2)).toEqual(["discover", "$(id); `id`"]);
  expect((await call("search", { query: "--help" })).args.slice(-3)).toEqual(["--json", "--", "--help"]);
  expect((await call("index_project", { mode: "full" })).args).toEqual(["index", "--mode", "full", "--json"]);
});

test.for([
  [undefined, "BACKEND_NOT_FOUND", {}],
  ["setInterval(() => {}, 1000)", "BACKEND_TIMEOUT", { TOOLWRIGHT_COPASS_TIMEOUT_SECONDS: "0.2" }],
  ["console.log('hello')", "BACKEND_FAILED", {}],
  ["process.exit(3)", "BACKEND_FAILED", {}],
])("a copass that does %s gives %s", async ([script, code, env]) => {
  const { call } = await wrapping(script, env);
  expect((await call("discover", { query: "retry" })).error.code).toBe(code);
});

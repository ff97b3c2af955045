/** Takes a project made by `toolwright new` from its first install to its own users. */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { install, shell, typeCheck } from "./shell.js";

const token = "package-check";

async function greetOver(transport: Transport): Promise<void> {
  const client = new Client({ name: "package-check", version: "1" });
  await client.connect(transport);
  try {
    const { structuredContent } = await client.callTool({ name: "greet", arguments: { name: "Ada" } });
    assert.deepEqual(structuredContent, { text: "Hello, Ada." });
  } finally {
    await client.close();
  }
}

/** Calls the program over stdio and over HTTP, and runs `alsoWith` while it listens. */
async function checkServing(program: string, alsoWith?: (url: string) => Promise<unknown>): Promise<void> {
  await greetOver(new StdioClientTransport({ command: process.execPath, args: [program, "serve"] }));
  const server = spawn(process.execPath, [program, "serve", "--http", "--port", "0"], {
    env: { TOOLWRIGHT_TOKEN: token },
  });
  const closed = once(server, "close");
  try {
    const printed = String(await Promise.race([once(server.stderr, "data"), closed]));
    const url = /(http:\S+)\/mcp/.exec(printed)?.[1];
    assert(url, `serve --http did not start: ${printed}`);
    const requestInit = { headers: { authorization: `Bearer ${token}` } };
    await greetOver(new StreamableHTTPClientTransport(new URL(`${url}/mcp`), { requestInit }));
    await alsoWith?.(url);
  } finally {
    server.kill();
    await closed;
  }
}

export async function checkNewProject(made: string): Promise<void> {
  // As on a teammate's machine, the project is no longer where it was made.
  const project = `${made}, moved`;
  renameSync(made, project);
  await install(project);
  await shell("npm test", project);
  await checkServing(join(project, "dist/greeter.cjs"));
  console.log("new: installed, built, passed its tests and answered over stdio and HTTP");

  const user = `${made}, used`;
  cpSync("test/fixtures/greeter-user", user, { recursive: true });
  writeFileSync(join(user, "package.json"), JSON.stringify({ private: true, type: "module" }));
  await shell(`npm pack --pack-destination "${user}"`, project);
  rmSync(project, { recursive: true });
  await install(user, "./greeter-0.1.0.tgz");
  const installed = readdirSync(join(user, "node_modules")).filter((name) => !name.startsWith("."));
  assert.deepEqual(installed, ["greeter"]);
  assert.match(await shell(`"${join(user, "node_modules/.bin/greeter")}" greet Ada`, user), /Hello, Ada\./);
  await typeCheck(user);
  await checkServing(join(user, "node_modules/greeter/dist/greeter.cjs"), (url) =>
    shell(`node use.js ${url} ${token}`, user),
  );
  console.log("new: its own package, alone in node_modules, gave its commands, MCP, typed client and manifests");
}

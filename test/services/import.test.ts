import { spawn } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { imported } from "../codegen/import-support.js";
import { typeErrors } from "../support/codegen.js";
import { binary, newFolder, workshopBinary } from "../support/files.js";
import { newHub, projectDatabase } from "../support/hub.js";
import { eras, mcpClient, run } from "../support/processes.js";

/** `new --from`, then `build`. The checkout stands in for what `npm install` would fetch. */
async function projectFrom(name, source) {
  const root = join(newFolder(), name);
  const made = await run([binary, "new", root, "--from", source, "--toolwright", resolve(".")]);
  expect(made.code, made.stderr).toBe(0);
  symlinkSync(resolve("node_modules"), join(root, "node_modules"), "junction");
  const build = await run([binary, "build", root]);
  expect(build.code, build.stderr).toBe(0);
  expect(typeErrors(root, ["src/main.ts", "src/client.ts"])).toEqual([]);
  return { serve: [join(root, `dist/${name}.cjs`), "serve"], report: readFileSync(join(root, "IMPORT.md"), "utf8") };
}

async function toolsOf(args) {
  const { tools } = await (await mcpClient(eras[0], args)).client.listTools();
  return tools.map(({ name, description, inputSchema, annotations }) => ({
    name,
    description: description.trim(),
    fields: Object.entries(inputSchema.properties ?? {}).map(([field, { type, enum: values }]) => [
      field,
      type,
      values,
    ]),
    required: inputSchema.required?.toSorted() ?? [],
    reads: annotations?.readOnlyHint === true,
  }));
}

test.each(["filesystem", "memory", "everything"])("the live server-%s gives a project with its tools", async (name) => {
  const script = resolve(`test/services/tools/node_modules/@modelcontextprotocol/server-${name}/dist/index.js`);
  const args = name === "filesystem" ? [script, newFolder()] : [script];
  const { serve, report } = await projectFrom(name, [process.execPath, ...args].map((word) => `"${word}"`).join(" "));
  const original = await toolsOf(args);
  expect(original.length).toBeGreaterThan(5);
  expect(await toolsOf(serve)).toEqual(original);
  expect(report).toContain("0 skipped");
});

test("a server at a URL is read over Streamable HTTP and over SSE", async () => {
  const child = spawn(process.execPath, [workshopBinary, "serve", "--http", "--port", "0", "--no-auth"]);
  onTestFinished(() => child.kill());
  let origin: string;
  for await (const line of createInterface({ input: child.stderr })) {
    origin = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    if (origin) break;
  }
  const names = (await toolsOf([workshopBinary, "serve"])).map(({ name }) => name);
  for (const path of ["/mcp", "/sse"]) expect(Object.keys((await imported(origin + path)).tools)).toEqual(names);
});

test("the hub's own OpenAPI gives a proxy that calls a hub", async () => {
  const hub = await newHub();
  const ada = await hub.addUser("Ada");
  const { serve, report } = await projectFrom("hub-proxy", resolve("generated/hub/openapi.json"));
  expect(report).toContain("0 skipped");
  const connect = (API_TOKEN) => mcpClient(eras[1], serve, { env: { API_BASE_URL: hub.url, API_TOKEN } });
  const { call } = await connect(ada.key);

  expect(JSON.stringify(await call("account_get", {}))).toContain(ada.username);
  const label = 'made through "the proxy" & é';
  expect(await call("key_create", { label })).not.toHaveProperty("error");
  expect(JSON.stringify(await ada.client.keyList({}))).toContain(JSON.stringify(label));

  const database = Buffer.from(await (await projectDatabase("Uploaded")).arrayBuffer()).toString("base64");
  expect(await call("project_register", { projectName: "Shop", database })).toMatchObject({ slug: "shop" });
  expect((await call("sync_state", { slug: "shop" })).sprints).toMatchObject([{ title: "Uploaded" }]);
  expect(JSON.stringify(await call("device_code", {}))).toMatch(/user_?code/i);

  expect((await call("sync_state", { slug: "../../account" })).error.code).toBe("NOT_FOUND");
  expect((await (await connect("wrong")).call("account_get", {})).error.code).toBe("UNAUTHORIZED");
});

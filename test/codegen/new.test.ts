import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { projectName } from "../../codegen/scaffold/name.js";
import { binary, newFolder, writeFiles } from "../support/files.js";
import { mockApi } from "../support/http.js";
import { eras, mcpClient, run } from "../support/processes.js";
import { linkPackages, scaffold, shell } from "./new-support.js";

const operation = (operationId, tag) => ({
  get: { operationId, tags: [tag], summary: `Runs ${operationId}`, responses: { 200: { description: "Fine" } } },
});
const openApi = {
  openapi: "3.1.0",
  info: { title: "Pets", version: "1" },
  paths: {
    "/cats": operation("listCats", "cats"),
    "/cats/old": operation("oldCats", "cats"),
    "/dogs": operation("listDogs", "dogs"),
  },
};

test("a new project holds its Toolwright, and passes its own test", async () => {
  const root = join(newFolder(), "Café Tools");
  mkdirSync(join(root, ".git"), { recursive: true });
  const made = await run([binary, "new", "."], { cwd: root, env: { HOME: newFolder(), npm_config_dry_run: "true" } });
  expect(made).toMatchObject({ code: 0, stdout: expect.stringContaining("node dist/cafe-tools.cjs greet world") });
  const { dependencies, devDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  expect(dependencies).toBeUndefined();
  const packed = await shell(`tar -tzf ${/^file:(vendor\/.*)/.exec(devDependencies.toolwright)[1]}`, root);
  expect(packed).toContain("package/dist/bin/toolwright.cjs");
  expect(packed).toContain("package/codegen/templates/new/gitignore.hbs");
  expect(packed).not.toMatch(/chunks\/cache|manifests\/agents\/tasks/);
  expect(readFileSync(join(root, ".gitignore"), "utf8")).toContain("node_modules/");

  linkPackages(root);
  expect(await run([binary, "generate", "--check", root])).toMatchObject({ code: 0 });
  expect(await shell("npm test", root)).toContain("3 passed");
  const { client } = await mcpClient(eras[0], [join(root, "dist/cafe-tools.cjs"), "serve", "--compact"]);
  expect((await client.listTools()).tools).toHaveLength(3);
});

test("any folder gives a name that suits a package, a program and a server", async () => {
  const names = { "My App (2)": "my-app-2", "2fa": "mcp-2fa", 笔记: "my-server", docs: "docs-mcp", http: "http-mcp" };
  for (const [folder, name] of Object.entries(names)) expect(projectName(folder)).toBe(name);
  expect(projectName("Toolwright")).toBe("toolwright-mcp");
  const suits = (folder) => /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(projectName(folder));
  await fc.assert(fc.property(fc.string({ unit: "grapheme-ascii", maxLength: 200, size: "max" }), suits), { seed: 9 });
});

test.each([
  [["full"], 1, "is not empty: it holds notes.txt"],
  [["full/notes.txt"], 1, "is a file"],
  [["full/notes.txt/inner"], 1, "ENOTDIR"],
  [["a/b", "--from", "absent.json"], 1, "absent.json does not exist"],
  [["a/b", "--toolwright", "^0.1.0"], 1, "not on the npm registry"],
  [["a/b", "--tag", "cats"], 2, "need --from"],
  [["a/b", "--from", "absent.json", "--header", "Bearer secret"], 2, '"Name: value"'],
  [["a/b"], 1, "npm could not pack"],
  [["empty"], 1, "npm could not pack"],
])("new %j is refused and leaves nothing", async (args, code, message) => {
  const cwd = writeFiles(newFolder(), { "full/notes.txt": "mine", "empty/.git/HEAD": "mine" });
  const before = readdirSync(cwd, { recursive: true });
  const refused = await run([binary, "new", ...args], { cwd, env: { PATH: "" } });
  expect(refused).toMatchObject({ code, stderr: expect.stringContaining(message) });
  expect(refused.stderr).not.toMatch(/secret|\n +at /);
  expect(readdirSync(cwd, { recursive: true })).toEqual(before);
});

test("from OpenAPI: filters and headers reach the import, and the proxy needs no handler", async () => {
  const api = await mockApi(({ url }) => [
    200,
    url === "/api.json" ? openApi : { url },
    { "content-type": "application/json" },
  ]);
  const { root, printed, read } = await scaffold(
    ...["folder", "--name", "pets", "--from", `${api.url}/api.json`, "--tag", "cats", "--header", "X-Key: hush:hush"],
  );
  expect(api.requests[0].headers["x-key"]).toBe("hush:hush");
  expect(printed).toContain("Imported 2 tools");
  expect(read("README.md")).toContain("API_BASE_URL");
  expect(read("IMPORT.md")).toContain("Imported 2 tools");
  for (const path of ["README.md", "IMPORT.md", "package.json", "src/server.ts", "manifests/pets/server.json"])
    expect(read(path)).not.toContain("hush");
  expect(await shell("npm test", root)).toContain("1 passed");
  expect(existsSync(join(root, "src/handlers"))).toBe(false);
  const { stdout } = await run([join(root, "dist/pets.cjs"), "list-cats", "--json"], {
    env: { API_BASE_URL: api.url },
  });
  expect(stdout).toContain("/cats");
});

test("from a tool list: each tool gets a skeleton, and the project passes", async () => {
  const tools = ["read_file", "con", "skip_me"].map((name) => ({
    name,
    description: "Does it.",
    inputSchema: { type: "object" },
  }));
  const source = join(writeFiles(newFolder(), { "tools.json": { tools } }), "tools.json");
  const { root } = await scaffold("files", "--from", source, "--operation", "read_*,con");
  expect(readdirSync(join(root, "src/handlers"))).toEqual(["con_.ts", "read-file.ts"]);
  expect(await shell("npm test", root)).toContain("1 passed");
  const { call } = await mcpClient(eras[0], [join(root, "dist/files.cjs"), "serve"]);
  expect((await call("read_file", {})).error).toMatchObject({ code: "NOT_IMPLEMENTED" });
});

import { cpSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { emitManifestReference } from "../../codegen/emit/manifest-reference.js";
import { generate } from "../../codegen/index.js";
import { demoProject } from "../support/codegen.js";
import { binary, newFolder, writeFiles } from "../support/files.js";
import { serveHttp } from "../support/http.js";
import { eras, mcpClient, run } from "../support/processes.js";
import { linkPackages, scaffold, shell } from "./new-support.js";

const blocksOf = (page) =>
  [...readFileSync(page, "utf8").matchAll(/^```(\w+) ?(\S*)\n(.*?)^```/gms)].map(([, kind, path, text]) => ({
    kind,
    path,
    text,
  }));

test("the tutorial works as written", { timeout: 300_000 }, async () => {
  const home = newFolder();
  const env = { HOME: home, USERPROFILE: home };
  let cwd = newFolder();
  let printed = "";
  for (const { kind, path, text } of blocksOf("docs/tutorial.md")) {
    if (path) writeFiles(cwd, { [path]: text });
    else if (kind === "text") expect(printed).toContain(text.trim());
    else {
      expect(kind).toBe("sh");
      for (const line of text.trim().split("\n")) {
        if (line.startsWith("cd ")) cwd = join(cwd, line.slice(3));
        else if (line === "npm install") linkPackages(cwd);
        else printed = await shell(line.replace("/path/to/toolwright", `"${resolve(".")}"`), cwd, env);
      }
    }
  }
  const { args } = JSON.parse(readFileSync(join(cwd, ".mcp.json"), "utf8")).mcpServers.notes;
  const found = { notes: [{ title: "Deploys", text: "Never on Fridays" }] };
  const { call } = await mcpClient(eras[1], args, { cwd, env });
  expect(await call("search_notes", { query: "deploy" })).toEqual(found);
  const { url, token } = await serveHttp(args, { cwd, env });
  expect(await (await fetch(`${url}/notes`, { headers: { authorization: `Bearer ${token}` } })).json()).toEqual(found);
});

test("the guide's example gives the command and the handler file that it says", async () => {
  const { root } = await scaffold("shop");
  for (const { path, text } of blocksOf("docs/manifests.md")) writeFiles(root, { [path]: text });
  expect(await run([binary, "build", root])).toMatchObject({ code: 0 });
  const { stdout } = await run([join(root, "dist/shop.cjs"), "order", "show", "7", "--json"]);
  expect(JSON.parse(stdout).error.suggestion).toContain("src/handlers/order/show.ts");
});

test("the reference follows the schema, and is written only beside it", async () => {
  const root = demoProject({ tools: { ping: { description: "Ping.", effect: "read", output: {} } } });
  expect(await generate(root)).not.toContain("generated/docs/manifest-reference.md");
  cpSync("manifests/manifest.schema.json", join(root, "manifests/manifest.schema.json"));
  expect(await generate(root, { check: true })).toEqual(["generated/docs/manifest-reference.md"]);

  const format = JSON.parse(readFileSync("manifests/manifest.schema.json", "utf8"));
  const [page] = Object.values(emitManifestReference(format));
  const rows = [...page.matchAll(/^\| `(?:\w[\w.*]*\.)?(.+?)`/gm)].map(([, key]) => key);
  JSON.stringify(format, (key, value) => {
    // The format also has a key that is called `properties`.
    if (key === "properties" && value.$ref === undefined)
      expect(rows).toEqual(expect.arrayContaining(Object.keys(value)));
    return value;
  });
  delete format.$defs.server.properties.listen.properties.port.description;
  expect(() => emitManifestReference(format)).toThrow('listen/properties/port: has no "description"');
});

import { spawn } from "node:child_process";
import { existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { generate, newProject } from "../../codegen/index.js";
import { demoProject, typeErrors } from "../support/codegen.js";
import { binary, fingerprint, newFolder, writeFiles } from "../support/files.js";

const reading = { description: "Reads.", effect: "read", output: { value: "string" } };
const toolsNamed = (...names) => ({ tools: Object.fromEntries(names.map((name) => [name, reading])) });
const outside = (paths) => paths.filter((path) => !path.startsWith("generated/"));

async function project() {
  const root = join(newFolder(), "demo");
  await newProject(root, { toolwright: "." });
  return root;
}

test("new operations get skeletons that compile, and nothing that exists is touched", async () => {
  const root = await project();
  const { tools } = toolsNamed("delete", "a_b_c", "a_bc", "constructor", "3d", "close");
  const note = { description: "Notes.", actions: { add: reading, "get.all": reading } };
  writeFiles(root, { "manifests/demo/more.json": { tools: { ...tools, note } } });
  const [everything, sources] = [fingerprint(root), fingerprint(join(root, "src"))];
  const missing = outside(await generate(root, { check: true }));
  expect(missing).toHaveLength(8);
  expect(missing).toContain("src/handlers/note/get-all.ts");
  expect(fingerprint(root)).toEqual(everything);

  expect(outside(await generate(root))).toEqual(missing);
  expect(fingerprint(join(root, "src"))).toMatchObject(sources);
  expect(await generate(root)).toEqual([]);
  expect(typeErrors(root, ["src/main.ts"])).toEqual([]);
});

test("only an unedited skeleton goes with its operation", async () => {
  const root = await project();
  const note = { description: "Notes.", actions: { add: reading } };
  writeFiles(root, { "manifests/demo/more.json": { tools: { ...toolsNamed("edited").tools, note } } });
  await generate(root);
  const edited = `${readFileSync(join(root, "src/handlers/edited.ts"), "utf8")}// mine\n`;
  writeFiles(root, { "src/handlers/edited.ts": edited, "src/handlers/helper.ts": "export {};" });
  rmSync(join(root, "manifests/demo/more.json"));
  expect(outside(await generate(root))).toEqual(["src/handlers/note/add.ts"]);
  expect(Object.keys(fingerprint(join(root, "src/handlers")))).toEqual(["edited.ts", "greet.ts", "helper.ts"]);
  expect(readFileSync(join(root, "src/handlers/edited.ts"), "utf8")).toBe(edited);
});

test("skeletons are written only where package.json asks, and need no services file", async () => {
  const root = demoProject(toolsNamed("ping"));
  expect(outside(await generate(root))).toEqual([]);
  const asking = (handlers) =>
    generate(writeFiles(root, { "package.json": { type: "module", toolwright: { handlers } } }));
  await expect(asking({ dmo: "src" })).rejects.toThrow('Did you mean "demo"?');
  await expect(asking("src")).rejects.toThrow("must be like");
  await expect(asking({ demo: "src", other: "src/other" })).rejects.toThrow("apart from the others");
  for (const demo of ["../out", "src/../..", "/tmp", "C:\\src", "generated/demo", "", 5])
    await expect(asking({ demo })).rejects.toThrow("among the project's sources");
  expect(outside(await asking({ demo: ".\\lib\\tools\\" }))).toEqual(["lib/tools/ping.ts"]);
  expect(typeErrors(root, ["generated/demo/handler-table.ts"])).toEqual([]);
});

test("--watch follows saves by rename, new files and folders, and outlives a broken manifest", async () => {
  const root = await project();
  const child = spawn(process.execPath, [binary, "generate", "--watch"], { cwd: root });
  onTestFinished(() => child.kill());
  let printed = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (text) => {
      printed += text;
    });
  }
  const patience = { timeout: 60_000 };
  const says = (text) => expect.poll(() => printed, patience).toContain(text);
  const makes = (path) => expect.poll(() => existsSync(join(root, path)), patience).toBe(true);
  const save = (path, content) => renameSync(join(writeFiles(root, { draft: content }), "draft"), join(root, path));

  await says("up to date");
  save("manifests/demo/more.json", toolsNamed("one"));
  await says("Added src/handlers/one.ts");
  save("manifests/demo/more.json", '{ "tools": ');
  await says("manifests/demo/more.json: is not valid JSON");
  save("manifests/demo/more.json", toolsNamed("two"));
  await says("Removed src/handlers/one.ts");
  writeFiles(root, { "manifests/second/server.json": { server: { description: "Another" }, ...toolsNamed("three") } });
  await makes("generated/second/server.ts");
  writeFiles(root, { "manifests/second/late.json": toolsNamed("four") });
  await makes("generated/second/inputs/late.ts");
  renameSync(join(root, "manifests"), join(root, "away"));
  await says("has no server to generate");
  renameSync(join(root, "away"), join(root, "manifests"));
  save("package.json", { type: "module", toolwright: { handlers: { second: "src/second" } } });
  await makes("src/second/four.ts");
});

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { binary, writeFiles } from "../support/files.js";
import { clientOn, command, git, newMachine, newProject, pathsFor, shop } from "../support/knowledge.js";
import { eras, mcpClient } from "../support/processes.js";

const sources = {
  "a.ts": "// one\nexport function settleInvoice(): void {}\n",
  "a.tsx": "// one\nexport const settleInvoice = () => <p />;\n",
  "a.js": "class Books {\n  settleInvoice() {}\n}\n",
  "a.py": "class Books:\n    def settleInvoice(self):\n        pass\n",
  "a.go": "package a\nfunc (b *Books) settleInvoice() {}\n",
  "a.rs": "impl Books {\n    fn settleInvoice(&self) {}\n}\n",
  "a.java": "class Books {\n  void settleInvoice() {}\n}\n",
  "a.c": "// one\nstatic int *settleInvoice(void) { return 0; }\n",
  "a.cpp": "// one\nvoid Books::settleInvoice() {}\n",
  "a.cs": "class Books {\n  void settleInvoice() {}\n}\n",
  "a.rb": "class Books\n  def settleInvoice\n  end\nend\n",
  "a.php": "<?php\nfunction settleInvoice() {}\n",
  "a.md": "Intro\n## settleInvoice\n",
};

test.for(Object.entries(sources))(
  "%s gives its symbols, whatever its line ends, with or without a BOM",
  async ([name, text]) => {
    for (const saved of [text, text.replaceAll("\n", "\r"), `\ufeff${text.replaceAll("\n", "\r\n")}`]) {
      const { client } = newProject({ [name]: saved });
      const { results } = await client.entities({ q: "settleInvoice" });
      expect(results[0]).toMatchObject({ name: expect.stringContaining("settleInvoice"), location: `${name}:2` });
    }
  },
);

test("leaves out exactly what git ignores", async () => {
  const paths = ["a.txt", "b.log", "x/a.txt", "x/b.log", "x/y/a.txt", "x/y/c.txt", "y/a.txt", "y/x/c.txt", "#d", "e f"];
  const patterns = fc.constantFrom(
    ..."*.log !b.log a.txt /a.txt x x/ /y !y y/* **/y x/** !*.txt * !*/ x/**/c.txt [ab].* ?.txt #d \\#d A.TXT".split(
      " ",
    ),
    "e f  ",
  );
  const rules = fc.array(patterns, { maxLength: 4 }).map((lines) => lines.join("\r\n"));
  const sameAsGit = fc.property(rules, rules, rules, async (top, nested, exclude) => {
    const machine = newMachine(Object.fromEntries(paths.map((path) => [path, "marker"])));
    git(machine, "init", "-q");
    writeFiles(machine.root, { ".gitignore": top, "x/.gitignore": nested, ".git/info/exclude": exclude });
    const kept = git(machine, "ls-files", "-oz", "--exclude-standard").split("\0");
    expect((await pathsFor(clientOn(machine), "marker")).sort()).toEqual(
      paths.filter((path) => kept.includes(path)).sort(),
    );
  });
  await fc.assert(sameAsGit, { seed: 5, numRuns: 40 });
});

test("says what it skipped and why, and no file stops a run", async () => {
  const { client, root, base } = newProject({
    ".env": "marker=hunter2",
    "notes.txt": "marker\n-----BEGIN RSA PRIVATE KEY-----\nMIIEowIBAAKCAQEA",
    "blob.dat": Buffer.from("marker\0"),
    "huge.txt": "marker\n".repeat(200_000),
    "packed.js": "marker();".repeat(1000),
    "broken.ts": "class { marker((( ",
    "odd 'name\" ü\n.txt": "marker",
  });
  writeFiles(base, { "outside/leak.txt": "marker" });
  symlinkSync(join(base, "outside"), join(root, "linked"));
  symlinkSync(".", join(root, "loop"));
  const run = await client.indexProject({ mode: "full" });
  expect(Object.fromEntries(run.skipped.map(({ reason, count }) => [reason, count]))).toMatchObject({
    "may hold secrets": 2,
    binary: 1,
    "over 1 MiB": 1,
    minified: 1,
  });
  expect((await pathsFor(client, "marker")).sort()).toEqual(["broken.ts", "odd 'name\" ü\n.txt"]);
});

test("renamed and deleted files leave the index, and a dry run changes nothing", async () => {
  const machine = newMachine(shop);
  expect(await command(machine, "index", "--dry-run")).toMatchObject({ upserts: 4 });
  expect(existsSync(join(machine.root, ".toolwright"))).toBe(false);
  await command(machine, "index");
  renameSync(join(machine.root, "src/retry.ts"), join(machine.root, "src/again.ts"));
  rmSync(join(machine.root, "docs"), { recursive: true });
  expect(await command(machine, "index")).toMatchObject({ renames: 1, deletes: 1, indexed_count: 3 });
  const client = clientOn(machine);
  expect(await pathsFor(client, "withRetry")).toEqual(["src/again.ts", "src/payments.ts"]);
  expect(await pathsFor(client, "refund")).toEqual([]);
});

test("a running server follows edits without being told, and reports progress", async () => {
  const { root, env } = newMachine(shop);
  const { call, callTool } = await mcpClient(eras[0], [binary, "serve", "knowledge"], { env, cwd: root });
  const steps = [];
  await callTool("index_project", { mode: "full" }, { onprogress: (step) => steps.push(step) });
  expect(steps.length).toBeGreaterThan(0);
  const client = { discover: (input) => call("discover", input) };
  expect(await pathsFor(client, "pause doubles")).toEqual(["src/retry.ts"]);
  writeFiles(root, { "new/folder/tax.py": "def vat_rate(): pass", "src/retry.ts": "export const gone = 1;" });
  expect(await pathsFor(client, "pause doubles")).toEqual([]);
  await expect.poll(() => pathsFor(client, "vat rate")).toEqual(["new/folder/tax.py"]);
  writeFiles(root, { ".gitignore": "new" });
  await expect.poll(() => pathsFor(client, "vat rate")).toEqual([]);
});

test("watch keeps the index warm, and status reports it", async () => {
  const machine = newMachine({ ...shop, ".olane/refs.json": { project_id: "p" } });
  const child = spawn(process.execPath, [binary, "knowledge", "watch"], { cwd: machine.root, env: machine.env });
  onTestFinished(() => child.kill("SIGKILL"));
  const status = () => command(machine, "status");
  await expect.poll(status, { timeout: 10_000 }).toMatchObject({
    watch: { running: true, pid: child.pid },
    refs: { project_root: machine.root, olane: { project_id: "p" } },
    encryption_key_source: "none",
  });
  writeFiles(machine.root, { "more.txt": "more" });
  await expect.poll(status, { timeout: 10_000 }).toMatchObject({ index: { files: 5 } });
  child.kill("SIGTERM");
  expect(await once(child, "exit")).toEqual([0, null]);
  expect((await status()).watch.running).toBe(false);
});

test("a killed run and a damaged file both leave a usable index", async () => {
  const code = readFileSync("src/knowledge/retrieval/rank.ts", "utf8");
  const machine = newMachine(
    Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`f${n}.ts`, `${code}\nclass Only${n}x {}`])),
  );
  const child = spawn(process.execPath, [binary, "knowledge", "index"], { cwd: machine.root, env: machine.env });
  const index = join(machine.root, ".toolwright/index-1.sqlite");
  while (!existsSync(index)) await delay(10);
  await delay(400);
  child.kill("SIGKILL");
  const best = async () => (await command(machine, "discover", "Only199x")).items[0].file_paths;
  expect(await best()).toEqual(["f199.ts"]);
  writeFileSync(index, "not a database ".repeat(1000));
  expect(await best()).toEqual(["f199.ts"]);
});

test("the project is the nearest root, and never the home folder or one above it", async () => {
  const machine = newMachine(shop);
  const atHome = { ...machine, env: { ...machine.env, HOME: machine.root } };
  expect((await command(atHome, "index")).error.code).toBe("PROJECT_NOT_FOUND");
  expect((await command(machine, "index", "--dry-run", "--project-root", machine.base)).error.code).toBe(
    "PROJECT_NOT_FOUND",
  );
  expect((await command({ ...machine, root: join(machine.root, "src") }, "status")).refs.project_root).toBe(
    machine.root,
  );
});

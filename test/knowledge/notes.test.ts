import { readdirSync, readFileSync, renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeFiles } from "../support/files.js";
import { command, git, newMachine, newProject, shop } from "../support/knowledge.js";

const text = "We chose the quokka queue for its ordering.";
const finds = async (machine, query = "quokka") => (await command(machine, "search", query)).answer.includes(query);

function newRepository() {
  const machine = newMachine(shop);
  for (const args of [
    ["init", "-q"],
    ["add", "."],
    ["commit", "-qm", "Start"],
  ])
    git(machine, ...args);
  return machine;
}

test("notes outlast a full index, git clean and a move, and worktrees share them but not their code", async () => {
  const machine = newRepository();
  expect((await command(machine, "ingest", "--text", text)).created).toBe(true);
  expect((await command(machine, "ingest", "--text", text)).created).toBe(false);
  expect(git(machine, "status", "--porcelain")).toBe("");
  await command(machine, "index", "--mode", "full");
  git(machine, "clean", "-fdx");
  const moved = { ...machine, root: join(machine.base, "moved") };
  renameSync(machine.root, moved.root);
  expect(await finds(moved)).toBe(true);
  const worktree = { ...machine, root: join(machine.base, "branch") };
  git(moved, "worktree", "add", "-q", worktree.root);
  writeFiles(worktree.root, { "only.txt": "wombat" });
  expect([await finds(worktree), await finds(worktree, "wombat"), await finds(moved, "wombat")]).toEqual([
    true,
    true,
    false,
  ]);
  const other = { ...newRepository(), env: machine.env };
  expect(await finds(other)).toBe(false);
});

test("notes follow a moved folder that has no repository", async () => {
  const machine = newMachine(shop);
  await command(machine, "ingest", "--text", text);
  renameSync(machine.root, `${machine.root}2`);
  expect(await finds({ ...machine, root: `${machine.root}2` })).toBe(true);
});

test("forget leaves no trace in any file", async () => {
  const machine = newRepository();
  const { canonical_id } = await command(machine, "ingest", "--text", text);
  const worktree = { ...machine, root: join(machine.base, "branch") };
  git(machine, "worktree", "add", "-q", worktree.root);
  expect(await finds(worktree)).toBe(true);
  expect((await command(machine, "forget", canonical_id)).erased).toBe(canonical_id);
  const files = readdirSync(machine.base, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(
    files.map((file) => join(file.parentPath, file.name)).filter((path) => readFileSync(path).includes("quokka")),
  ).toEqual([]);
  expect((await command(machine, "forget", canonical_id)).error.code).toBe("ENTITY_NOT_FOUND");
});

test("only a person may ingest a file from outside the project", async () => {
  const project = newProject({ ...shop, ".env": "KEY=1", "empty.txt": " " });
  writeFiles(project.base, { "outside.md": text });
  symlinkSync(join(project.base, "outside.md"), join(project.root, "link.md"));
  const codeFor = async (file_path) => (await project.client.call("ingest", { file_path })).error?.code;
  for (const path of ["../outside.md", "link.md", ".env"]) expect(await codeFor(path)).toBe("OUTSIDE_PROJECT");
  for (const path of ["missing.md", "src", "empty.txt"]) expect(await codeFor(path)).toBe("FILE_UNREADABLE");
  expect(await codeFor("docs/guide.md")).toBeUndefined();
  expect((await command(project, "ingest", "--file-path", "../outside.md")).title).toBe("outside.md");
  expect((await project.client.discover({ query: "quokka" })).count).toBe(1);
});

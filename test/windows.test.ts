/** What Windows does differently, as far as a file system on another platform can be made to do it. */
import { chmodSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { typedWord } from "../src/cli/install/launch.js";
import { sqliteFile } from "../src/hub/store.js";
import { rootRules } from "../src/knowledge/index/ignore-rules.js";
import { walk } from "../src/knowledge/index/walk.js";
import { writePrivateJson } from "../src/storage/files.js";
import { newFolder, writeFiles } from "./support/files.js";
import { newProject } from "./support/projects.js";

const system = vi.hoisted(() => ({ refusedRenames: 0, openFile: "", listsAllAsLinks: false }));
afterEach(() => Object.assign(system, { refusedRenames: 0, openFile: "", listsAllAsLinks: false }));

vi.mock("node:fs", async (original) => {
  const fs = await original();
  const refuse = (code) => {
    throw Object.assign(new Error(code), { code });
  };
  const asLink = ({ name }) => ({ name, isSymbolicLink: () => true, isFile: () => false, isDirectory: () => false });
  return {
    ...fs,
    renameSync: (from, to) => (system.refusedRenames-- > 0 ? refuse("EPERM") : fs.renameSync(from, to)),
    rmSync: (path, options) => (path === system.openFile ? refuse("EBUSY") : fs.rmSync(path, options)),
    readdirSync: (path, options) =>
      fs.readdirSync(path, options).map((each) => (system.listsAllAsLinks && each.name ? asLink(each) : each)),
  };
});

const environment = (env = {}) => ({ env: { HOME: newFolder(), ...env }, cwd: "/here", now: Date.now, options: {} });

test("a file that a reader holds for a moment is still replaced", () => {
  const path = join(newFolder(), "new", "registry.json");
  system.refusedRenames = 3;
  writePrivateJson(path, [1]);
  expect(JSON.parse(readFileSync(path, "utf8"))).toEqual([1]);
  expect(readdirSync(dirname(path))).toEqual(["registry.json"]);
  expect(statSync(dirname(path)).mode & 0o777).toBe(0o700);
});

test("an old snapshot that is open elsewhere stays, and goes with a later one", async () => {
  const { client } = await newProject();
  const { createdSnapshot: first } = await client.db.snapshot({ maxSnapshots: 1 });
  system.openFile = first.path;
  expect(await client.db.snapshot({ maxSnapshots: 1 })).toMatchObject({ prunedSnapshotIds: [], snapshots: [{}, {}] });
  system.openFile = "";
  expect((await client.db.snapshot({ maxSnapshots: 1 })).prunedSnapshotIds).toContain(first.id);
  expect(existsSync(first.path)).toBe(false);
});

test("files that are listed as links, as OneDrive's are, are indexed, and real links are not", () => {
  const root = writeFiles(newFolder(), { "src/a.ts": "a" });
  symlinkSync(join(root, "src"), join(root, "linked"));
  system.listsAllAsLinks = true;
  const { files, skipped } = walk(environment(), root);
  expect([[...files.keys()], [...skipped]]).toEqual([["src/a.ts"], [["linked", "a link"]]]);
});

test("git is taken from the path, never from the project", () => {
  const git = (folder, tracked) => {
    const path = join(writeFiles(folder, { "git.exe": `#!/bin/sh\nprintf '${tracked}\\0'` }), "git.exe");
    chmodSync(path, 0o755);
    return folder;
  };
  const root = git(writeFiles(newFolder(), { ".git/info/exclude": "*.log" }), "project.log");
  const tools = git(newFolder(), "path.log");
  const platform = Object.getOwnPropertyDescriptor(process, "platform");
  onTestFinished(() => void Object.defineProperty(process, "platform", platform));
  Object.defineProperty(process, "platform", { value: "win32" });
  const kept = (Path) => {
    const rules = rootRules(environment({ Path }), root);
    return ["project.log", "path.log"].filter((name) => !rules.ignores(name));
  };
  expect([kept(`.;;"${tools}"`), kept(".")]).toEqual([["path.log"], []]);
});

test("a path in a fix is quoted for cmd and PowerShell alike", () => {
  expect(typedWord("C:\\Users\\Ann O'Neil\\shop", "win32")).toBe(`"C:\\Users\\Ann O'Neil\\shop"`);
  expect(typedWord("/home/my shop", "linux")).toBe("'/home/my shop'");
});

test("a hub's SQLite address keeps its drive letter", () => {
  const files = ["sqlite:///C:/hub.sqlite", "C:/hub.sqlite", "sqlite:///srv/hub.sqlite", "mysql://host/hub"];
  // On this platform a path that starts with a drive is a relative one.
  expect(files.map((each) => sqliteFile(environment(), each))).toEqual([
    ...["/here/C:/hub.sqlite", "/here/C:/hub.sqlite"],
    ...["/srv/hub.sqlite", undefined],
  ]);
});

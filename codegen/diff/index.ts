import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { loadManifests } from "../load.js";
import type { ServerModel } from "../model/model.js";
import { buildServer } from "../model/server.js";
import { AuthorError, Problems } from "../problems.js";
import { isFolder } from "../write.js";
import { type Change, compareServers } from "./servers.js";

export { AuthorError, type Change };

function git(...args: string[]): Buffer | undefined {
  const { status, stdout } = spawnSync("git", args, { maxBuffer: Number.POSITIVE_INFINITY });
  return status === 0 ? stdout : undefined;
}

/** Writes out `manifests/` as a revision has it: that of the working directory, else that of the repository's root. */
function checkOut(revision: string, root: string): void {
  const trees = revision.includes(":")
    ? [`${revision}/manifests`, revision]
    : [`${revision}:./manifests`, `${revision}:manifests`];
  const listing = revision.startsWith("-")
    ? undefined
    : trees.map((tree) => git("ls-tree", "-r", "-z", "--full-tree", tree)).find(Boolean);
  if (listing === undefined) throw new AuthorError("It is neither a folder nor a git revision that has manifests/.");
  for (const [, object = "", path = ""] of listing.toString().matchAll(/100\d+ blob (\w+)\t([^\0]+)/g)) {
    const target = join(root, "manifests", path);
    if (!target.startsWith(join(root, "manifests"))) continue;
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, git("cat-file", "blob", object) ?? "");
  }
}

/** The project of a folder that holds `manifests/`, is one under any name, or is one server's. */
function projectOf(folder: string, scratch: string): string {
  if (existsSync(join(folder, "manifests"))) return folder;
  const holdsServers = readdirSync(folder)
    .map((name) => join(folder, name))
    .some((path) => isFolder(path) && readdirSync(path).some((name) => name.endsWith(".json")));
  const parent = dirname(folder);
  if (!holdsServers && basename(parent) === "manifests") {
    cpSync(parent, join(scratch, "manifests"), {
      recursive: true,
      filter: (path) => dirname(path) !== parent || path === folder || !statSync(path).isDirectory(),
    });
  } else {
    cpSync(folder, join(scratch, "manifests", holdsServers ? "" : "server"), {
      recursive: true,
      filter: (path) => !/^(node_modules|\.git)$/.test(basename(path)),
    });
  }
  return scratch;
}

function readVersion(source: string): ServerModel[] {
  const scratch = mkdtempSync(join(tmpdir(), "toolwright-diff-"));
  try {
    const isFolder = statSync(source, { throwIfNoEntry: false })?.isDirectory();
    if (!isFolder) checkOut(source, scratch);
    const problems = new Problems();
    const manifests = loadManifests(isFolder ? projectOf(resolve(source), scratch) : scratch, "", problems);
    const models = manifests.map((manifest) => buildServer(manifest, [manifest.name], problems));
    problems.throwIfAny();
    return models;
  } catch (error) {
    throw error instanceof AuthorError
      ? new AuthorError(`"${source}" cannot be compared. ${error.message.replaceAll(scratch, source)}`)
      : error;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** The changes between two versions of a project's manifests, each a folder or a git revision. */
export function diff(earlier: string, later: string): Change[] {
  return compareServers(readVersion(earlier), readVersion(later));
}

/** The workspace of `agents` that belongs to one repository. */
import { statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Environment, isJsonObject, parseJson } from "toolwright/runtime";
import { sha256 } from "../../storage/hash.js";
import { homeFolder } from "../../storage/home.js";
import { foldersUpwards, gitFolderOf, isGitRoot, mainCheckoutOf, realPath } from "../../storage/roots.js";
import { type Change, isLink, readText } from "./changes.js";
import { knownClients } from "./clients.js";
import { ConfigFile } from "./config-file.js";
import { type Entry, readEntry, rootVariable, slugVariable } from "./entries.js";
import { entryName } from "./launch.js";
import { Refusal } from "./refusal.js";
import { placesOf } from "./scope.js";

interface Claim {
  slug: string;
  /** The project that it was written for. */
  root: string | undefined;
}

const isGenerated = (slug: string): boolean => /-[\da-f]{8}$/.test(slug);
export const isSlug = (text: string): boolean => /^[^\s/\\$]{1,100}$/.test(text);

/** The record lies in git's own folder, which `git clean` leaves, a move takes along and worktrees share. */
function repositoryOf(environment: Environment, root: string): { top: string; record: string } {
  const gitRoot = foldersUpwards(root, homeFolder(environment)).find(isGitRoot);
  const gitFolder = gitRoot && gitFolderOf(gitRoot);
  if (!gitRoot || !gitFolder) return { top: root, record: join(root, ".toolwright", "workspace.json") };
  return {
    top: realPath(mainCheckoutOf(gitRoot) ?? gitRoot),
    record: join(realPath(gitFolder), "toolwright-workspace.json"),
  };
}

function unlessRefused<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function recorded(path: string): Claim | undefined {
  const found = parseJson(unlessRefused(() => readText(path)) ?? "");
  return isJsonObject(found) && typeof found.slug === "string"
    ? { slug: found.slug, root: String(found.root) }
    : undefined;
}

function claimOf(entry: Entry | undefined): Claim | undefined {
  const slug = entry?.env[slugVariable];
  return slug ? { slug, root: entry.env[rootVariable] ?? entry.cwd } : undefined;
}

/** The same on a dry run as on the real one, and another for a new folder in the same place. */
function newSlug(top: string): string {
  const { ino, birthtimeMs } = statSync(top);
  const name = basename(top)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .match(/[a-z\d]+/g)
    ?.join("-");
  return `${name?.slice(0, 40) ?? "project"}-${sha256(`${top} ${ino} ${birthtimeMs}`).slice(0, 8)}`;
}

/** `own` is the entry that is being written, if it belongs to this project. */
export function workspaceOf(
  environment: Environment,
  root: string,
  own: Entry | undefined,
  chosen: string | undefined,
): { slug: string; change: Change } {
  const { top, record } = repositoryOf(environment, root);
  // A downloaded project could bring such a link, to have us write elsewhere.
  const link = [dirname(record), record].find(isLink);
  if (link) throw new Refusal(`${link} is a link, and the slug is never written through one.`, "Remove it.");
  // A copied folder brings the slug of its original, which unlike a moved one is still there.
  const isCopied = (claim: Claim): boolean => {
    const original = claim.root && repositoryOf(environment, claim.root).record;
    return !!original && original !== record && isGenerated(claim.slug) && recorded(original)?.slug === claim.slug;
  };
  const ofOtherClients = Object.values(knownClients(environment)).flatMap((client) =>
    (client.project ? placesOf(client, root).configs : []).map((path) =>
      claimOf(unlessRefused(() => readEntry(ConfigFile.open(path), client, entryName("agents")))),
    ),
  );
  const usable = (claims: (Claim | undefined)[]): string[] =>
    claims.flatMap((claim) => (claim && isSlug(claim.slug) && !isCopied(claim) ? claim.slug : []));
  const known = usable([claimOf(own), recorded(record), ...ofOtherClients]);
  const slug =
    chosen ?? known.find((each) => !isGenerated(each)) ?? usable([recorded(record)])[0] ?? known[0] ?? newSlug(top);
  return {
    slug,
    change: { path: record, before: readText(record), after: `${JSON.stringify({ slug, root: top })}\n` },
  };
}

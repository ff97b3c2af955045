import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { generate } from "../generate.js";
import type { ImportOptions } from "../import/index.js";
import { AuthorError } from "../problems.js";
import { writeFiles } from "../write.js";
import { type Blueprint, projectFiles } from "./files.js";
import { projectName } from "./name.js";
import { explicitSpec, packToolwright, vendoredTarball } from "./vendor.js";

export interface NewOptions extends ImportOptions {
  /** An API to take the manifests from. */
  from?: string;
  /** A URL or path to depend on. By default the project gets a tarball of the running Toolwright. */
  toolwright?: string;
}

/** What a folder holds after `git init` or a visit by a file manager. */
const harmless = [".git", ".DS_Store", "Thumbs.db"];

function requireEmpty(root: string): void {
  if (!existsSync(root)) return;
  if (!statSync(root).isDirectory()) throw new AuthorError(`${root} is a file. Name a new or empty folder.`);
  const [first, ...rest] = readdirSync(root).filter((name) => !harmless.includes(name));
  if (first === undefined) return;
  const more = rest.length > 0 ? ` and ${rest.length} more` : "";
  throw new AuthorError(`${root} is not empty: it holds ${first}${more}. Name a new or empty folder.`);
}

/** Makes a server project in `folder`. If that fails, nothing of it is left. */
export async function newProject(
  folder: string,
  { from, toolwright, ...options }: NewOptions = {},
): Promise<Blueprint> {
  const root = resolve(folder);
  requireEmpty(root);
  const spec = toolwright === undefined ? undefined : explicitSpec(toolwright);
  const name = projectName(options.name ?? basename(root));
  const imported =
    from === undefined ? undefined : await (await import("../import/index.js")).importApi(from, { ...options, name });
  const blueprint = { name, server: imported?.name ?? name.slice(0, 24).replace(/-$/, ""), spec, imported };
  const files = projectFiles(blueprint);

  // An import takes a while, and a server that it starts may write files.
  requireEmpty(root);
  const created = mkdirSync(root, { recursive: true });
  try {
    writeFiles(root, files);
    const steps = [spec ?? packToolwright(join(root, vendoredTarball())), generate(root)];
    for (const step of await Promise.allSettled(steps)) if (step.status === "rejected") throw step.reason;
  } catch (error) {
    const written = [...Object.keys(files), "generated", "vendor"].map((path) => path.replace(/\/.*/, ""));
    for (const path of created ? [created] : written) rmSync(resolve(root, path), { recursive: true, force: true });
    throw error;
  }
  return blueprint;
}

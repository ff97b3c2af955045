import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { readText } from "./package-files.js";
import { AuthorError } from "./problems.js";
import { isObject } from "./schema/schema.js";

export interface ProjectFacts {
  version: string;
  /** The first entry of `bin`. */
  bin?: { name: string; path: string };
  description?: string;
  /** Packages that the bundle loads from `node_modules` instead of holding them. */
  external: string[];
  /** By server, the folder that has one file for each operation. `generate` adds the missing ones. */
  handlers: Map<string, string>;
  /** The module that `build` makes into `client/index.js` beside the program. */
  client?: string;
}

interface PackageJson {
  name?: string;
  version?: string;
  bin?: string | Record<string, string>;
  description?: string;
  toolwright?: { external?: string[]; handlers?: unknown; client?: unknown };
}

/** A path inside the project, with forward slashes. */
function innerPath(given: unknown, key: string): string {
  const path = typeof given === "string" ? posix.join(given.replaceAll("\\", "/"), ".").replace(/\/$/, "") : "";
  if (/^(\.{0,2}|\w:|generated|manifests)(\/|$)/.test(path))
    throw new AuthorError(
      `package.json: "toolwright.${key}" must be a path among the project's sources, as under src/.`,
    );
  return path;
}

function handlerFolders(given: unknown): Map<string, string> {
  if (!isObject(given))
    throw new AuthorError('package.json: "toolwright.handlers" must be like { "my-server": "src/handlers" }.');
  const folders = new Map(Object.entries(given).map(([name, path]) => [name, innerPath(path, `handlers.${name}`)]));
  const paths = [...folders.values()].map((path) => `${path}/`);
  if (paths.some((path, index) => paths.some((other, at) => at !== index && path.startsWith(other))))
    throw new AuthorError('package.json: "toolwright.handlers" must give each server a folder apart from the others.');
  return folders;
}

/** What the generator and the bundler take from a project's `package.json`, which is optional. */
export function readProject(root: string): ProjectFacts {
  const file = join(root, "package.json");
  let json: PackageJson;
  try {
    json = existsSync(file) ? JSON.parse(readText(file)) : {};
  } catch (error) {
    throw new AuthorError(`${file} cannot be read: ${(error as Error).message}`);
  }
  const bins = typeof json.bin === "string" ? { [json.name?.split("/").at(-1) ?? "server"]: json.bin } : json.bin;
  const [bin] = Object.entries(bins ?? {});
  return {
    version: json.version ?? "0.0.0",
    bin: bin && { name: bin[0], path: bin[1] },
    description: json.description,
    external: json.toolwright?.external ?? [],
    handlers: handlerFolders(json.toolwright?.handlers ?? {}),
    client: json.toolwright?.client === undefined ? undefined : innerPath(json.toolwright.client, "client"),
  };
}

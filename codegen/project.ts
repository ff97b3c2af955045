import { existsSync } from "node:fs";
import { join } from "node:path";
import { readText } from "./package-files.js";
import { AuthorError } from "./problems.js";

export interface ProjectFacts {
  version: string;
  /** The first entry of `bin`. */
  bin?: { name: string; path: string };
  description?: string;
  /** Packages that the bundle loads from `node_modules` instead of holding them. */
  external: string[];
}

interface PackageJson {
  name?: string;
  version?: string;
  bin?: string | Record<string, string>;
  description?: string;
  toolwright?: { external?: string[] };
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
  };
}

/** Reads queries in the format of semble's annotations (MinishLab/semble, MIT, model-labelled), which are not part of this project. */
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { namesIn } from "../../src/storage/files.js";
import { scratch } from "./driver.js";

type Target = string | { path: string };

export interface Repository {
  name: string;
  root: string;
  queries: { query: string; relevant: Set<string> }[];
}

/** `labels` holds `<name>.json`, and `sources` a folder `<name>` laid out as the labels say. Missing files are dropped. */
export function readRepositories([labels, sources]: string[]): Repository[] {
  if (labels === undefined || sources === undefined)
    throw new Error("Name the folder of annotations, then the folder of repositories.");
  return namesIn(sources).flatMap((name) => {
    if (!existsSync(join(labels, `${name}.json`))) return [];
    const root = join(scratch, name);
    cpSync(join(sources, name), root, { recursive: true });
    const annotations: { query: string; relevant: Target[]; secondary?: Target[] }[] = JSON.parse(
      readFileSync(join(labels, `${name}.json`), "utf8"),
    );
    const queries = annotations.map(({ query, relevant, secondary = [] }) => {
      const paths = [...relevant, ...secondary].map((target) => (typeof target === "string" ? target : target.path));
      return { query, relevant: new Set(paths.filter((path) => existsSync(join(root, path)))) };
    });
    return { name, root, queries: queries.filter(({ relevant }) => relevant.size > 0) };
  });
}

import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { inject } from "vitest";

export const binary = resolve("dist/bin/toolwright.cjs");
export const workshop = join(inject("scratch"), "workshop");
export const workshopBinary = join(workshop, "dist/workshop.cjs");

export const depot = join(inject("scratch"), "depot");
export const depotBinary = join(depot, "dist/stores.cjs");

export function newFolder() {
  return mkdtempSync(join(inject("scratch"), "case-"));
}

/** Writes files by their path under `root`. A value that is not a text is written as JSON. */
export function writeFiles(root, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(
      join(root, path),
      typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 2),
    );
  }
  return root;
}

/** A hash of each file under `root`. SQLite's shared memory changes on any read, and an empty WAL file says nothing. */
export function fingerprint(root) {
  const files = readdirSync(root, { recursive: true, withFileTypes: true }).filter(
    (entry) => entry.isFile() && !entry.name.endsWith("-shm"),
  );
  return Object.fromEntries(
    files.flatMap((entry) => {
      const path = join(entry.parentPath, entry.name);
      const content = readFileSync(path);
      return content.length === 0 && path.endsWith("-wal")
        ? []
        : [[relative(root, path), createHash("sha1").update(content).digest("hex")]];
    }),
  );
}

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import type { Environment } from "toolwright/runtime";
import { sha256 } from "../../storage/hash.js";
import { packagePath } from "../../storage/package-files.js";
import { readText } from "./changes.js";
import { installableServers } from "./launch.js";
import type { Plan } from "./plan.js";
import { emptyFolderAbove, readReceipt, receiptChange } from "./receipts.js";
import { Refusal } from "./refusal.js";

/** The files of the skills that the servers ship, by their path in a folder of skills. */
export function skillFiles(servers: string[] = installableServers): [path: string, text: string][] {
  return servers
    .map((server) => packagePath(`manifests/${server}/skills`))
    .filter((folder) => existsSync(folder))
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: "utf8" })
        .map((name) => join(folder, name))
        .filter((path) => statSync(path).isFile())
        .map((path): [string, string] => [relative(folder, path), readFileSync(path, "utf8")]),
    );
}

/** `refresh` updates only what is installed already. A file that someone else wrote or edited is never touched. */
export function planSkills(
  plan: Plan,
  environment: Environment,
  folder: string,
  servers: string[],
  work: "add" | "refresh" | "remove",
): void {
  for (const [name, text] of skillFiles(servers)) {
    const path = join(folder, name);
    if (work !== "add" && !existsSync(path)) continue;
    const [before, receipt] = [readText(path), readReceipt(environment, path)];
    if (before !== undefined && before !== text && sha256(before) !== receipt.copied) {
      const message = `${path} is not Toolwright's copy, or has been edited.`;
      if (work === "add") throw new Refusal(message, "Move it away, or leave out --skill.");
      plan.notes.push(`${message} It stays as it is.`);
      continue;
    }
    const emptyFolder = before === undefined ? emptyFolderAbove(path) : receipt.emptyFolder;
    const after = work === "remove" ? undefined : text;
    plan.changes.push(
      { path, before, after, keptFolders: emptyFolder ? [emptyFolder] : [] },
      receiptChange(environment, path, after === undefined ? {} : { emptyFolder, copied: sha256(after) }),
    );
    const action = after === undefined ? "remove" : before === undefined ? "add" : before === after ? "keep" : "update";
    plan.steps.push({ action, kind: "skill", name, file: path });
  }
}

import { dirname, join } from "node:path";
import { readTextIfThere, statIfThere } from "../../storage/files.js";
import { isInside, realPath } from "../../storage/roots.js";
import type { Briefing, NoBriefing } from "./platform.js";

/** What a reader finds in the scenario file itself. */
export type SavedBriefing = Omit<Briefing, "warnings"> | NoBriefing;

const largestDocument = 4_000_000;
const mostDocuments = 20;
const documentTag = /\[LOADDOC\](.{0,1000}?)\[\/LOADDOC\]/gis;

/** A scenario comes from a stranger, so it may only name documents in its own folder. */
function readDocument(folder: string, name: string): { text: string } | { objection: string } {
  if (/^([a-z][a-z0-9+.-]*:|[\\/])/i.test(name)) return { objection: "it is a URL or an absolute path" };
  const path = join(folder, ...name.split(/[\\/]/));
  const outside = { objection: "it lies outside the scenario's folder" };
  if (!isInside(folder, path)) return outside;
  const stats = statIfThere(path);
  if (!stats?.isFile()) return { objection: "there is no such file" };
  if (!isInside(realPath(folder), realPath(path))) return outside;
  // Another save in the folder would give away every side.
  if (!/\.(html?|txt)$/i.test(name)) return { objection: "it is not an HTML or text file" };
  if (stats.size > largestDocument) return { objection: `it is over ${largestDocument} bytes` };
  return { text: readTextIfThere(path) ?? "" };
}

/** Runs a platform's reader on a scenario file and puts the documents that its texts name in place. */
export async function briefingFrom(file: string, read: () => Promise<SavedBriefing>): Promise<Briefing | NoBriefing> {
  try {
    if (!statIfThere(file)?.isFile()) return { status: "file_missing", reason: `There is no file ${file}.` };
    const saved = await read();
    if (saved.status !== "available") return saved;
    const warnings: string[] = [];
    let count = 0;
    const withDocuments = (html: string): string =>
      html.replace(documentTag, (_tag, name: string) => {
        if (++count > mostDocuments) return "";
        const document = readDocument(dirname(file), name.trim());
        if ("text" in document) return document.text;
        warnings.push(`The document ${JSON.stringify(name.trim().slice(0, 200))} was left out: ${document.objection}.`);
        return "";
      });
    const texts = { description: withDocuments(saved.description), briefing: withDocuments(saved.briefing) };
    if (count > mostDocuments) warnings.push(`Only the first ${mostDocuments} of ${count} documents were read.`);
    return { ...saved, ...texts, warnings };
  } catch (error) {
    return { status: "reader_failed", reason: (error as Error).message };
  }
}

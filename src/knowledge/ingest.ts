import { readFileSync } from "node:fs";
import { basename, relative, resolve } from "node:path";
import { type Environment, preview } from "toolwright/runtime";
import { errors } from "../../generated/knowledge/errors.js";
import { statIfThere, withPlainLineEnds } from "../storage/files.js";
import { isInside, realPath } from "../storage/roots.js";
import { faultOf } from "../storage/sqlite.js";
import { instantOf, isoString } from "../storage/time.js";
import type { Call, Engine, InputOf, OutputOf } from "./call.js";
import { noteId } from "./ids.js";
import { refusalByContent, usuallySecret } from "./index/admission.js";
import { IndexStore, indexPath } from "./index/store.js";
import { embeddingTexts } from "./retrieval/find.js";

const largestBytes = 2_000_000;

/** Where a path leads. An agent's must stay in the project and away from secrets; a person may name anything. */
export function permittedPath(environment: Environment, root: string, path: string, byPerson: boolean): string {
  const written = resolve(byPerson ? environment.cwd : root, path);
  const real = realPath(written);
  const refuse = (reason: string): never => {
    throw errors.outsideProject({ path, reason, field: "file_path" });
  };
  if (byPerson) return real;
  if (!isInside(root, real)) refuse("is outside the project");
  const inside = relative(root, real).replaceAll("\\", "/");
  if (usuallySecret(inside) || /(^|\/)\.git\//.test(inside)) refuse("is a file that usually holds secrets");
  return real;
}

function readNoteFile(path: string, byPerson: boolean): string {
  const refuse = (reason: string): never => {
    throw errors.fileUnreadable({ path, reason, field: "file_path" });
  };
  try {
    const stats = statIfThere(path);
    if (!stats?.isFile()) return refuse(stats ? "it is not a regular file" : "it does not exist");
    if (stats.size > largestBytes) refuse("it is over 2 MB");
    const text = new TextDecoder().decode(readFileSync(path));
    const refusal = refusalByContent("note.txt", text);
    if (refusal === "binary") refuse("it is binary, or not UTF-8");
    if (refusal && !byPerson) throw errors.outsideProject({ path, reason: "holds a private key", field: "file_path" });
    return text.trim() === "" ? refuse("it is empty") : text;
  } catch (error) {
    if (faultOf(error) === undefined) throw error;
    return refuse((error as Error).message);
  }
}

export async function ingest(
  { project }: Call,
  input: InputOf<"ingest">,
  path: string | undefined,
  byPerson: boolean,
): Promise<OutputOf<"ingest">> {
  const { source_type, occurred_at, speaker, participants = [] } = input;
  const occurredAt = occurred_at ? instantOf(occurred_at) : undefined;
  if (occurred_at && occurredAt === undefined) {
    throw errors.invalidArgument({
      message: '"occurred_at" is not a date or time that exists.',
      suggestion: "Write it as 2027-01-31T14:00:00Z.",
      field: "occurred_at",
    });
  }
  const text = withPlainLineEnds(path === undefined ? (input.text as string) : readNoteFile(path, byPerson)).trim();
  const title =
    input.title ??
    (path === undefined ? preview(text.split("\n", 1)[0]?.replace(/^#+\s*/, "") ?? "", 80) : basename(path));
  const about = [
    source_type === "text" ? "" : source_type,
    occurredAt && isoString(occurredAt),
    speaker,
    ...participants,
  ]
    .filter(Boolean)
    .join(" ");
  const id = noteId([title, about, text].join("\n"));
  const created = project.notes.add(project.id, { id, title, text, about });
  await project.mirrorNotes();
  return {
    job_id: id,
    status: "completed",
    canonical_id: id,
    title,
    created,
    encrypted: false,
    project_id: project.id,
  };
}

/** Erases a note from the notes, from the index of every checkout that has it, and from the embeddings. */
export function forget(engine: Engine, { project }: Call, given: string): OutputOf<"forget"> {
  const id = given.split(".")[0] as string;
  if (project.notes.get(project.id, id) === undefined)
    throw errors.entityNotFound({
      id: given,
      field: "id",
      suggestion: "Only ingested notes can be erased. Find the id with discover.",
    });
  const others = project.notes
    .places(project.id)
    .filter((root) => root !== project.root && statIfThere(indexPath(root)));
  const embedded = [];
  for (const store of [project.store, ...others.map((root) => new IndexStore(root))]) {
    embedded.push(...embeddingTexts(store, "id = ?", id).values());
    store.sql.transaction("write", () => store.remove(id));
    store.scrub();
    if (store !== project.store) store.sql.close();
  }
  engine.embeddings.forget(embedded);
  project.notes.erase(project.id, id);
  return { erased: id, message: "Erased from the notes and from every index of this project." };
}

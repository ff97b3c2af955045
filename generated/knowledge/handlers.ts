// Generated from manifests/knowledge/. Change the manifest, then run `toolwright generate`.
import type { Handler, Implementation, WithDefaults } from "toolwright/runtime";
import type * as types from "./types.js";

/** One function for each operation. `Services` is what the server's `setup` returns. */
export interface Handlers<Services> {
  /** Find where something is: a short ranked menu of files and notes. Start here. */
  discover: Handler<WithDefaults<types.DiscoverInput, "limit">, types.DiscoverOutput, Services>;
  /** A brief on items from discover: signatures, doc comments, what they import and who uses them. */
  interpret: Handler<types.InterpretInput, types.InterpretOutput, Services>;
  /** An answer made of the best passages of code and notes, cited by path:line. */
  search: Handler<WithDefaults<types.SearchInput, "detail_level">, types.SearchOutput, Services>;
  /** Ask where a name is defined, who uses it, or what it imports. Any other question is searched. */
  question: Handler<WithDefaults<types.QuestionInput, "detail_level">, types.QuestionOutput, Services>;
  /** Find files, folders, symbols, sections and notes by name. Typos are tolerated. */
  entities: Handler<WithDefaults<types.EntitiesInput, "limit" | "min_similarity">, types.EntitiesOutput, Services>;
  /** Keep a note, given as text or as a file of the project, so that it can be found later. */
  ingest: Handler<WithDefaults<types.IngestInput, "source_type">, types.IngestOutput, Services>;
  /** Bring the index up to date, and say what was skipped and why. The other tools do this by themselves. */
  indexProject: Handler<WithDefaults<types.IndexProjectInput, "mode">, types.IndexProjectOutput, Services>;
  /** The project's root, index and watcher. */
  checkProjectStatus: Handler<types.CheckProjectStatusInput, types.CheckProjectStatusOutput, Services>;
  /** Erase an ingested note for good. */
  forget: Handler<types.ForgetInput, types.ForgetOutput, Services>;
}

/** Checks the hand-written part of the server: a missing or extra handler does not compile. */
export function defineServer<Services extends object>(server: Implementation<Services, Handlers<Services>>): Implementation<Services, Handlers<Services>> {
  return server;
}

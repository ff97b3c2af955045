// Generated from manifests/knowledge/. Change the manifest, then run `toolwright generate`.
import { buildClient, type ClientBase, type ClientCallOptions, type Transport } from "toolwright/runtime";
import { description } from "./server.js";
import type * as types from "./types.js";
export { type ErrorCode, isError } from "./errors.js";
export type * from "./types.js";

/**
 * An index of a project's code and notes: discover, interpret, search
 * A method returns the operation's data, or throws a `ToolError`.
 */
export interface Client extends ClientBase {
  /** Find where something is: a short ranked menu of files and notes. Start here. */
  discover(input: types.DiscoverInput, options?: ClientCallOptions): Promise<types.DiscoverOutput>;
  /** A brief on items from discover: signatures, doc comments, what they import and who uses them. */
  interpret(input: types.InterpretInput, options?: ClientCallOptions): Promise<types.InterpretOutput>;
  /** An answer made of the best passages of code and notes, cited by path:line. */
  search(input: types.SearchInput, options?: ClientCallOptions): Promise<types.SearchOutput>;
  /** Ask where a name is defined, who uses it, or what it imports. Any other question is searched. */
  question(input: types.QuestionInput, options?: ClientCallOptions): Promise<types.QuestionOutput>;
  /** Find files, folders, symbols, sections and notes by name. Typos are tolerated. */
  entities(input: types.EntitiesInput, options?: ClientCallOptions): Promise<types.EntitiesOutput>;
  /** Keep a note, given as text or as a file of the project, so that it can be found later. */
  ingest(input?: types.IngestInput, options?: ClientCallOptions): Promise<types.IngestOutput>;
  /** Bring the index up to date, and say what was skipped and why. The other tools do this by themselves. */
  indexProject(input?: types.IndexProjectInput, options?: ClientCallOptions): Promise<types.IndexProjectOutput>;
  /** The project's root, index and watcher. */
  checkProjectStatus(input?: types.CheckProjectStatusInput, options?: ClientCallOptions): Promise<types.CheckProjectStatusOutput>;
}

export function createClient(transport: Transport): Client {
  return buildClient<Client>(description, transport);
}

import { AuthorError } from "../problems.js";

export interface ImportOptions {
  tags?: string[];
  /** Operation ids or tool names. `*` matches anything. */
  operations?: string[];
  /** Sent with the requests for a source that is a URL. */
  headers?: Record<string, string>;
  /** The server's name. By default it comes from the source's title. */
  name?: string;
}

export interface ImportedApi {
  name: string;
  description: string;
  /** The files of `manifests/<name>/`, by file name. */
  manifests: Record<string, object>;
  /** `src/server.ts`, where the server needs no handler. */
  serverSource?: string;
  /** A section for the project's README. */
  readme?: string;
  /** Markdown: what was renamed, repaired or skipped, and why. */
  report: string;
  summary: string;
}

export async function importApi(source: string, _options: ImportOptions = {}): Promise<ImportedApi> {
  throw new AuthorError(`${source} cannot be imported yet.`);
}

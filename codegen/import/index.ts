import { reservedServerNames } from "../check/portability.js";
import { kebabCase } from "../names.js";
import { timeoutMs } from "./document.js";
import type { Filters } from "./draft.js";
import { fitListing } from "./listing.js";
import { draftFromOpenApi } from "./openapi.js";
import { Report } from "./report.js";
import { readSource } from "./source.js";
import { asObject, asText, withoutAccents } from "./text.js";
import { draftFromTools } from "./tool-list.js";
import { verifiedManifests } from "./verify.js";

export interface ImportOptions extends Filters {
  /** How long a URL or a running server may take. By default a minute. */
  timeoutMs?: number;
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

/** The server's name counts towards the length of every tool's. */
const longestServerName = 24;

function serverName(wanted: string): string {
  const words = /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(wanted) ? wanted : kebabCase(withoutAccents(wanted));
  const name = words.replace(/^[^a-z]+/, "") || "api";
  if (name.length > longestServerName) return name.slice(0, longestServerName + 1).replace(/-[^-]*$|.$/, "");
  return reservedServerNames.includes(name) ? `${name}-api` : name;
}

/** Reads a tool list, a running MCP server or an OpenAPI document. Throws an `AuthorError` if nothing can be made of it. */
export async function importApi(source: string, options: ImportOptions = {}): Promise<ImportedApi> {
  const found = await readSource(source, options.headers ?? {}, options.timeoutMs ?? timeoutMs);
  const title = asText("list" in found ? found.list.name : asObject(found.documents.root.info).title);
  const name = serverName(options.name ?? title);
  const report = new Report();
  const draft =
    "list" in found
      ? draftFromTools(found.list, name, options, report)
      : draftFromOpenApi(found.documents, found.url, name, options, report);
  for (const tool of draft.tools) fitListing(tool, draft.definitions, report.about(tool.name));
  const manifests = verifiedManifests(draft, name, report);
  const { tools, server, serverSource, readme } = draft;
  const counts = `${report.count("skipped")} skipped, ${report.count("renamed")} names changed`;
  const summary = `Imported ${tools.length} ${tools.length === 1 ? "tool" : "tools"}: ${counts}.`;
  const { description } = server;
  return { name, description, manifests, serverSource, readme, report: report.toMarkdown(summary), summary };
}

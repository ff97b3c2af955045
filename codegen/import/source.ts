/** Finds out what the user named, and reads it. */
import { accessSync, constants, existsSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { AuthorError } from "../problems.js";
import { checkSize, Documents, fetchNamed, parseDocument, readFile, readResponse, shown } from "./document.js";
import { abridge, asObject, asText } from "./text.js";
import type { ToolList } from "./tool-list.js";

export type Source = { documents: Documents; url: URL } | { list: ToolList };

const documentName = /\.(json|ya?ml)$/i;

async function recognise(content: unknown, url: URL, headers: Record<string, string>): Promise<Source | undefined> {
  const root = asObject(content);
  const name = shown(url);
  if (root.swagger !== undefined)
    throw new AuthorError(`${name} is Swagger 2. Convert it to OpenAPI 3 first, for example with swagger2openapi.`);
  if (root.openapi !== undefined) {
    if (/^3(\.[01](\.|$)|$)/.test(asText(root.openapi)))
      return { documents: await Documents.open(root, url, headers), url };
    throw new AuthorError(`${name} is OpenAPI ${asText(root.openapi)}. Only 3.0 and 3.1 can be imported.`);
  }
  // A reply that was saved from Streamable HTTP is an event, which reads as YAML with the message under `data`.
  const message = asObject(root.data ?? root);
  const holder = asObject(message.result ?? root);
  const tools = Array.isArray(content) ? content : holder.tools;
  if (!Array.isArray(tools)) return undefined;
  checkSize(content, name);
  return { list: { ...holder, name: asText(holder.name) || basename(name).replace(/\.\w+$/, ""), tools } };
}

async function fromUrl(url: URL, headers: Record<string, string>, timeoutMs: number): Promise<Source> {
  const accept = "application/json, application/yaml, */*";
  const response = await fetchNamed(url, { headers: { accept, ...headers }, signal: AbortSignal.timeout(timeoutMs) });
  const type = response.headers.get("content-type") ?? "";
  if (response.ok && !type.includes("event-stream")) {
    const text = await readResponse(response, url);
    // An MCP endpoint may greet a GET with any page or text.
    const isDocument = /^[[{]|^["']?(openapi|swagger|tools)["']? *:/m.test(text.trimStart()) && !/^\s*</.test(text);
    const content = isDocument ? await parseDocument(text, shown(url)) : undefined;
    const source = await recognise(content, url, headers);
    if (source) return source;
  } else await response.body?.cancel();
  const { askUrl } = await import("./live-server.js");
  try {
    return { list: await askUrl(url, headers, timeoutMs) };
  } catch (error) {
    const isRefused = [response.status, (error as { code: number }).code].some((code) => code === 401 || code === 403);
    throw new AuthorError(
      `${shown(url)} gave neither an OpenAPI document (it answered ${`${response.status} ${type}`.trim()}) nor an MCP server's tools (${abridge((error as Error).message, 200)}).${isRefused ? ' Send a credential with --header "Authorization: Bearer ...".' : ""}`,
    );
  }
}

function isProgram(path: string): boolean {
  if (process.platform === "win32") return /\.(exe|cmd|bat)$/i.test(path);
  try {
    accessSync(path, constants.X_OK);
    // Some file systems mark every file as executable.
    return statSync(path).isFile() && !/\.(json|ya?ml|txt)$/i.test(path);
  } catch {
    return false;
  }
}

export async function readSource(source: string, headers: Record<string, string>, timeoutMs: number): Promise<Source> {
  if (source.trim() === "") throw new AuthorError("The source is empty. Name a file, a URL or a command.");
  if (/^https?:\/\//i.test(source)) {
    const url = URL.canParse(source) ? new URL(source.replace(/#.*/s, "")) : undefined;
    if (url === undefined || url.username || url.password)
      throw new AuthorError("The source is not a valid URL, or it holds a password. Send credentials with --header.");
    return fromUrl(url, headers, timeoutMs).catch((error: Error & { cause?: { code?: string } }) => {
      if (error instanceof AuthorError) throw error;
      throw new AuthorError(`${shown(url)} did not answer: ${error.cause?.code ?? error.message}.`);
    });
  }
  const exists = existsSync(source);
  if (exists && !isProgram(source)) {
    if (/\.([cm]?[jt]s|py)$/i.test(source))
      throw new AuthorError(`${source} is a script. Give the command that runs it, as in --from "node server.js".`);
    const found = await recognise(await parseDocument(readFile(source), source), pathToFileURL(source), headers);
    if (found) return found;
    throw new AuthorError(`${source} is neither OpenAPI 3 (it has no "openapi") nor a tools/list result (no "tools").`);
  }
  if (documentName.test(source) && !/\s/.test(source)) throw new AuthorError(`${source} does not exist.`);
  const { askCommand } = await import("./live-server.js");
  return { list: await askCommand(exists ? [resolve(source)] : source, timeoutMs) };
}

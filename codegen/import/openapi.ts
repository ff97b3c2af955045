/** Drafts a server that passes its calls on to the API that an OpenAPI document describes. */
import type { JsonObject } from "../../src/runtime/description.js";
import type { ErrorSource } from "../manifest.js";
import { isObject } from "../schema/schema.js";
import type { Documents } from "./document.js";
import {
  type Candidate,
  type Draft,
  type DraftTool,
  derivedTypeNames,
  draftEach,
  type Filters,
  nameTools,
  select,
} from "./draft.js";
import { type Endpoint, type Reader, readInput } from "./openapi-input.js";
import { readOutput } from "./openapi-output.js";
import { type Report, Skip } from "./report.js";
import { Schemas } from "./schemas.js";
import { abridge, asList, asObject, asText } from "./text.js";

const methods = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"];
const longestListedText = 600;

const errors: Record<string, ErrorSource> = {
  API_REFUSED: { description: "The API refused the call. The message has its own words.", status: 400 },
  FORBIDDEN: { description: "The API does not let this token do that.", status: 403 },
  NOT_FOUND: { description: "The API has nothing at this address.", status: 404 },
  CONFLICT: { description: "The call clashes with the present state.", status: 409 },
  RATE_LIMITED: { description: "The API asks for fewer calls.", status: 429 },
};

function findEndpoints(documents: Documents, report: Report): (Endpoint & Candidate)[] {
  for (const name of Object.keys(asObject(documents.root.webhooks)))
    report.about(name)("skipped", "a webhook is a call that the API makes, not one that it takes.");
  return Object.entries(asObject(documents.root.paths)).flatMap(([given, node]) => {
    if (given.startsWith("x-")) return [];
    let item: JsonObject;
    try {
      item = documents.follow(node);
    } catch (error) {
      report.about(given)("skipped", `${(error as Error).message}.`);
      return [];
    }
    // Some documents tell two operations on one path apart by a fragment, which is never sent.
    const path = given.replace(/#.*/s, "").replace(/^(?!\/)/, "/");
    return Object.entries(item).flatMap(([key, operation]) => {
      const method = key.toUpperCase();
      if (![...methods, "OPTIONS", "TRACE"].includes(method)) return [];
      const { operationId, tags } = asObject(operation);
      const derived = `${method.toLowerCase()}_${path.replace(/[^\p{L}\d]+/gu, "_")}`
        .replace(/_+/g, "_")
        .replace(/_$/, "");
      const id = asText(operationId) || derived;
      if (isObject(operation))
        return { id, tags: [tags].flat().map(asText).filter(Boolean), method, path, item, operation };
      report.about(id)("skipped", "the operation is not an object.");
      return [];
    });
  });
}

/** How the token travels under a list of security requirements, in the words of the runtime's `apiProxy`. */
function credentialOf(security: unknown, { documents, note }: Omit<Reader, "schemas">): string | undefined {
  if (!Array.isArray(security)) return undefined;
  const known = asObject(asObject(documents.root.components).securitySchemes);
  const wayOf = (name: string): string | undefined => {
    const { type, scheme, in: place, name: key } = documents.follow(known[name]);
    if (type === "apiKey") return /^(header|query|cookie):./.exec(`${place}:${asText(key)}`)?.input;
    if (type === "http") return /^(bearer|basic)$/.exec(asText(scheme).toLowerCase())?.[0];
    return type === "mutualTLS" ? undefined : "bearer";
  };
  const choices = security.map((each) => Object.keys(asObject(each))).filter((names) => names.length > 0);
  if (choices.length === 0) return "none";
  const usable = choices.toSorted((a, b) => a.length - b.length).find((names) => names.some(wayOf));
  const used = usable?.find(wayOf);
  const unmet = (usable ?? choices[0] ?? []).filter((name) => name !== used);
  if (unmet.length > 0) note("omitted", `API_TOKEN cannot stand for the security scheme ${unmet.join(", ")}.`);
  return used === undefined ? "none" : wayOf(used);
}

function serverUrl(servers: unknown, base: URL): string | undefined {
  const { url, variables } = asObject(asList(servers)[0]);
  const text = asText(url).replace(/\{([^}]*)\}/g, (_match, name) =>
    asText(asObject(asObject(variables)[name]).default),
  );
  const origin = base.protocol === "file:" ? "https://host" : base.href;
  if (!URL.canParse(text || "/", origin) || (!text && base.protocol === "file:")) return undefined;
  const { protocol, host, pathname } = new URL(text || "/", origin);
  return `${protocol}//${host}${pathname}`.replace(/\/$/, "");
}

function draftTool(endpoint: Endpoint & Candidate, name: string, credential: string, reader: Reader): DraftTool {
  const { method, path, operation, tags } = endpoint;
  if (!methods.includes(method)) throw new Skip(`${method} requests are not sent`);
  if (/\?|\/(\.|%2e){1,2}(\/|$)|\\/i.test(path))
    throw new Skip(`its path ${path} holds a query or a step to another path`);
  const input = readInput(
    { ...endpoint, path: path.replace(/\s(?![^{]*\})/g, encodeURIComponent) },
    credential,
    reader,
  );
  const { output, accept, redirects } = readOutput(operation, reader);
  const [summary, details] = [asText(operation.summary), asText(operation.description)];
  const texts = details.startsWith(summary) ? [details] : [summary.replace(/(?<=\w)$/, "."), details];
  const text = texts.filter(Boolean).join("\n\n");
  if (text === "") reader.note("repaired", "it had no description, so its method and path stand in.");
  const description = (operation.deprecated === true ? "Deprecated. " : "") + (text || `${method} ${path}`);
  return {
    name,
    group: tags[0] ?? "tools",
    description,
    hint: description.length > longestListedText ? abridge(description, longestListedText) : undefined,
    effect: method === "GET" || method === "HEAD" ? "read" : method === "DELETE" ? "destructive" : "write",
    ...input,
    http: { ...input.http, accept },
    output,
    traits: redirects ? { redirects } : undefined,
  };
}

function proxyFiles(server: string, credential: string, exampleUrl?: string): Pick<Draft, "serverSource" | "readme"> {
  const [kind, name] = credential.split(/:(.*)/s);
  const ways: Record<string, string> = {
    bearer: "Sent as a bearer token",
    basic: "`user:password`, sent as basic authentication",
    none: "Sent only with the operations that ask for it",
  };
  const options = Object.entries({ credential, exampleUrl }).filter(([, value]) => value !== undefined);
  const serverSource = `import { apiProxy } from "toolwright/runtime/remote";
import { description } from "../generated/${server}/server.js";

// Each call goes to API_BASE_URL, by the route in its manifest.
export default apiProxy(description, {
${options.map(([key, value]) => `  ${key}: ${JSON.stringify(value)},\n`).join("")}});
`;
  const readme = `## Settings

Each call is passed on to the API. Set these in the server's environment:

| Variable | Meaning |
|---|---|
| \`API_BASE_URL\` | Required. The API's address with its path prefix${exampleUrl ? `, such as \`${exampleUrl}\`` : ""} |
| \`API_TOKEN\` | ${ways[kind as string] ?? `Sent in the ${kind} as \`${name}\``}, and only to that origin |
| \`API_REPLY_BYTES\` | Longer replies are cut, and say so in \`_truncated\`. By default 10000 |
| \`API_TIMEOUT_MS\` | How long to wait for a reply. By default 30000 |
`;
  return { serverSource, readme };
}

export function draftFromOpenApi(
  documents: Documents,
  url: URL,
  server: string,
  filters: Filters,
  report: Report,
): Draft {
  const { root } = documents;
  const names = nameTools(select(findEndpoints(documents, report), filters), server, report);
  const dialect = { ignoresSiblings: !asText(root.openapi).startsWith("3.1"), appliesDefaults: false };
  const schemas = new Schemas(derivedTypeNames(names.values()), dialect, report);
  const exampleUrl = serverUrl(root.servers, url);
  // A document may declare a scheme and never say where it applies, or leave security out altogether.
  const declared = Object.keys(asObject(asObject(root.components).securitySchemes)).map((name) => ({ [name]: [] }));
  const general = asList(root.security).length > 0 ? root.security : declared.length > 0 ? declared : undefined;
  const credentials = new Map<DraftTool, string>();
  const routes = new Set<string>();
  const tools = draftEach(names, report, (endpoint, name, note) => {
    const { operation, item } = endpoint;
    const credential = credentialOf(operation.security ?? general, { documents, note }) ?? "bearer";
    const tool = draftTool(endpoint, name, credential, { documents, schemas, note });
    const ownServers = operation.servers ?? item.servers;
    if (asList(ownServers).length > 0 && serverUrl(ownServers, url) !== exampleUrl)
      note("omitted", `its own server, ${serverUrl(ownServers, url)}: every call goes to API_BASE_URL.`);
    const route = `${endpoint.method} ${endpoint.path.replace(/\{[^}]*\}/g, "{}")}`;
    if (routes.has(route) || /^\/(mcp|sse|messages|openapi\.json)$/.test(endpoint.path)) {
      note("repaired", "`serve --http` has this route already, so it is offered there through /mcp only.");
      tool.surfaces = ["mcp", "cli", "client"];
    }
    routes.add(route);
    credentials.set(tool, credential);
    return tool;
  });
  const uses = new Map<string, number>();
  for (const way of credentials.values()) if (way !== "none") uses.set(way, (uses.get(way) ?? 0) + 1);
  const [usual = "none"] = [...uses].sort((a, b) => b[1] - a[1])[0] ?? [];
  for (const [tool, credential] of credentials) if (credential !== usual) tool.traits = { ...tool.traits, credential };
  const info = asObject(root.info);
  const traits = {
    "credential?": "string: How API_TOKEN travels, where that differs from src/server.ts",
    "redirects?": "boolean: Whether a redirect to another host is the result",
  };
  return {
    server: {
      description: abridge(asText(info.summary) || asText(info.description) || asText(info.title), 200) || server,
      common: { all: { errors: Object.keys(errors) } },
      traits,
    },
    errors,
    tools,
    definitions: schemas.definitions,
    ...proxyFiles(server, usual, exampleUrl),
  };
}

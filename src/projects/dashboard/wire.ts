/** One request to a dashboard, by the hub's routes, and how its replies and failures are read. */
import { hostname } from "node:os";
import { echo, isJsonObject, type JsonObject, parseJson, preview, type Route } from "toolwright/runtime";
import { buildRequest, resultHeader, send, transferTimeout, type WireResponse } from "toolwright/runtime/remote";
import type { Client } from "../../../generated/hub/client.js";
import { description } from "../../../generated/hub/server.js";
import { errors } from "../../../generated/projects/errors.js";
import type { Call } from "../call.js";

export type RouteId = { [Id in keyof Client]: Client[Id] extends (input: never) => unknown ? Id : never }[keyof Client];
export type RouteInput<Id extends RouteId> = NonNullable<Parameters<Client[Id]>[0]>;
/** Another dashboard may leave out anything that a hub sends. */
export type RouteReply<Id extends RouteId> = Partial<Awaited<ReturnType<Client[Id]>>>;

export interface Request {
  token?: string;
  /** Hidden if the dashboard repeats it, as the token is. */
  secret?: string;
  database?: Blob;
}

export interface Answer {
  status: number;
  /** Without its `data` wrapper. */
  body: JsonObject | undefined;
  text: string;
  bytes: ArrayBuffer;
}

const timeoutMs = 10_000;

export function dashboardUrl({ settings }: Call): string {
  if (settings.dashboardUrl === undefined) throw errors.dashboardNotConfigured({});
  return settings.dashboardUrl;
}

async function transmit(
  call: Call,
  route: Route,
  input: JsonObject,
  { token, database }: Request,
): Promise<WireResponse> {
  // The dashboard makes a key's label from this.
  const agent = `toolwright/${description.version} (${process.platform}; ${hostname().replace(/[^ -~]/g, "?")})`;
  const options = {
    ...{ url: dashboardUrl(call), retries: 0, signal: call.context.signal },
    headers: { "user-agent": agent, ...(token && { authorization: `Bearer ${token}` }) },
    timeoutMs: transferTimeout(route) ?? timeoutMs,
  };
  try {
    return await send(buildRequest(route, input, { database }), route.method === "GET", options);
  } catch (error) {
    const { failure, fields } = error as { failure?: string; fields: { message: string; suggestion: string } };
    if (failure === "upstreamUnreachable") throw errors.dashboardUnreachable(fields);
    throw failure === "unauthorized" ? errors.dashboardAuthFailed(fields) : error;
  }
}

export async function exchange<Id extends RouteId>(
  call: Call,
  id: Id,
  input: RouteInput<Id>,
  request: Request = {},
): Promise<Answer> {
  const route = description.operations.find((operation) => operation.id === id)?.route as Route;
  const { status, headers, bytes } = await transmit(call, route, input as JsonObject, request);
  const isFile = route.download !== undefined && status < 300;
  let text = isFile ? decodeURIComponent(headers.get(resultHeader) ?? "") : new TextDecoder().decode(bytes);
  // A very short one may just as well be a part of an ordinary reply.
  for (const secret of [request.token, request.secret])
    if (secret && (secret.length >= 16 || (status >= 300 && secret.length >= 6)))
      text = text.replaceAll(secret, "[hidden]");
  if (status >= 300 && status < 400) text = `It points to ${headers.get("location")}, and is not followed there.`;
  const whole = parseJson(text);
  const body = isJsonObject(whole) && isJsonObject(whole.data) ? whole.data : whole;
  return { status, body: isJsonObject(body) ? body : undefined, text, bytes };
}

export const textOf = (value: unknown): string | undefined =>
  (typeof value === "string" && value !== "") || typeof value === "number" ? String(value) : undefined;

export function countOf(value: unknown, otherwise = 0): number {
  const count = Number(textOf(value));
  return Number.isFinite(count) ? Math.trunc(count) : otherwise;
}

export function rowsOf(value: unknown): JsonObject[] {
  return Array.isArray(value) ? value.filter(isJsonObject) : [];
}

function unreadable(fault: string): Error {
  return errors.dashboardError({
    message: `The dashboard's reply ${fault}.`,
    suggestion: "Check that CMOS_DASHBOARD_URL is the dashboard's address.",
  });
}

export function required(value: unknown, name: string): string {
  const text = textOf(value);
  if (text === undefined) throw unreadable(`has no "${name}"`);
  return text;
}

export function requiredRows(value: unknown, name: string): JsonObject[] {
  if (!Array.isArray(value)) throw unreadable(`has no list "${name}"`);
  return rowsOf(value);
}

/** cmos-mcp's dashboard sends `error` as a text with a `hint` beside it, and a hub sends an object. */
function refusalOf(call: Call, { status, body, text }: Answer): Error {
  const error: JsonObject = isJsonObject(body?.error)
    ? body.error
    : { message: body?.error_description ?? body?.error ?? body?.message, suggestion: body?.hint };
  const said = preview((textOf(error.message) ?? text).replace(/\s+/g, " ").trim(), 600);
  const hint = textOf(error.suggestion);
  const fields = { message: `The dashboard answered ${status}${said ? `: ${said}` : "."}`, details: { status } };
  const hinted = { ...fields, suggestion: hint && preview(hint, 600) };
  if (error.code === "MIRROR_CONFLICT")
    return errors.mirrorConflict({ revision: countOf((error.details as JsonObject)?.revision) });
  if (status === 401) return errors.dashboardAuthFailed(fields);
  if (status === 402) return errors.dashboardUpgradeRequired({ ...fields, url: dashboardUrl(call) });
  if (status === 403) return errors.dashboardForbidden(hinted);
  return status === 404 ? errors.dashboardNotFound(hinted) : errors.dashboardError(hinted);
}

export function replyOf<Id extends RouteId>(call: Call, answer: Answer): RouteReply<Id> {
  if (answer.status >= 300) throw refusalOf(call, answer);
  if (answer.body === undefined) throw unreadable(`is not a JSON object: ${echo(answer.text)}`);
  return answer.body as RouteReply<Id>;
}

/** `agents` with its store elsewhere: each call goes through its declared route to Kynver or to a hub. */
import { dirname } from "node:path";
import {
  type CallContext,
  type Environment,
  type ErrorBody,
  isJsonObject,
  isToolError,
  type JsonObject,
  parseJson,
  ToolError,
} from "toolwright/runtime";
import { failureOf, forward, type RemoteOptions, sameHandlerForAll, send } from "toolwright/runtime/remote";
import { errors } from "../../generated/agents/errors.js";
import { description } from "../../generated/agents/server.js";
import { absolutePath, homeFolder, setting } from "../storage/home.js";
import { isInside, realPath } from "../storage/roots.js";
import type { Call } from "./call.js";
import { type Answers, answer, citedFilesHeader, encodeAnswers } from "./memory/caller-files.js";
import type { Citation } from "./memory/source-files.js";

interface Services {
  environment: Environment;
  url: string;
  key: string;
  localFolder: string | undefined;
}

const mostQuestions = 100;

function setup(environment: Environment): Services {
  const [url = "", key] = [setting(environment, "KYNVER_API_URL"), setting(environment, "KYNVER_API_KEY")];
  // Falling back to this machine's store would split the memory in two without a word.
  if (key === undefined) {
    throw errors.unauthorized({
      message: "KYNVER_API_URL is set, but KYNVER_API_KEY is not.",
      suggestion: "Set the key, or remove the URL to use this machine's store.",
    });
  }
  const folder = absolutePath(environment, setting(environment, "CLAUDE_PROJECT_DIR") ?? ".");
  // A client may start its servers in the home folder or at the top, and what lies there is no project's.
  const isProject = dirname(folder) !== folder && !isInside(realPath(folder), realPath(homeFolder(environment)));
  return { environment, url, key, localFolder: isProject ? folder : undefined };
}

/** Kynver's errors have no published shape, so only their status speaks. */
function explain(status: number, text: string): ErrorBody | undefined {
  const message = `The API answered ${status}: ${text.replace(/\s+/g, " ").slice(0, 500)}`;
  if (status === 404)
    return { code: "NOT_FOUND", message, suggestion: "Check the slug and the id. The API may also lack this route." };
  return status === 400 || status === 422
    ? { code: "INVALID_ARGUMENT", message, suggestion: "Correct the call." }
    : undefined;
}

function remoteFor({ url, key, environment, caller }: Services & CallContext): RemoteOptions {
  const [userId, secret] = [caller.peer?.header("x-user-id"), setting(environment, "KYNVER_SERVICE_SECRET")];
  const onBehalf = userId && secret ? { "x-user-id": userId, "x-service-secret": secret } : undefined;
  return { url, headers: { authorization: `Bearer ${key}`, ...onBehalf }, explain };
}

async function chooseWorkspace(
  given: unknown,
  context: Services & CallContext,
  remote: RemoteOptions,
): Promise<Pick<Call, "slug" | "resolvedBy">> {
  if (typeof given === "string") return { slug: given, resolvedBy: "argument" };
  const configured = setting(context.environment, "KYNVER_AGENT_OS_SLUG");
  if (configured) return { slug: configured, resolvedBy: "environment" };
  const response = await send({ method: "GET", path: "/api/agent-os", headers: {} }, true, {
    ...remote,
    signal: context.signal,
  });
  // After any other failure, a guess could write to the wrong workspace.
  if (response.status >= 300 && response.status !== 404)
    throw new ToolError(failureOf(description, response, remote).body.error as ErrorBody);
  const account = parseJson(new TextDecoder().decode(response.bytes));
  const slug = isJsonObject(account) ? (account.primarySlug ?? account.slug) : undefined;
  return typeof slug === "string" && slug !== ""
    ? { slug, resolvedBy: "primary" }
    : { slug: "ghost", resolvedBy: "default" };
}

async function forwardAnswering(
  input: JsonObject,
  context: Services & CallContext,
  remote: RemoteOptions,
): Promise<JsonObject> {
  const { localFolder } = context;
  const answers: Answers = {};
  for (let questions = 0; ; questions++) {
    const headers = { ...remote.headers, ...(localFolder && { [citedFilesHeader]: encodeAnswers(answers) }) };
    try {
      return await forward(description, input, context, { ...remote, headers });
    } catch (error) {
      if (!localFolder || !isToolError(error, "CITED_FILES_NEEDED") || questions === mostQuestions) throw error;
      Object.assign(answers, answer(localFolder, error.body.details?.citations as Citation[]));
    }
  }
}

async function proxyCall(input: JsonObject, context: Services & CallContext): Promise<JsonObject> {
  const { route, idempotent } = context.operation;
  const remote = remoteFor(context);
  const chosen = route?.fields.slug?.in === "path" ? await chooseWorkspace(input.slug, context, remote) : undefined;
  const operation = { ...context.operation, idempotent: idempotent || input.idempotencyKey !== undefined };
  const result = await forwardAnswering({ ...input, slug: chosen?.slug }, { ...context, operation }, remote);
  // The other side always gets the slug as an argument.
  if (isJsonObject(result.workspace) && "resolvedBy" in result.workspace)
    result.workspace.resolvedBy = chosen?.resolvedBy;
  return result;
}

export default { setup, handlers: sameHandlerForAll<Services>(description, proxyCall) };

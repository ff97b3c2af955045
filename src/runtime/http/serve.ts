import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import type { Dispatcher, Origin } from "../dispatch.js";
import { CallFailure, UsageError } from "../errors.js";
import type { Mounted } from "../mcp/mounted.js";
import type { Peer } from "../server.js";
import { type App, createApp, isLoopback, parsePublicUrl } from "./app.js";
import { listen, parsePort, stopOnSignal } from "./listen.js";
import { mountMcp, mountSse } from "./mcp.js";
import { mountOpenApi } from "./openapi.js";
import { mountRoutes } from "./routes.js";

export interface HttpFlags {
  port?: string;
  host?: string;
  publicUrl?: string;
  auth: boolean;
}

interface HttpServeOptions {
  name: string;
  version: string;
  dispatchers: Dispatcher[];
  mounted: Mounted[];
  flags: HttpFlags;
}

const defaultPort = 3100;
const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

/** The credential of an `Authorization: Bearer` header. */
export function bearerToken(peer: Peer): string | undefined {
  return /^Bearer +(\S+) *$/i.exec(peer.header("authorization") ?? "")?.[1];
}

function requireToken(app: App, token: string): void {
  const expected = digest(token);
  app.use((context, next) => {
    if (timingSafeEqual(digest(bearerToken(context.var.peer) ?? ""), expected)) return next();
    throw new CallFailure("unauthorized", {
      message: "The bearer token is missing or wrong.",
      suggestion:
        'Send "Authorization: Bearer" with TOOLWRIGHT_TOKEN, or with the token that the server showed at its start.',
    });
  });
}

/** `serve --http`. */
export async function serveOverHttp({ name, version, dispatchers, mounted, flags }: HttpServeOptions): Promise<void> {
  const variable = (key: string | undefined): string | undefined => (key && process.env[key]?.trim()) || undefined;
  const defaults = dispatchers.find(({ description }) => description.listen)?.description.listen ?? {};
  const host = flags.host ?? variable(defaults.hostVariable) ?? "127.0.0.1";
  const port = parsePort(flags.port ?? variable(defaults.portVariable) ?? defaults.port ?? defaultPort);
  const publicUrl = flags.publicUrl === undefined ? undefined : parsePublicUrl(flags.publicUrl);
  if (!flags.auth && !(isLoopback(host) && isLoopback(publicUrl?.hostname ?? host)))
    throw new UsageError(`--no-auth is allowed on a loopback address only, and ${publicUrl?.host ?? host} is not one`);
  const first = dispatchers[0] as Dispatcher;
  const ownRules = (await Promise.all(dispatchers.map((each) => each.authenticates()))).includes(true);
  if (ownRules && dispatchers.length > 1)
    throw new UsageError("one of these servers authenticates its callers by itself; serve it separately");
  const chosen = variable("TOOLWRIGHT_TOKEN");
  if (chosen && /[^!-~]/.test(chosen))
    throw new UsageError("TOOLWRIGHT_TOKEN may hold only ASCII letters, digits and signs");
  const token = flags.auth && !ownRules ? (chosen ?? randomBytes(24).toString("base64url")) : undefined;

  const app = createApp({ dispatcher: first, host, publicUrl });
  if (token) requireToken(app, token);
  const authenticate = async (peer: Peer): Promise<Origin> => (ownRules ? first.authenticate(peer) : { peer });
  const mcp = { name, version, mounted, authenticate };
  const unmounts = [mountMcp(app, mcp), mountSse(app, mcp)];
  mountOpenApi(app, dispatchers);
  for (const dispatcher of dispatchers) mountRoutes(app, dispatcher);

  const listener = await listen(app, { host, port });
  stopOnSignal(async () => {
    const closed = listener.close();
    // Calls under way get a moment to answer before their streams end.
    await Promise.race([closed, new Promise((resolve) => setTimeout(resolve, 1000))]);
    await Promise.all([closed, ...unmounts.map((unmount) => unmount())]);
    await Promise.allSettled(dispatchers.map((dispatcher) => dispatcher.close()));
  });
  const shown = token && !chosen ? `\nToken: ${token}\nSet TOOLWRIGHT_TOKEN to keep one across starts.` : "";
  console.error(`${name} is listening on ${listener.url}/mcp${shown}`);
}

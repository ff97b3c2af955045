import { isIP } from "node:net";
import { hostname } from "node:os";
import type { HttpBindings } from "@hono/node-server";
import { type Context, Hono } from "hono";
import type { Dispatcher } from "../dispatch.js";
import { CallFailure, echo, UsageError } from "../errors.js";
import type { Peer } from "../server.js";
import { respond } from "./respond.js";
import { Transfers } from "./transfers.js";

export interface AppEnv {
  Bindings: HttpBindings;
  Variables: { peer: Peer; transfers: Transfers };
}
export type App = Hono<AppEnv>;
export type AppContext = Context<AppEnv>;

export interface AppOptions {
  /** The server whose codes are given to requests that reach no operation. */
  dispatcher: Dispatcher;
  /** The name that it listens on. */
  host?: string;
  /** The address that clients use, where a reverse proxy stands in front. */
  publicUrl?: URL;
  /** Whether the last entry of `X-Forwarded-For` is the client's address. */
  trustProxy?: boolean;
  /** Told of each request once it has its answer, for a log. */
  onResponse?: (context: AppContext, milliseconds: number) => void;
}

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|::1|\[::1\])$/i.test(host);
}

export function parsePublicUrl(given: string): URL {
  const url = URL.parse(given);
  if (url !== null && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url;
  throw new UsageError(`--public-url must be an http or https address with no path, such as https://tools.example.com`);
}

/** Why a request may come from a web page that has no business here, if it may. */
function objection(peer: Peer, names: Set<string | undefined>, publicUrl: URL | undefined): string | undefined {
  const host = (peer.header("host") ?? "").toLowerCase();
  const name = host.replace(/:\d*$/, "").replace(/^\[|\]$/g, "");
  // A page can point a name of its own at this machine, but not an address.
  if (!names.has(name) && !isIP(name)) return `The Host "${echo(host)}" is not one of this server's names.`;
  const origin = peer.header("origin");
  if (origin === undefined || origin === (publicUrl?.origin ?? `http://${host}`)) return undefined;
  const page = URL.parse(origin);
  const isSameLoopback = page && isLoopback(page.hostname) && isLoopback(name) && host.endsWith(`:${page.port}`);
  return isSameLoopback && !publicUrl ? undefined : `Pages from "${echo(origin)}" may not call this server.`;
}

/** Some proxies add the port, which would make each connection a client of its own. */
function forwardedAddress(list = ""): string {
  const last = list.slice(list.lastIndexOf(",") + 1).trim();
  return last.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
}

/** A hono app that checks Host and Origin, and answers every failure in the one shape. */
export function createApp({ dispatcher, host, publicUrl, trustProxy, onResponse }: AppOptions): App {
  const own = publicUrl ? [publicUrl.hostname] : host === undefined || isLoopback(host) ? [] : [host, hostname()];
  const names = new Set(["localhost", ...own.map((name) => name.toLowerCase())]);
  const transfers = new Transfers();
  const app: App = new Hono();
  app.use(async (context, next) => {
    const started = performance.now();
    const { headers, socket } = context.env.incoming;
    const header = (name: string): string | undefined => headers[name.toLowerCase()]?.toString();
    const forwarded = trustProxy ? forwardedAddress(header("x-forwarded-for")) : undefined;
    const peer = { header, address: forwarded || (socket.remoteAddress ?? "") };
    context.set("peer", peer);
    context.set("transfers", transfers);
    const message = objection(peer, names, publicUrl);
    if (message === undefined) await next();
    else {
      const suggestion = "Use the address that the server printed, or start it with --public-url.";
      context.res = respond(dispatcher, dispatcher.refuse(new CallFailure("notAllowed", { message, suggestion })));
    }
    onResponse?.(context, performance.now() - started);
  });
  app.notFound(({ req }) => {
    const message = `There is no route ${req.method} ${echo(req.path)}.`;
    const suggestion = "MCP is at /mcp, and /openapi.json lists the routes.";
    return respond(dispatcher, dispatcher.refuse(new CallFailure("unknownRoute", { message, suggestion })));
  });
  app.onError((error) => respond(dispatcher, dispatcher.refuse(error)));
  return app;
}

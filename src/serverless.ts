/** `toolwright/serverless`: MCP for hosts that run only a fetch handler. */
import { type FetchHandler, forwardingHandler } from "toolwright/runtime/fetch";
import { program, type ServerName } from "../generated/program.js";

export interface HandlerOptions {
  server: Exclude<ServerName, "hub">;
  /** The address of a hub, or of `serve --http`. Without it the tools are listed, and a call gives `UPSTREAM_UNREACHABLE`. */
  upstream?: string | URL;
}

/** Lists tools with no credential, and forwards each call with the caller's `Authorization` header. */
export function createHandler({ server, upstream }: HandlerOptions): FetchHandler {
  const names = Object.entries(program.servers).flatMap(([name, { hasTools }]) => (hasTools ? name : []));
  if (!names.includes(server)) throw new TypeError(`"server" must be one of ${names.join(", ")}, not "${server}".`);
  let handler: FetchHandler | undefined;
  return async (request) => {
    handler ??= forwardingHandler((await program.servers[server].describe()).description, upstream?.toString());
    return handler(request);
  };
}

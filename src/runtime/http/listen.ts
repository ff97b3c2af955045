import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { UsageError } from "../errors.js";
import type { App } from "./app.js";

export interface Listener {
  /** Such as `http://127.0.0.1:3100`. */
  url: string;
  /** Takes no more requests, and waits a few seconds for those that it has. */
  close: () => Promise<void>;
}

const graceMs = 5000;

export function parsePort(given: string | number): number {
  if (/^\d+$/.test(String(given)) && Number(given) <= 65_535) return Number(given);
  throw new UsageError(`the port must be a number from 0 to 65535, not "${given}"`);
}

export async function listen(app: App, { host, port }: { host: string; port: number }): Promise<Listener> {
  const server = createServer(getRequestListener(app.fetch));
  // Longer than a reverse proxy keeps an idle connection, so that it never sends on one that is closing.
  server.keepAliveTimeout = 75_000;
  await new Promise<void>((resolve, reject) => {
    server.once("error", ({ code, message }: NodeJS.ErrnoException) => {
      const cause = code === "EADDRINUSE" ? "the port is in use. Choose another with --port" : message;
      reject(new UsageError(`cannot listen on ${host}:${port}: ${cause}`));
    });
    server.listen(port, host, resolve);
  });
  const close = async (): Promise<void> => {
    const idle = setInterval(() => server.closeIdleConnections(), 20);
    const overdue = setTimeout(() => server.closeAllConnections(), graceMs);
    await new Promise((resolve) => server.close(resolve));
    clearInterval(idle);
    clearTimeout(overdue);
  };
  return { url: `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`, close };
}

/** Ends the process with 0 once `stop` has run, on SIGTERM or Ctrl+C. A second signal ends it at once. */
export function stopOnSignal(stop: () => Promise<unknown>): void {
  for (const signal of ["SIGTERM", "SIGINT"]) process.once(signal, () => stop().then(() => process.exit(0)));
}

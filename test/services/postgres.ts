import { execFile, execFileSync } from "node:child_process";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

async function freePort(): Promise<number> {
  const listener = createServer();
  await new Promise<void>((resolve) => listener.listen(0, "127.0.0.1", resolve));
  const { port } = listener.address() as AddressInfo;
  await new Promise((resolve) => listener.close(resolve));
  return port;
}

export interface Postgres {
  url: string;
  /** Ends it with no warning, as a crash would, and starts it again. */
  crash: () => Promise<unknown>;
  stop: () => Promise<void>;
}

/** Starts a PostgreSQL server of the caller's own, from the programs that `pg_config` points to. */
export async function startPostgres(): Promise<Postgres> {
  const programs = execFileSync("pg_config", ["--bindir"], { encoding: "utf8" }).trim();
  const folder = mkdtempSync(join(tmpdir(), "toolwright-postgres-"));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program: string, ...args: string[]): Promise<unknown> =>
    promisify(execFile)(join(programs, program), ["-D", join(folder, "data"), ...args], { cwd: folder, ...user });
  const port = await freePort();
  const settings = ["--wait", "--log", join(folder, "log"), "-o", `-p ${port} -h 127.0.0.1 -k ${folder}`];
  await run("initdb", "--auth=trust", "--username=test", "--encoding=UTF8", "--no-locale", "--no-sync");
  await run("pg_ctl", "start", ...settings);
  return {
    url: `postgres://test@127.0.0.1:${port}/postgres`,
    crash: () => run("pg_ctl", "restart", "--mode=immediate", ...settings),
    stop: () => run("pg_ctl", "stop", "--mode=immediate").then(() => rmSync(folder, { recursive: true, force: true })),
  };
}

export default async function setup(project: { provide(key: string, value: string): void }): Promise<Postgres["stop"]> {
  const { url, stop } = await startPostgres();
  project.provide("postgresUrl", url);
  return stop;
}

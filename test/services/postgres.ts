import { execFileSync } from "node:child_process";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

async function freePort() {
  const listener = createServer();
  await new Promise((resolve) => listener.listen(0, "127.0.0.1", resolve));
  const { port } = listener.address();
  await new Promise((resolve) => listener.close(resolve));
  return port;
}

/** Starts a PostgreSQL server of the tests' own, from the programs that `pg_config` points to. */
export default async function setup({ provide }) {
  const programs = execFileSync("pg_config", ["--bindir"], { encoding: "utf8" }).trim();
  const folder = mkdtempSync(join(tmpdir(), "toolwright-postgres-"));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) =>
    execFileSync(join(programs, program), ["-D", join(folder, "data"), ...args], {
      cwd: folder,
      stdio: "pipe",
      ...user,
    });
  const port = await freePort();
  run("initdb", "--auth=trust", "--username=test", "--encoding=UTF8", "--no-locale", "--no-sync");
  run("pg_ctl", "start", "--wait", "--log", join(folder, "log"), "-o", `-p ${port} -h 127.0.0.1 -k ${folder}`);
  provide("postgresUrl", `postgres://test@127.0.0.1:${port}/postgres`);
  return () => {
    run("pg_ctl", "stop", "--mode=immediate");
    rmSync(folder, { recursive: true, force: true });
  };
}

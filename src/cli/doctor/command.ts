import type { Environment } from "toolwright/runtime";
import { ownScript } from "../install/launch.js";
import { type Check, type Setup, skipped } from "./check.js";
import { checkNativeModule, checkNodeVersion, checkPackages } from "./installation.js";

/** Each part is loaded only once what it needs is known to work. */
async function examine(environment: Environment): Promise<Check[]> {
  const checks: Check[] = [
    { area: "node", subject: "Node", ...checkNodeVersion(process.versions.node) },
    { area: "native", subject: "packages", ...checkPackages() },
  ];
  const notYet = (area: Check["area"], subject: string): Check => ({
    area,
    subject,
    ...skipped("They cannot be checked yet.", "Mend the faults above, and run doctor again."),
  });
  if (checks.some(({ status }) => status === "fault")) return [...checks, notYet("store", "stores, clients and hubs")];
  const native = checkNativeModule(process.execPath, ownScript());
  checks.push({ area: "native", subject: "better-sqlite3", ...native });
  const hasSqlite = native.status === "ok";
  if (!hasSqlite && !(await import("better-sqlite3").catch(() => undefined)))
    return [...checks, notYet("store", "stores, clients and hubs")];

  const root = (await import("../install/scope.js")).currentProject(environment);
  const entries = await (await import("./entries.js")).checkEntries(environment, root);
  const setups: Setup[] = [{ ...environment, root, source: "this shell" }, ...entries.setups];
  if (hasSqlite) {
    checks.push(...(await import("./stores.js")).checkStores(setups));
    checks.push(...(await (await import("./postgres.js")).checkPostgres(setups)));
    checks.push(...(await import("./game.js")).checkGame(setups, entries.servingGame));
  } else checks.push(notYet("store", "stores and the game"));
  return [...checks, ...entries.checks, ...(await (await import("./hub.js")).checkHubs(setups, hasSqlite))];
}

function linesOf({ status, subject, message, fix }: Check): string[] {
  const lines = [`${(status === "fault" ? "FAULT" : status).padEnd(8)}${subject}: ${message}`];
  // Names come from files, which must not be able to steer the terminal.
  return [...lines, ...(fix ? [`        Fix: ${fix}`] : [])].map((line) => line.replace(/\p{Cc}/gu, " "));
}

export async function runDoctor(environment: Environment, json: boolean): Promise<void> {
  const checks = await examine(environment);
  const faults = checks.filter(({ status }) => status === "fault").length;
  const verdict = faults === 0 ? "No faults." : `${faults} ${faults === 1 ? "fault" : "faults"}.`;
  console.log(
    json ? JSON.stringify({ ok: faults === 0, checks }) : [...checks.flatMap(linesOf), "", verdict].join("\n"),
  );
  if (faults > 0) process.exitCode = 1;
}

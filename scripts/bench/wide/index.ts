/** Every operation of the manifests, through each of its interfaces, on a small store and on a large one. */
import { readFileSync } from "node:fs";
import type { ServerName } from "../../../generated/program.js";
import { median, printTable, verdict } from "../measure.js";
import { interfaceNames, openInterfaces } from "./interfaces.js";
import { type Cost, measureOperation } from "./measure-operation.js";
import type { Operation, Subject } from "./world.js";

const subjects: Record<ServerName, () => Promise<{ subject: Subject }>> = {
  projects: () => import("./projects.js"),
  agents: () => import("./agents.js"),
  knowledge: () => import("./knowledge.js"),
  game: () => import("./game.js"),
  hub: () => import("./hub.js"),
};

const smallShare = 0.01;
const rounds = 5;
const limits = { ms: 50, bytes: 10_000 };

interface Row extends Cost {
  id: string;
  exemption?: string;
  worstMs: number;
  growth: number;
}

/** The command line starts a process for each call, so it counts only where it is the sole interface. */
function worstOf({ ms: { cli, ...warm } }: Cost): number {
  return Math.max(...(Object.keys(warm).length > 0 ? Object.values(warm) : [cli as number]));
}

async function costsAt(
  server: ServerName,
  subject: Subject,
  scale: number,
  chosen: RegExp,
): Promise<Map<Operation["id"], Cost>> {
  const { operations, $defs = {} } = manifestOf(server);
  const world = await subject.fill(scale);
  const { callers, close } = await openInterfaces(server, world);
  const costs = new Map<string, Cost>();
  // Reads come first, so that they see the store as it was filled.
  const inOrder = ["read", "write", "destructive"].flatMap((effect) =>
    operations.filter((each) => each.effect === effect),
  );
  for (const operation of inOrder.filter(({ id }) => chosen.test(id))) {
    const isJob = subject.exemption(operation) !== undefined;
    await measureOperation(operation, world, callers, $defs, isJob ? 1 : rounds).then(
      (cost) => costs.set(operation.id, cost),
      (error: Error) => {
        console.error(`FAILED: ${server} ${operation.id} at scale ${scale}: ${error.message.slice(0, 400)}`);
        process.exitCode = 1;
      },
    );
  }
  await close();
  await world.close();
  return costs;
}

function manifestOf(server: ServerName): { operations: Operation[]; $defs?: Parameters<typeof measureOperation>[3] } {
  return JSON.parse(readFileSync(`generated/${server}/manifest.json`, "utf8"));
}

function report(server: string, holds: string, rows: Row[]): void {
  const ranked = (among: Row[], by: (row: Row) => number): Row[] => among.toSorted((a, b) => by(b) - by(a));
  printTable(
    `${server}: ${holds}; ms, slowest first`,
    ["Operation", "Slowest form", "In process", "stdio", "HTTP", "Command", "Growth", "Reply bytes", "Not interactive"],
    ranked(rows, (row) => row.worstMs).map((row) => [
      ...[row.id, row.slowestForm, ...interfaceNames.map((name) => row.ms[name] ?? "")],
      ...[row.growth, row.bytes, row.exemption ?? ""],
    ]),
  );
  const interactive = rows.filter(({ exemption, ms }) => !exemption && (ms.client ?? ms.http) !== undefined);
  const leaders = (among: Row[], by: (row: Row) => number, digits: number): string =>
    ranked(among, by)
      .slice(0, 5)
      .map((row) => `${row.id} ${by(row).toFixed(digits)}`)
      .join(", ");
  const most = (among: Row[], by: (row: Row) => number): number => Math.max(0, ...among.map(by));
  const medians = interfaceNames
    .filter((name) => interactive.some(({ ms }) => ms[name]))
    .map((name) => `${name} ${median(interactive.flatMap(({ ms }) => ms[name] ?? [])).toFixed(1)}`);
  console.log(`
${rows.length} operations, ${interactive.length} interactive. Median ms: ${medians.join(", ")}
Slowest: ${verdict(
    most(interactive, (row) => row.worstMs),
    "at most",
    limits.ms,
    " ms",
    1,
  )}: ${leaders(interactive, (row) => row.worstMs, 1)}
Most growth over ${1 / smallShare} times the data: ${leaders(interactive, (row) => row.growth, 1)}
Longest reply: ${verdict(
    most(rows, (row) => row.bytes),
    "at most",
    limits.bytes,
    " bytes",
    0,
  )}: ${leaders(rows, (row) => row.bytes, 0)}`);
}

/** The arguments are a server or `all`, the large store's scale, and a pattern for the operations' ids. */
export async function run([only = "all", givenScale = "1", pattern = ""]: string[]): Promise<void> {
  const [scale, chosen] = [Number(givenScale), new RegExp(pattern)];
  for (const server of Object.keys(subjects).filter((name) => ["all", name].includes(only)) as ServerName[]) {
    const { subject } = await subjects[server]();
    const small = await costsAt(server, subject, scale * smallShare, chosen);
    const large = await costsAt(server, subject, scale, chosen);
    const rows = manifestOf(server).operations.flatMap((operation) => {
      const [before, cost] = [small.get(operation.id), large.get(operation.id)];
      if (!before || !cost) return [];
      const growth = (Object.values(cost.ms)[0] as number) / (Object.values(before.ms)[0] as number);
      return { ...cost, id: operation.id, exemption: subject.exemption(operation), worstMs: worstOf(cost), growth };
    });
    report(server, scale === 1 ? subject.holds : `${scale} of ${subject.holds}`, rows);
  }
}

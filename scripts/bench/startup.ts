/** Start-up, idle memory, a command line read, and generation. */
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tools } from "../../generated/projects/tools.js";
import { binary, Connection, minimalEnv, scratch } from "./driver.js";
import { installPeers, memoryServer, peerServer } from "./install-peers.js";
import { interleaved, median, printTable, timed, verdict } from "./measure.js";

const rounds = 25;

async function start(args: string[]): Promise<{ ms: number; mib: number }> {
  const began = performance.now();
  const connection = await new Connection(args).shakeHands();
  const listed = await connection.request<{ tools: unknown[] }>("tools/list");
  const ms = performance.now() - began;
  if (listed.tools.length === 0) throw new Error(`${args[0]} listed no tools`);
  const mib = connection.residentMiB();
  await connection.close();
  return { ms, mib };
}

async function servers(): Promise<void> {
  const toolList = join(scratch, "tools.json");
  writeFileSync(toolList, JSON.stringify(tools));
  const peers: [name: string, args: string[], target: number][] = [
    ["SDK 1 McpServer + zod", [peerServer("sdk1"), toolList], 3],
    ["SDK 2 McpServer + zod", [peerServer("sdk2"), toolList], 3],
    ["fastmcp + zod", [peerServer("fastmcp"), toolList], 3],
    ["tmcp + valibot", [peerServer("tmcp"), toolList], 1.3],
    ["server-memory", [memoryServer], 3],
  ];
  const contestants = Object.fromEntries(peers.map(([name, args]) => [name, () => start(args)]));
  const samples: Record<string, { ms: number; mib: number }[]> = await interleaved(rounds, {
    ours: () => start([binary, "serve", "projects"]),
    ...contestants,
  });
  const of = (name: string, figure: "ms" | "mib"): number =>
    median((samples[name] ?? []).map((sample) => sample[figure]));
  printTable(
    `Spawn to tools/list, ${tools.length} tools, median of ${rounds}`,
    ["Server", "Start ms", "Idle MiB", "Its start / ours"],
    [
      ["toolwright serve projects", of("ours", "ms"), of("ours", "mib"), ""],
      ...peers.map(([name, , target]) => [
        name,
        of(name, "ms"),
        of(name, "mib"),
        verdict(of(name, "ms") / of("ours", "ms"), "at least", target),
      ]),
    ],
  );
  console.log(
    `\nOur idle memory / server-memory's: ${verdict(of("ours", "mib") / of("server-memory", "mib"), "at most", 0.8)}`,
  );
}

async function commands(): Promise<void> {
  const project = join(scratch, "command-line");
  mkdirSync(project);
  const node = (...args: string[]): Promise<number> =>
    timed(() => execFileSync(process.execPath, args, { env: minimalEnv, cwd: project, stdio: "pipe" }));
  await node(binary, "projects", "project", "init", ".");
  await node(binary, "projects", "sprint", "add", "sprint-1", "First");
  for (let number = 1; number <= 10; number++)
    await node(binary, "projects", "mission", "add", `m${number}`, "A mission", "--sprint-id", "sprint-1");
  const { bare, read } = await interleaved(rounds, {
    bare: () => node("-e", "0"),
    read: () => node(binary, "projects", "mission", "list", "--json"),
  });

  for (const source of ["manifests", "package.json"]) cpSync(source, join(project, source), { recursive: true });
  const generate = (): Promise<number> => {
    rmSync(join(project, "generated"), { recursive: true, force: true });
    return node(binary, "generate");
  };
  const generation = median((await interleaved(3, { generate })).generate);
  printTable(
    "Commands, whole process",
    ["Command", "ms", "Target"],
    [
      ["node -e 0", median(bare), ""],
      ["toolwright projects mission list", median(read), verdict(median(read) / median(bare), "at most", 2.5)],
      ["toolwright generate, from nothing", generation, verdict(generation / 1000, "at most", 5, " s")],
    ],
  );
}

export async function run(): Promise<void> {
  installPeers();
  await servers();
  await commands();
}

/** Whether memory stays flat over a long life: each server over stdio, and the hub over HTTP. Needs POSIX signals. */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as delay } from "node:timers/promises";
import { startStandIn } from "../../src/game/sandbox/game.js";
import { binary, Connection, minimalEnv, scratch } from "./driver.js";
import { printTable, seededRandom, verdict } from "./measure.js";
import { wordSource } from "./words.js";

const random = seededRandom(11);
const words = wordSource(random);
const workers = 8;
/** A leak of 20 bytes a call would be about this much. */
const allowedGrowthMiB = 4;

const probePath = join(scratch, "probe.cjs");
const samplePath = join(scratch, "sample.json");
const probe = `const write = () => require("node:fs").writeFileSync(${JSON.stringify(samplePath)},
  JSON.stringify({ pid: process.pid, ...process.memoryUsage() }));
process.on("SIGUSR2", () => { gc(); setTimeout(() => { gc(); write(); }, 50); });
write();`;
const probed = (...args: string[]): string[] => ["--expose-gc", "--require", probePath, binary, ...args];

interface Sample {
  pid: number;
  rss: number;
  heapUsed: number;
  external: number;
}

/** Of the process that was started last, after a full collection. */
async function sample(): Promise<Sample> {
  const { pid }: Sample = JSON.parse(readFileSync(samplePath, "utf8"));
  writeFileSync(samplePath, "");
  process.kill(pid, "SIGUSR2");
  while (!readFileSync(samplePath, "utf8").endsWith("}")) await delay(20);
  return JSON.parse(readFileSync(samplePath, "utf8"));
}

/** The members of replies that later calls need. */
type Reply = Record<"id" | "leaseToken" | "request_id", string> & { items: { canonical_ids: string[] }[] };
type Send = (target: string, input?: object) => Promise<Reply>;

interface Workload {
  /** A piece of work as an agent would do it. `round` is never the same twice, and neither are ids and queries. */
  play: (round: number) => Promise<unknown>;
  close: () => Promise<unknown>;
}

let calls = 0;

async function overStdio(
  server: string,
  cwd?: string,
): Promise<{ call: Send; refused: Send; close: () => Promise<void> }> {
  const connection = await new Connection(probed("serve", server), {}, cwd).shakeHands();
  const call: Send = async (tool, input = {}) => {
    calls++;
    return JSON.parse(await connection.call(tool, input));
  };
  return { call, refused: (tool, input) => call(tool, input).catch((error) => error), close: () => connection.close() };
}

function newFolder(name: string): string {
  mkdirSync(join(scratch, name, ".git"), { recursive: true });
  return join(scratch, name);
}

async function projects(): Promise<Workload> {
  const root = newFolder("project");
  const { call, refused, close } = await overStdio("projects", root);
  await call("cmos_project", { action: "init", projectRoot: root });
  const play = async (round: number): Promise<void> => {
    const [sprintId, missionId] = [`sprint-${round - (round % 50)}`, `m${round}`];
    if (round % 50 === 0) await call("cmos_sprint", { action: "add", sprintId, title: words(3) });
    await call("cmos_mission", { action: "add", sprintId, missionId, name: words(5) });
    await call("cmos_mission_transition", { action: "start", missionId });
    await call("cmos_session", { action: "capture", category: "decision", content: words(18), missionId });
    for (let look = 0; look < 6; look++) {
      await call("cmos_mission", { action: "show", missionId });
      await call("cmos_mission", { action: "list", sprintId });
      await call("cmos_decisions", { action: "list", sprintId });
      await refused("cmos_mission", { action: "show", missionId: words(2) });
    }
    await call("cmos_context", { action: "search", query: words(3) });
    await call("cmos_mission", { action: "status" });
    await call("cmos_mission_transition", { action: "complete", missionId });
    if (round % 10 === 0) await call("cmos_agent_onboard");
    if (round % 10 === 5) await refused("cmos_session", { action: "complete", summary: words(12) });
  };
  return { play, close };
}

async function agents(): Promise<Workload> {
  const { call, refused, close } = await overStdio("agents");
  const play = async (round: number): Promise<void> => {
    await call("agent_os_write_memory", { content: words(18), key: `note-${round}` });
    await call("agent_os_task_create", { title: words(6), description: words(30) });
    const { id: taskId, leaseToken } = await call("agent_os_task_claim", { owner: `worker-${round}` });
    for (let look = 0; look < 4; look++) {
      await call("agent_os_task_get", { taskId });
      await call("agent_os_task_list", { status: "ready" });
      await refused("agent_os_plan_get", { planId: words(2) });
    }
    await call("agent_os_search_memory", { query: words(4) });
    await call("agent_os_task_close", { taskId, leaseToken, summary: words(10) });
    if (round % 10 === 0) await call("agent_os_get_context");
  };
  return { play, close };
}

async function knowledge(): Promise<Workload> {
  const root = newFolder("code");
  const save = (number: number): void => {
    const name = words(3).replaceAll(" ", "_");
    const source = `/** ${words(20)} */\nexport function ${name}() {\n  return "${words(30)}";\n}\n`;
    writeFileSync(join(root, `part${number % 200}.ts`), source);
  };
  for (let number = 0; number < 200; number++) save(number);
  const { call, refused, close } = await overStdio("knowledge", root);
  const play = async (round: number): Promise<void> => {
    save(round);
    for (let look = 0; look < 3; look++) {
      const { items } = await call("discover", { query: words(3), limit: 3 });
      if (items[0]) await refused("interpret", { items: [items[0].canonical_ids] });
      await call("check_project_status");
      await refused("interpret", { items: [[words(1)]] });
    }
    await call("search", { query: words(4), window: `window-${round}` });
    await call("entities", { q: words(1) });
    if (round % 100 === 0) await call("ingest", { text: words(60) });
  };
  return { play, close };
}

async function game(): Promise<Workload> {
  const standIn = await startStandIn({ gameRoot: join(scratch, "game") });
  const { call, refused, close } = await overStdio("game");
  await call("cmo_bridge_prepare", { game_root: standIn.gameRoot });
  standIn.run(20);
  await call("cmo_bridge_status");
  const side_guid = await standIn.guid("Blue");
  const point = { side_guid, name: "Station", latitude: 30, longitude: 20, wait_seconds: 30 };
  const { result } = (await call("cmo_reference_point_add", point)) as unknown as { result: { guid: string } };
  const play = async (round: number): Promise<void> => {
    const change = { side_guid, reference_point_guid: result.guid, name: words(2), wait_seconds: 0 };
    const { request_id } = await call("cmo_reference_point_update", change);
    await call(round % 10 === 0 ? "cmo_situation_get" : "cmo_scenario_get");
    await call("cmo_request_wait", { request_id });
    for (let look = 0; look < 12; look++) {
      await call("cmo_request_get", { request_id });
      await call("cmo_queue_status");
      await refused("cmo_unit_get", { [words(1)]: round });
    }
  };
  return { play, close: () => close().then(() => standIn.close()) };
}

async function hub(): Promise<Workload> {
  const add = [binary, "hub", "user", "add", "bench", "--json"];
  const { key } = JSON.parse(execFileSync(process.execPath, add, { env: minimalEnv, encoding: "utf8" }));
  const child = spawn(process.execPath, probed("hub", "--port", "0"), { env: minimalEnv, stdio: "pipe" });
  process.once("exit", () => child.kill());
  const { url } = JSON.parse((await once(createInterface({ input: child.stderr }), "line"))[0]);
  const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  const send = async (status: number, path: string, input?: object, token: string = key): Promise<string> => {
    calls++;
    const request = { method: input ? "POST" : "GET", body: JSON.stringify(input) };
    const response = await fetch(url + path, { ...request, headers: { ...headers, authorization: `Bearer ${token}` } });
    const text = await response.text();
    if (Math.floor(response.status / 100) !== Math.floor(status / 100)) throw new Error(`${path}: ${text}`);
    return text;
  };
  const team = "/api/agent-os/team";
  const play = async (round: number): Promise<void> => {
    await send(200, `${team}/memory`, { content: words(18) });
    const { id } = JSON.parse(await send(200, `${team}/tasks`, { title: words(6) }));
    for (let look = 0; look < 4; look++) {
      await send(200, `${team}/tasks/${id}`);
      await send(200, "/api/messages");
    }
    await send(200, `${team}/memory?q=${encodeURIComponent(words(3))}`);
    const params = { name: "agent_os_task_get", arguments: { slug: "team", taskId: id } };
    await send(200, "/mcp", { jsonrpc: "2.0", id: round, method: "tools/call", params });
    await send(200, "/healthz");
    await send(404, `${team}/tasks/none-${round}`);
    await send(401, "/api/account", undefined, `wrong-${round}`);
  };
  return { play, close: () => Promise.all([once(child, "close"), child.kill()]) };
}

/** The arguments are the number of calls, and the servers to measure. */
export async function run([givenCalls = "200000", ...only]: string[]): Promise<void> {
  writeFileSync(probePath, probe);
  const total = Number(givenCalls);
  const rows: (string | number)[][] = [];
  for (const [name, start] of Object.entries({ projects, agents, knowledge, game, hub })) {
    if (only.length > 0 && !only.includes(name)) continue;
    const { play, close } = await start();
    await play(0);
    let round = 1;
    const samples: Sample[] = [];
    calls = 0;
    for (const share of [0.1, 0.5, 1]) {
      const work = async (): Promise<void> => {
        while (calls < total * share) await play(round++);
      };
      await Promise.all(Array.from({ length: workers }, work));
      samples.push(await sample());
    }
    await close();
    const heaps = samples.map(({ heapUsed, external }) => (heapUsed + external) / 2 ** 20);
    const growth = (heaps.at(-1) as number) - (heaps[0] as number);
    const inTurn = (values: number[]): string => values.map((value) => value.toFixed(1)).join(", ");
    const resident = inTurn(samples.map(({ rss }) => rss / 2 ** 20));
    rows.push([name, calls, resident, inTurn(heaps), verdict(growth, "at most", allowedGrowthMiB, " MiB", 1)]);
  }
  const header = ["Server", "Calls", "Resident (MiB)", "Heap and buffers (MiB)", "Growth of the heap"];
  printTable("Memory after a tenth, half and all of the calls", header, rows);
}

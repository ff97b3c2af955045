/** One hub under 32 connections, on SQLite and PostgreSQL, beside a hono route that does nothing. */
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { startPostgres } from "../../test/services/postgres.js";
import { binary, minimalEnv, scratch } from "./driver.js";
import { printTable, seededRandom, verdict } from "./measure.js";
import { wordSource } from "./words.js";

const connections = 32;
const random = seededRandom(7);
const words = wordSource(random);

const bareHono = `import { serve } from "@hono/node-server"; import { Hono } from "hono";
const app = new Hono().get("/", (context) => context.json({ ok: true }));
serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 }, ({ port }) => console.error("127.0.0.1:" + port + " "));`;

interface Server {
  child: ChildProcess;
  port: number;
}

interface Figures {
  perSecond: number;
  p99: number;
  cpuMicroseconds: number;
}

/** Its log goes to a file, as a service's would. */
async function start(name: string, args: string[]): Promise<Server> {
  const log = join(scratch, `${name}.log`);
  const child = spawn(process.execPath, args, { env: minimalEnv, stdio: ["ignore", "ignore", openSync(log, "w")] });
  process.once("exit", () => child.kill());
  for (; child.exitCode === null; await delay(20)) {
    const port = /127\.0\.0\.1:(\d+)\D/.exec(readFileSync(log, "utf8"))?.[1];
    if (port) return { child, port: Number(port) };
  }
  throw new Error(readFileSync(log, "utf8"));
}

/** Known on Linux only, which counts in hundredths of a second. */
function cpuMs({ child }: Server): number {
  const path = `/proc/${child.pid}/stat`;
  const fields = existsSync(path) ? readFileSync(path, "utf8").split(" ") : [];
  return (Number(fields[13]) + Number(fields[14])) * 10;
}

function request(path: string, key = "", input?: object): string {
  const body = input ? JSON.stringify(input) : "";
  const headers = `Host: localhost\r\nAuthorization: Bearer ${key}\r\nContent-Length: ${Buffer.byteLength(body)}`;
  return `${input ? "POST" : "GET"} ${path} HTTP/1.1\r\n${headers}\r\n\r\n${body}`;
}

/** Each connection sends its next request when it has the whole reply. A client library would cost more than the hub. */
async function load(
  server: Server,
  seconds: number,
  next: () => string,
  onBody?: (body: string) => void,
): Promise<Figures> {
  const latencies: number[] = [];
  const [started, cpuBefore] = [performance.now(), cpuMs(server)];
  const drive = async (): Promise<void> => {
    const socket = connect({ host: "127.0.0.1", port: server.port, noDelay: true }).setEncoding("latin1");
    let [reply, sentAt] = ["", 0];
    const send = (): void => {
      [reply, sentAt] = ["", performance.now()];
      if (sentAt - started < seconds * 1000) socket.write(next());
      else socket.end();
    };
    socket.on("connect", send).on("data", (text: string) => {
      reply += text;
      const bodyStart = reply.indexOf("\r\n\r\n") + 4;
      if (bodyStart < 4 || reply.length < bodyStart + Number(/content-length: (\d+)/i.exec(reply)?.[1])) return;
      if (!reply.startsWith("HTTP/1.1 200")) return void socket.destroy(new Error(reply));
      latencies.push(performance.now() - sentAt);
      onBody?.(reply.slice(bodyStart));
      send();
    });
    await once(socket, "close");
  };
  await Promise.all(Array.from({ length: connections }, drive));
  return {
    perSecond: latencies.length / ((performance.now() - started) / 1000),
    p99: latencies.sort((a, b) => a - b)[Math.floor(latencies.length * 0.99)] as number,
    cpuMicroseconds: ((cpuMs(server) - cpuBefore) * 1000) / latencies.length,
  };
}

async function warmedUp(...[server, seconds, ...rest]: Parameters<typeof load>): Promise<Figures> {
  await load(server, seconds / 2, ...rest);
  return load(server, seconds, ...rest);
}

async function measureHub(name: string, database: string, seconds: number): Promise<[string, Figures][]> {
  const add = [binary, "hub", "user", "add", "bench", "--database", database, "--json"];
  const { key } = JSON.parse(execFileSync(process.execPath, add, { env: minimalEnv, encoding: "utf8" }));
  const hub = await start(name, [binary, "hub", "--port", "0", "--database", database]);
  const ids: string[] = [];
  const call = (path: string, input?: object): string => request(`/api/agent-os/team${path}`, key, input);
  const createTask = (): string => call("/tasks", { title: words(6), description: words(30) });
  const figures: [string, Figures][] = [
    ["write: create a task", await warmedUp(hub, seconds, createTask, (body) => ids.push(JSON.parse(body).id))],
    ["write: a memory", await warmedUp(hub, seconds, () => call("/memory", { content: words(18) }))],
    [
      "read: a task with its events",
      await warmedUp(hub, seconds, () => call(`/tasks/${ids[Math.floor(random() * ids.length)]}`)),
    ],
    ["read: list 10 tasks", await warmedUp(hub, seconds, () => call("/tasks?limit=10"))],
  ];
  hub.child.kill();
  await once(hub.child, "close");
  return figures;
}

/** The arguments are the seconds of each measurement, and `sqlite` to leave PostgreSQL out. */
export async function run([givenSeconds = "6", only]: string[]): Promise<void> {
  const seconds = Number(givenSeconds);
  const hono = await start("hono", ["--input-type=module", "--eval", bareHono]);
  const bare = await warmedUp(hono, seconds, () => request("/"));
  hono.child.kill();
  const row = (store: string, call: string, { perSecond, p99, cpuMicroseconds }: Figures): (string | number)[] => {
    const hasTarget = store === "SQLite";
    return [
      ...[store, call],
      hasTarget ? verdict(perSecond, "at least", call.startsWith("read") ? 3000 : 1000, "", 0) : Math.round(perSecond),
      hasTarget ? verdict(p99, "at most", 50, "", 1) : p99,
      ...[perSecond / bare.perSecond, Math.round(cpuMicroseconds)],
    ];
  };
  const rows = [row("none", "a bare hono route", bare)];
  for (const each of await measureHub("sqlite", join(scratch, "hub.sqlite"), seconds))
    rows.push(row("SQLite", ...each));
  if (only !== "sqlite") {
    const postgres = await startPostgres();
    for (const each of await measureHub("postgres", postgres.url, seconds).finally(postgres.stop))
      rows.push(row("PostgreSQL", ...each));
  }
  const header = ["Store", "Call", "Requests/s", "p99 (ms)", "Ratio to bare hono", "Server's CPU (µs/request)"];
  printTable(`One hub, ${connections} connections`, header, rows);
}

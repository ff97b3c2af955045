/** A folder that stands for a user's disk, the processes that run on it, and the ways in which it can fail them. */
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, chownSync, mkdirSync, readdirSync, rmSync, statfsSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { ReadBuffer, serializeMessage } from "@modelcontextprotocol/sdk/shared/stdio.js";
import { onTestFinished } from "vitest";
import { contractOf } from "../support/contract.js";
import { binary, newFolder } from "../support/files.js";
import { run } from "../support/processes.js";

const contracts = Object.fromEntries(
  ["projects", "agents", "knowledge", "game"].map((name) => [name, contractOf(name)]),
);
const nobody = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

/** A real full disk needs the right to mount one. A limit on the size of a process's files needs none. */
const onTmpfs = Boolean(process.env.TOOLWRIGHT_TEST_TMPFS);
export const cannotFillDisk = !onTmpfs && spawnSync("prlimit", ["--version"]).status !== 0;
export const cannotDropRights =
  process.platform === "win32" || spawnSync(process.execPath, [binary, "--version"], nobody).status !== 0;

/** The SDK's own transport hides its process, and cannot start it as another user. */
function transportTo(child) {
  const buffer = new ReadBuffer();
  const transport = {
    start: async () => {},
    send: async (message) => void child.stdin.write(serializeMessage(message)),
    close: async () => void child.stdin.end(),
  };
  child.stdout.on("data", (chunk) => {
    buffer.append(chunk);
    for (let message = buffer.readMessage(); message; message = buffer.readMessage()) transport.onmessage(message);
  });
  child.on("close", () => transport.onclose?.());
  return transport;
}

const allIn = (folder) => [folder, ...readdirSync(folder, { recursive: true }).map((name) => join(folder, name))];

export function newMachine({ unprivileged = false, fillable = false } = {}) {
  const base = newFolder();
  const isMounted = fillable && onTmpfs;
  if (isMounted) {
    execFileSync("mount", ["-t", "tmpfs", "-o", "size=16m", "tmpfs", base]);
    onTestFinished(() => void execFileSync("umount", ["--lazy", base]));
  }
  const [root, data, config] = ["shop", "data", "config"].map((name) => join(base, name));
  mkdirSync(root);
  const env = { HOME: join(base, "home"), TOOLWRIGHT_HOME: data, CMOS_CONFIG_DIR: config };
  const options = { env, cwd: root, ...(unprivileged && nobody) };

  const handOver = () => {
    if (options.uid === undefined) return;
    chmodSync(dirname(base), 0o755);
    for (const path of allIn(base)) chownSync(path, nobody.uid, nobody.gid);
  };
  let killLatest: () => unknown;
  const start = (args) => {
    handOver();
    const child = spawn(process.execPath, [binary, ...args], options);
    child.stdin.on("error", () => {});
    const ended = once(child, "close");
    const log = [];
    const lines = createInterface({ input: child.stderr }).on("line", (line) => log.push(line));
    const stop = (signal) => child.kill(signal) && ended;
    killLatest = () => stop("SIGKILL");
    onTestFinished(killLatest);
    return { child, ended, log, lines, kill: () => stop("SIGKILL"), close: () => stop("SIGTERM") };
  };

  return {
    ...{ base, root, data, config, env },

    /** An SDK client on `toolwright serve`. A call gives undefined once the server has died. */
    async serve(name) {
      const server = start(["serve", name]);
      const client = new Client({ name: "test", version: "1" });
      await client.connect(transportTo(server.child));
      const call = async (tool, input = {}) => {
        const reply = await client.callTool({ name: tool, arguments: input }).catch(() => undefined);
        return reply && contracts[name].check(tool, input, reply.structuredContent);
      };
      return { ...server, call, close: () => client.close().then(() => server.ended) };
    },

    /** `toolwright hub`. It has no `url` if it would not start. */
    async hub() {
      const hub = start(["hub", "--port", "0"]);
      await Promise.race([once(hub.lines, "line"), hub.ended]);
      if (hub.log[0]?.includes('"listening"')) return { ...hub, url: JSON.parse(hub.log[0]).url };
      await hub.ended;
      return hub;
    },

    command(...args) {
      handOver();
      return run([binary, ...args], options);
    },

    /** Also reaches a process that is still starting. */
    killLatest: () => killLatest(),

    /** Leaves about `bytes` of room to a process, or all of it. */
    leaveRoom({ child }, bytes = "unlimited") {
      if (!isMounted) return void execFileSync("prlimit", ["--pid", String(child.pid), `--fsize=${bytes}:`]);
      const filler = join(base, "filler");
      rmSync(filler, { force: true });
      const { bavail, bsize } = statfsSync(base);
      if (bytes !== "unlimited") writeFileSync(filler, Buffer.alloc(Math.max(0, bavail * bsize - bytes)));
    },
  };
}

export function setWritable(folder, isWritable) {
  for (const path of allIn(folder))
    chmodSync(path, (statSync(path).isDirectory() ? 0o500 : 0o400) | (isWritable ? 0o200 : 0));
}

/** A bare JSON-RPC client, so that no client library's own cost is in the figures. */
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

export const binary: string = resolve("dist/bin/toolwright.cjs");

export const scratch: string = mkdtempSync(join(tmpdir(), "toolwright-bench-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Variables such as `NODE_EXTRA_CA_CERTS` add tens of milliseconds to every start of Node. */
export const minimalEnv: Record<string, string> = {
  PATH: process.env.PATH ?? "",
  HOME: scratch,
  TOOLWRIGHT_HOME: join(scratch, "home"),
};

/** Starts a command of the binary that listens, and waits for the first address that it prints. */
export async function listening(
  args: string[],
  env: Record<string, string> = {},
  cwd: string = scratch,
): Promise<{ link: URL; stop: () => Promise<unknown> }> {
  const child = spawn(process.execPath, [binary, ...args, "--port", "0"], { env: { ...minimalEnv, ...env }, cwd });
  process.once("exit", () => child.kill());
  const ended = once(child, "exit");
  const link = await new Promise<string>((resolve, reject) => {
    void ended.then(() => reject(new Error(`toolwright ${args.join(" ")} did not start`)));
    for (const input of [child.stdout, child.stderr])
      createInterface({ input }).on("line", (line) => {
        const found = /http:[^\s"]+/.exec(line);
        if (found) resolve(found[0]);
      });
  });
  return { link: new URL(link), stop: () => (child.kill() ? ended : Promise.resolve()) };
}

export class Connection {
  private readonly child: ChildProcess;
  private readonly waiting = new Map<number, (reply: { result?: unknown; error?: unknown }) => void>();
  private lastId = 0;

  constructor(args: string[], env: Record<string, string> = {}, cwd: string = scratch) {
    this.child = spawn(process.execPath, args, {
      env: { ...minimalEnv, ...env },
      cwd,
      stdio: ["pipe", "pipe", "ignore"],
    });
    createInterface({ input: this.child.stdout as NodeJS.ReadableStream }).on("line", (line) => {
      const message = JSON.parse(line);
      if (message.method !== undefined) return;
      this.waiting.get(message.id)?.(message);
      this.waiting.delete(message.id);
    });
    this.child.once("exit", () => {
      for (const settle of this.waiting.values()) settle({ error: `${args[0]} ended early` });
    });
  }

  async request<Result>(method: string, params: object = {}): Promise<Result> {
    const id = ++this.lastId;
    const reply = await new Promise<{ result?: unknown; error?: unknown }>((settle) => {
      this.waiting.set(id, settle);
      this.child.stdin?.write(`${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\n`);
    });
    if (reply.error) throw new Error(`${method}: ${JSON.stringify(reply.error)}`);
    return reply.result as Result;
  }

  async shakeHands(): Promise<this> {
    await this.request("initialize", {
      protocolVersion: "2025-11-25",
      capabilities: {},
      clientInfo: { name: "bench", version: "1" },
    });
    this.child.stdin?.write('{"jsonrpc":"2.0","method":"notifications/initialized"}\n');
    return this;
  }

  /** The text of a tool's result. A failed call ends the benchmark: timing errors would prove nothing. */
  async call(name: string, input: object): Promise<string> {
    const { isError, content } = await this.request<{ isError?: boolean; content: { text: string }[] }>("tools/call", {
      name,
      arguments: input,
    });
    if (isError) throw new Error(`${name}: ${content[0]?.text}`);
    return content[0]?.text ?? "";
  }

  residentMiB(): number {
    return Number(execFileSync("ps", ["-o", "rss=", "-p", String(this.child.pid)], { encoding: "utf8" })) / 1024;
  }

  async close(): Promise<void> {
    this.child.kill();
    await once(this.child, "exit");
  }
}

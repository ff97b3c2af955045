import { createWriteStream, openAsBlob, rmSync, statSync } from "node:fs";
import type { Command } from "commander";
import {
  type CallOptions,
  Dispatcher,
  printReply,
  processEnvironment,
  type Reply,
  UsageError,
} from "toolwright/runtime";
import { program as described } from "../../generated/program.js";
import { implementations } from "../servers.js";
import { groupOf } from "./server-commands.js";

interface Flags {
  slug?: string;
  json?: boolean;
}

async function transfer(
  tool: string,
  { slug, json = false }: Flags,
  options: CallOptions,
  after?: (reply: Reply) => Promise<void>,
): Promise<void> {
  const { description } = await described.servers.agents.describe();
  const dispatcher = new Dispatcher({ description, load: implementations.agents }, processEnvironment(), "client");
  const reply = await dispatcher.call(tool, { slug }, options);
  await dispatcher.close();
  await after?.(reply);
  printReply(reply, description, json);
}

async function save(file: Blob, path: string): Promise<void> {
  const { pipeline } = await import("node:stream/promises");
  await pipeline(file.stream(), createWriteStream(path, { flags: "wx", mode: 0o600, flush: true })).catch(
    (error: NodeJS.ErrnoException) => {
      if (error.code === "EEXIST") throw new UsageError(`${path} exists. Name a new file`);
      if (error.syscall !== "open") rmSync(path, { force: true });
      throw new UsageError(`${path} cannot be written: ${error.message}`);
    },
  );
}

/** `export` and `import` take a path, which the operations behind them must not. */
export function addAgentsCommands(program: Command): void {
  const group = groupOf(program, "agents");
  const add = (name: string, description: string): Command =>
    group
      .command(name)
      .description(description)
      .argument("<file>")
      .option("--slug <slug>", "the workspace; by default the usual one")
      .option("--json", "print the result as JSON");
  add("export", "Write a whole workspace to a new JSON Lines file.").action((path: string, flags: Flags) =>
    transfer("agent_os_export", flags, {}, async ({ file }) => file && save(file, path)),
  );
  add("import", "Fill an empty workspace from such a file, all or nothing.").action(
    async (path: string, flags: Flags) => {
      if (!statSync(path, { throwIfNoEntry: false })?.isFile()) throw new UsageError(`${path} is not a file`);
      await transfer("agent_os_import", flags, { files: { file: await openAsBlob(path) } });
    },
  );
}

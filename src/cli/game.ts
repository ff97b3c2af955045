import { type Command, Option } from "commander";
import { inProcessTransport, isJsonObject, parseJson, UsageError } from "toolwright/runtime";
import { program as described } from "../../generated/program.js";
import { addSandboxCommand } from "./game-sandbox.js";
import { groupOf } from "./server-commands.js";

interface OperationFlags {
  args: string;
  mode?: string;
  confirmationToken?: string;
}

/** Runs an operation by its dotted name or its tool's, and prints the reply as JSON. */
async function runOperation(name: string, flags: OperationFlags, onlyStore: boolean): Promise<void> {
  const { description } = await import("../../generated/game/server.js");
  const { confirmationToken: confirmation_token, mode } = flags;
  // A deletion is one name for both of its steps, told apart by the token.
  const spellings = [name, `${name}.${confirmation_token ? "confirm" : "preview"}`];
  const operation = description.operations.find(({ tool, traits }) =>
    spellings.some((each) => [each, `cmo_${each.replace(/[.-]/g, "_")}`].includes(tool) || each === traits?.run),
  );
  if (!operation) throw new UsageError(`There is no operation "${name}". See toolwright game --help.`);
  if (onlyStore && !(operation.effect !== "read" && operation.traits?.run && !confirmation_token))
    throw new UsageError(`${name} is not a queued write. Use invoke.`);
  const args = parseJson(flags.args);
  if (!isJsonObject(args)) throw new UsageError("--args must be a JSON object.");

  const server = { description, load: () => import("../game/server.js") };
  const transport = inProcessTransport(server, { options: { mode, store: onlyStore ? "only" : undefined } });
  const { ok, body } = await transport.call(operation.tool, {
    ...args,
    ...(confirmation_token && { confirmation_token }),
  });
  await transport.close();
  console.log(JSON.stringify(body));
  if (!ok) process.exitCode = description.errors[(body.error as { code: string }).code]?.exit ?? 1;
}

/** The commands of `game` that are not tools. */
export function addGameCommands(program: Command): void {
  const group = groupOf(program, "game");
  addSandboxCommand(group);
  const byName = (name: string, description: string): Command =>
    group
      .command(name)
      .description(description)
      .argument("<operation>", "such as scenario.get or cmo_scenario_get")
      .option("--args <json>", "its arguments", "{}")
      .addOption(
        new Option("--mode <mode>", "by default LIVE_PLAYER")
          .choices(described.servers.game.options.mode?.choices ?? [])
          .env("TOOLWRIGHT_GAME_MODE"),
      )
      .addOption(new Option("--json").hideHelp());
  byName("invoke", "Run an operation by name, and print its reply as JSON.")
    .option("--confirmation-token <token>", "confirms a deletion")
    .action((name: string, flags: OperationFlags) => runOperation(name, flags, false));
  byName("submit", "Store a write without sending it. A running server or the next command sends it.").action(
    (name: string, flags: OperationFlags) => runOperation(name, flags, true),
  );
}

/**
 * What a plugin runs: `node start.cjs serve SERVER`. A plugin is copied out of its marketplace and brings no packages,
 * so this finds a built Toolwright and becomes it. It may import only Node's own modules.
 */
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";
import { createInterface } from "node:readline";

declare const SCRIPT_IN_PACKAGE: string;

const { env, argv } = process;

function attempt(find: () => string | undefined): string[] {
  try {
    const found = find();
    return found && isAbsolute(found) ? [found] : [];
  } catch {
    return [];
  }
}

function claudeMarketplace(): string | undefined {
  const path = join(env.CLAUDE_CONFIG_DIR || join(homedir(), ".claude"), "plugins", "known_marketplaces.json");
  return JSON.parse(readFileSync(path, "utf8")).toolwright.installLocation;
}

function codexMarketplace(): string | undefined {
  const config = readFileSync(join(env.CODEX_HOME || join(homedir(), ".codex"), "config.toml"), "utf8");
  const table = config.split(/^\[/m).find((each) => each.startsWith("marketplaces.toolwright]")) ?? "";
  const [, literal, quoted = ""] = /^source *= *(?:'(.*)'|(".*"))/m.exec(table) ?? [];
  return literal ?? JSON.parse(quoted);
}

// Run with -e, as Codex does, there is no file whose place could say anything.
const file = argv[1] === "serve" ? undefined : argv[1];
const marketplaces = file ? [join(file, "../../../.."), ...attempt(claudeMarketplace)] : attempt(codexMarketplace);
// npm's command is a link to the script, or on Windows a batch file beside node_modules.
const onPath = (env.PATH ?? "")
  .split(delimiter)
  .filter(isAbsolute)
  .flatMap((folder) => [
    ...attempt(() => join(realpathSync(join(folder, "toolwright")), "../../..")),
    join(folder, "node_modules", "toolwright"),
  ]);
const [script] = [...marketplaces, ...onPath].flatMap((folder) =>
  attempt(() => {
    const path = realpathSync(join(folder, SCRIPT_IN_PACKAGE));
    return createRequire(path).resolve("better-sqlite3") && path;
  }),
);

if (script) {
  argv.splice(1, file ? 1 : 0, script);
  createRequire(script)(script);
} else {
  const clone = marketplaces.find((folder) => existsSync(join(folder, "package-lock.json")));
  const message = [
    "This plugin found no built Toolwright.",
    clone ? "Run `npm ci` in ".concat(clone, ", or run") : "Run",
    "`npm ci && npm link` in a clone of Toolwright, then restart the client.",
  ].join(" ");
  console.error(message);
  process.exitCode = 1;
  // Clients hide stderr, but show why a handshake failed.
  createInterface(process.stdin).on("line", (line: string) => {
    const { id, method } = JSON.parse(line);
    // Codex drops the message unless its first probe is turned down as an unknown method.
    const code = method === "initialize" ? -32603 : -32601;
    if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, error: { code, message } }));
  });
}

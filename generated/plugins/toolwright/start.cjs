// Generated from scripts/plugins/start.ts by scripts/plugins.ts.
"use strict";

// scripts/plugins/start.ts
var import_node_fs = require("node:fs");
var import_node_module = require("node:module");
var import_node_os = require("node:os");
var import_node_path = require("node:path");
var import_node_readline = require("node:readline");
var { env, argv } = process;
function attempt(find) {
  try {
    const found = find();
    return found && (0, import_node_path.isAbsolute)(found) ? [found] : [];
  } catch {
    return [];
  }
}
function claudeMarketplace() {
  const path = (0, import_node_path.join)(env.CLAUDE_CONFIG_DIR || (0, import_node_path.join)((0, import_node_os.homedir)(), ".claude"), "plugins", "known_marketplaces.json");
  return JSON.parse((0, import_node_fs.readFileSync)(path, "utf8")).toolwright.installLocation;
}
function codexMarketplace() {
  const config = (0, import_node_fs.readFileSync)((0, import_node_path.join)(env.CODEX_HOME || (0, import_node_path.join)((0, import_node_os.homedir)(), ".codex"), "config.toml"), "utf8");
  const table = config.split(/^\[/m).find((each) => each.startsWith("marketplaces.toolwright]")) ?? "";
  const [, literal, quoted = ""] = /^source *= *(?:'(.*)'|(".*"))/m.exec(table) ?? [];
  return literal ?? JSON.parse(quoted);
}
var file = argv[1] === "serve" ? void 0 : argv[1];
var marketplaces = file ? [(0, import_node_path.join)(file, "../../../.."), ...attempt(claudeMarketplace)] : attempt(codexMarketplace);
var onPath = (env.PATH ?? "").split(import_node_path.delimiter).filter(import_node_path.isAbsolute).flatMap((folder) => [
  ...attempt(() => (0, import_node_path.join)((0, import_node_fs.realpathSync)((0, import_node_path.join)(folder, "toolwright")), "../../..")),
  (0, import_node_path.join)(folder, "node_modules", "toolwright")
]);
var [script] = [...marketplaces, ...onPath].flatMap(
  (folder) => attempt(() => {
    const path = (0, import_node_fs.realpathSync)((0, import_node_path.join)(folder, "dist/bin/toolwright.cjs"));
    return (0, import_node_module.createRequire)(path).resolve("better-sqlite3") && path;
  })
);
if (script) {
  argv.splice(1, file ? 1 : 0, script);
  (0, import_node_module.createRequire)(script)(script);
} else {
  const clone = marketplaces.find((folder) => (0, import_node_fs.existsSync)((0, import_node_path.join)(folder, "package-lock.json")));
  const message = [
    "This plugin found no built Toolwright.",
    clone ? "Run `npm ci` in ".concat(clone, ", or run") : "Run",
    "`npm ci && npm link` in a clone of Toolwright, then restart the client."
  ].join(" ");
  console.error(message);
  process.exitCode = 1;
  (0, import_node_readline.createInterface)(process.stdin).on("line", (line) => {
    const { id, method } = JSON.parse(line);
    const code = method === "initialize" ? -32603 : -32601;
    if (id !== void 0) console.log(JSON.stringify({ jsonrpc: "2.0", id, error: { code, message } }));
  });
}

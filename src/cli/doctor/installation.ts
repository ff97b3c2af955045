/** Node and the packages. Nothing here may load one of those packages into this process. */
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { packagePath } from "../../storage/package-files.js";
import { type Finding, fault, ok } from "./check.js";

const nativeModule = "better-sqlite3";
const described = (): { engines: { node: string }; toolwright: { external: string[] } } =>
  JSON.parse(readFileSync(packagePath("package.json"), "utf8"));

export function checkNodeVersion(version: string): Finding {
  const least = described().engines.node.replace(/^>=/, "");
  return version.localeCompare(least, "en", { numeric: true }) >= 0
    ? ok(`${version}, at ${process.execPath}`)
    : fault(`Node ${version} is too old.`, `Install Node ${least} or later.`);
}

export function checkPackages(): Finding {
  const { resolve } = createRequire(packagePath("package.json"));
  const missing = [nativeModule, ...described().toolwright.external].filter(
    (name) => !resolve.paths(name)?.some((folder) => existsSync(join(folder, name, "package.json"))),
  );
  if (missing.length === 0) return ok("All are installed.");
  return fault(`Not installed: ${missing.join(", ")}.`, `Run \`npm install\` in ${packagePath("")}.`);
}

const probe = `
try {
  const Database = require("module").createRequire(process.argv[1])("${nativeModule}");
  console.log(new Database(":memory:").prepare("SELECT sqlite_version()").pluck().get());
} catch (error) {
  console.log(error.message);
  process.exitCode = 1;
}`;

/** In a process of its own, since a broken binary can crash the one that loads it. */
export function checkNativeModule(node: string, script: string): Finding {
  const { status, signal, stdout } = spawnSync(node, ["-e", probe, script], { encoding: "utf8", timeout: 20_000 });
  if (status === 0) return ok(`SQLite ${stdout.trim()}`);
  const cause = stdout?.split("\n")[0]?.replace(/\.$/, "");
  // In a project that installed the package, npm must run at that project's top.
  const folder = dirname(dirname(dirname(script))).replace(/[\\/]node_modules[\\/]toolwright$/, "");
  return fault(
    `${nativeModule} does not load in ${node}: ${cause || `it ended with ${signal ?? status}`}.`,
    `Run \`npm ci\` in ${folder}. The module comes built for Linux, macOS and Windows on x64 and arm64.`,
  );
}

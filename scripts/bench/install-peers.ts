import { execSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";

const folder = resolve("scripts/bench/peers");

export const memoryServer: string = join(folder, "node_modules/@modelcontextprotocol/server-memory/dist/index.js");

export function peerServer(name: string): string {
  return join(folder, "dist", `${name}.js`);
}

/** The peers have a package of their own, so that they are never among our dependencies. They run unbundled, as published. */
export function installPeers(): void {
  if (!existsSync(memoryServer)) execSync("npm ci", { cwd: folder, stdio: ["ignore", "ignore", "inherit"] });
  const entryPoints = readdirSync(folder).flatMap((name) => (name.endsWith(".ts") ? join(folder, name) : []));
  buildSync({ entryPoints, outdir: join(folder, "dist"), format: "esm", platform: "node" });
}

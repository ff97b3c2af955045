import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { build, type OutputFile, type Plugin, transform } from "esbuild";
import { readPackageFile, readText } from "../package-files.js";
import { AuthorError } from "../problems.js";
import { readProject } from "../project.js";
import { bundleClient } from "./client.js";
import { explainFailure, nativePackages, target, usedChunks } from "./esbuild.js";
import { trimSdk } from "./trim-sdk.js";

const entryFiles = ["src/cli/main.ts", "src/main.ts"];

/** Commander loads `child_process`, which takes 3 ms, for a kind of subcommand that few programs have. */
const deferChildProcess: Plugin = {
  name: "defer-child-process",
  setup(build) {
    const contents = 'exports.spawn = (...args) => process.getBuiltinModule("node:child_process").spawn(...args);';
    build.onResolve({ filter: /^node:child_process$/ }, ({ importer }) =>
      /[\\/]commander[\\/]lib[\\/]/.test(importer) ? { path: "spawn", namespace: "deferred" } : undefined,
    );
    build.onLoad({ filter: /^spawn$/, namespace: "deferred" }, () => ({ contents }));
  },
};

/** esbuild splits only ES modules, and V8's cache takes only scripts: each chunk becomes a function of `require`. */
async function asScript(chunk: OutputFile): Promise<string> {
  const { code } = await transform(chunk.text, {
    ...{ format: "cjs", platform: "node", target, minifyWhitespace: true, minifySyntax: true, lineLimit: 200 },
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "__url", "import.meta.dirname": "__dirname", "import.meta.filename": "__filename" },
  });
  const url = code.includes("__url") ? 'const __url = require("node:url").pathToFileURL(__filename).href;' : "";
  return `(function (module, exports, require, __filename, __dirname) {"use strict";${url}\n${code}})`;
}

async function bundleChunks(
  root: string,
  entry: string,
  external: string[],
): Promise<{ entry: string; scripts: Map<string, string> }> {
  const result = await build({
    ...{ absWorkingDir: root, entryPoints: [entry], outdir: "chunks", logLevel: "silent" },
    write: false,
    metafile: true,
    ...{ bundle: true, splitting: true, format: "esm", platform: "node", target, external },
    plugins: [trimSdk, deferChildProcess, nativePackages(root)],
  });
  // V8 checks only a script's length against its cache, so the names carry a hash of the whole bundle.
  const scripts = await Promise.all(
    usedChunks(result, "main.js").map(async (file) => [basename(file.path), await asScript(file)] as const),
  );
  const stamp = createHash("sha256").update(scripts.join()).digest("hex").slice(0, 10);
  const stamped = (name: string): string => name.replace(/\.js$/, `.${stamp}.js`);
  const names = new Set(scripts.map(([name]) => name));
  const relink = (script: string): string =>
    script.replace(/"\.\/([^"/]+\.js)"/g, (match, name: string) => (names.has(name) ? `"./${stamped(name)}"` : match));
  return {
    entry: stamped("main.js"),
    scripts: new Map(scripts.map(([name, script]) => [stamped(name), relink(script)])),
  };
}

/** Starts each server once, so that the first real start already has a code cache. No handler runs. */
function warmUp(root: string, bin: string): void {
  const clientInfo = { name: "toolwright-build", version: "1" };
  const input = [
    { id: 1, method: "initialize", params: { protocolVersion: "2025-11-25", capabilities: {}, clientInfo } },
    { method: "notifications/initialized" },
    { id: 2, method: "tools/list" },
    { id: 3, method: "tools/call", params: { name: "no such tool" } },
  ].map((message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  for (const name of readdirSync(join(root, "manifests"))) {
    const manifest = join(root, "generated", name, "manifest.json");
    if (!existsSync(manifest) || JSON.parse(readText(manifest)).tools.length === 0) continue;
    const run = spawnSync(process.execPath, [bin, "serve", name], {
      input: input.join(""),
      timeout: 30_000,
      maxBuffer: Number.POSITIVE_INFINITY,
    });
    if (run.status !== 0) throw new AuthorError(`The bundle was written, but "serve ${name}" fails:\n${run.stderr}`);
  }
}

/** Bundles a project's program to the file that its `bin` names, and returns that file's path. */
export async function buildProgram(folder: string): Promise<string> {
  const root = resolve(folder);
  const { bin, external, client } = readProject(root);
  if (!bin?.path.endsWith(".cjs")) {
    throw new AuthorError(
      `${join(root, "package.json")} must name the file to build. Add "bin": { "my-server": "dist/my-server.cjs" }.`,
    );
  }
  const entryFile = entryFiles.find((file) => existsSync(join(root, file)));
  if (entryFile === undefined) throw new AuthorError(`${root} has no entry point. Call runProgram in src/main.ts.`);

  const { entry, scripts } = await bundleChunks(root, entryFile, external).catch(explainFailure);
  const launcher = await transform(readPackageFile("codegen/bundle/launcher.ts"), {
    ...{ loader: "ts", format: "cjs", target, banner: "#!/usr/bin/env node" },
    define: { ENTRY_CHUNK: JSON.stringify(entry) },
  });

  const binPath = join(root, bin.path);
  const chunkFolder = join(dirname(binPath), "toolwright-chunks");
  rmSync(chunkFolder, { recursive: true, force: true });
  mkdirSync(chunkFolder, { recursive: true });
  for (const [name, script] of scripts) writeFileSync(join(chunkFolder, name), script);
  writeFileSync(binPath, launcher.code, { mode: 0o755 });
  if (client !== undefined) await bundleClient(root, client, join(dirname(binPath), "client"), external);
  warmUp(root, binPath);
  return binPath;
}

import { exec } from "node:child_process";
import { chmodSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { expect } from "vitest";
import { binary, newFolder, writeFiles } from "../support/files.js";
import { run } from "../support/processes.js";

/** What `npm install` would give a new project, linked from this checkout. `npm run check:package` really installs. */
export function linkPackages(root) {
  const packages = { toolwright: ".", typescript: "node_modules/@typescript/native", vitest: "", "@types": "" };
  const programs = {
    toolwright: binary,
    tsc: "node_modules/@typescript/native/bin/tsc",
    vitest: "node_modules/vitest/vitest.mjs",
  };
  mkdirSync(join(root, "node_modules"));
  for (const [name, path] of Object.entries(packages))
    symlinkSync(resolve(path || `node_modules/${name}`), join(root, "node_modules", name), "junction");
  for (const [name, path] of Object.entries(programs)) {
    const command = `"${process.execPath}" "${resolve(path)}"`;
    writeFiles(join(root, "node_modules/.bin"), {
      [name]: `#!/bin/sh\nexec ${command} "$@"\n`,
      [`${name}.cmd`]: `@${command} %*`,
    });
    chmodSync(join(root, "node_modules/.bin", name), 0o755);
  }
  return root;
}

/** A new project that depends on this checkout, which saves packing it. */
export async function scaffold(name, ...flags) {
  const root = join(newFolder(), name);
  const made = await run([binary, "new", root, "--toolwright", ".", ...flags]);
  expect(made).toMatchObject({ code: 0, stderr: "" });
  return { root: linkPackages(root), printed: made.stdout, read: (path) => readFileSync(join(root, path), "utf8") };
}

export async function shell(command, cwd, env = {}) {
  const { PATH, SystemRoot, ComSpec } = process.env;
  const options = {
    cwd,
    env: { PATH, SystemRoot, ComSpec, NO_COLOR: "1", npm_config_update_notifier: "false", ...env },
  };
  const { stdout } = await promisify(exec)(command, options).catch((error) => {
    throw new Error(`${error.message}${error.stdout}`);
  });
  return stdout;
}

/** Installs the package outside the checkout, from a tarball and from a git URL, and uses it as a newcomer would. */
import { exec } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

const checkout = resolve(".");
const scratch = mkdtempSync(join(tmpdir(), "toolwright-package-"));

async function shell(command: string, cwd: string): Promise<string> {
  // npm's variables describe this checkout, and would steer the installs back into it.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix|config_allow_scripts)/.test(name),
    ),
  );
  return (await promisify(exec)(command, { cwd, env, maxBuffer: 1 << 26 })).stdout;
}

async function checkInstall(label: string, source: string): Promise<void> {
  const folder = join(scratch, label);
  mkdirSync(folder);
  writeFileSync(
    join(folder, "package.json"),
    JSON.stringify({ private: true, type: "module", allowScripts: { "better-sqlite3": true, esbuild: true } }),
  );
  await shell(`npm install --no-audit --no-fund "${source}"`, folder);

  cpSync("test/fixtures/consumer", folder, { recursive: true });
  await shell(
    `node "${join(checkout, "node_modules/typescript/bin/tsc")}" --typeRoots "${join(checkout, "node_modules/@types")}"`,
    folder,
  );
  console.log(`${label}: ${(await shell("node sprint-loop.js", folder)).trim()}`);

  cpSync("test/fixtures/workshop", join(folder, "workshop"), { recursive: true });
  await shell("node node_modules/toolwright/dist/bin/toolwright.cjs build workshop", folder);
  const reply = await shell("node workshop/dist/workshop.cjs echo --count 3 --json", folder);
  if (JSON.parse(reply).received.count !== 3) throw new Error(`${label}: the built server answered ${reply}`);
  console.log(`${label}: built and ran a server of its own`);
}

try {
  const [{ filename }] = JSON.parse(await shell(`npm pack --json --pack-destination "${scratch}"`, checkout));
  // The git install takes the last commit, not the working tree.
  const results = await Promise.allSettled([
    checkInstall("tarball", join(scratch, filename)),
    checkInstall("git", `git+${pathToFileURL(checkout).href}`),
  ]);
  for (const result of results) if (result.status === "rejected") throw result.reason;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

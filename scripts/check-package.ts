/** Installs the package outside the checkout, from a tarball and from a git URL, and uses it as a newcomer would. */
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { checkNewProject } from "./check-package/new-project.js";
import { install, shell, typeCheck } from "./check-package/shell.js";

const checkout = resolve(".");
const scratch = mkdtempSync(join(tmpdir(), "toolwright-package-"));

async function checkInstall(label: string, source: string): Promise<void> {
  const folder = join(scratch, label);
  mkdirSync(folder);
  writeFileSync(
    join(folder, "package.json"),
    JSON.stringify({ private: true, type: "module", allowScripts: { esbuild: true } }),
  );
  await install(folder, source);

  cpSync("test/fixtures/consumer", folder, { recursive: true });
  await typeCheck(folder);
  console.log(`${label}: ${(await shell("node sprint-loop.js", folder)).trim()}`);

  cpSync("test/fixtures/workshop", join(folder, "workshop"), { recursive: true });
  await shell("node node_modules/toolwright/dist/bin/toolwright.cjs build workshop", folder);
  const reply = await shell("node workshop/dist/workshop.cjs echo --count 3 --json", folder);
  if (JSON.parse(reply).received.count !== 3) throw new Error(`${label}: the built server answered ${reply}`);
  console.log(`${label}: built and ran a server of its own`);

  // Beside the install, not under it, where Node would find that Toolwright.
  await shell(`node node_modules/toolwright/dist/bin/toolwright.cjs new "../new from ${label}" --name greeter`, folder);
  rmSync(folder, { recursive: true });
}

try {
  const [{ filename }] = JSON.parse(await shell(`npm pack --json --pack-destination "${scratch}"`, checkout));
  // The git install takes the last commit, not the working tree.
  const results = await Promise.allSettled([
    checkInstall("tarball", join(scratch, filename)).then(() => checkNewProject(join(scratch, "new from tarball"))),
    checkInstall("git", `git+${pathToFileURL(checkout).href}`),
  ]);
  for (const result of results) if (result.status === "rejected") throw result.reason;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

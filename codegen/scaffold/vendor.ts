/** How a new project names Toolwright. It is on no registry, so a name or a range would fetch a stranger's package. */
import { exec } from "node:child_process";
import { existsSync } from "node:fs";
import { cp, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { packageRoot, readPackageFile } from "../package-files.js";
import { AuthorError } from "../problems.js";

interface OwnPackage {
  version: string;
  engines: object;
  files: string[];
  bin: { toolwright: string };
  scripts?: object;
  devDependencies: Record<string, string>;
}

export const ownPackage = (): OwnPackage => JSON.parse(readPackageFile("package.json"));

export const vendoredTarball = (): string => `vendor/toolwright-${ownPackage().version}.tgz`;

/** A dependency on the Toolwright at a URL or a path that the user gave. */
export function explicitSpec(given: string): string {
  if (/^(git(\+\w+)?:\/\/|https?:\/\/|(github|gitlab|bitbucket):)/.test(given)) return given;
  const path = resolve(given.replace(/^file:/, ""));
  if (/\.(tgz|tar\.gz)$/.test(path) ? existsSync(path) : existsSync(join(path, "manifests/manifest.schema.json")))
    return `file:${path.replaceAll("\\", "/")}`;
  throw new AuthorError(
    `--toolwright "${given}" is not a git or tarball URL, a tarball or a clone. Toolwright is not on the npm registry, so a version cannot name it.`,
  );
}

/** Packs the running Toolwright to `destination`, the same from a clone as from any kind of install. */
export async function packToolwright(destination: string): Promise<void> {
  // `prepare` would build again, which an install cannot, so this packs a copy that has no scripts.
  const { scripts: _scripts, ...json } = ownPackage();
  if (!existsSync(join(packageRoot, json.bin.toolwright)))
    throw new AuthorError(`The Toolwright in ${packageRoot} is not built. Run "npm run build" there.`);
  const stage = await mkdtemp(join(tmpdir(), "toolwright-pack-"));
  try {
    const listed = json.files.filter((pattern) => !pattern.startsWith("!"));
    for (const path of new Set([...listed.map((pattern) => pattern.replace(/\/?\*.*/, "")), "README.md", "LICENSE"])) {
      if (!existsSync(join(packageRoot, path))) continue;
      // Other runs write code caches while this one copies.
      const filter = (source: string): boolean => !/toolwright-chunks[\\/]cache$/.test(source);
      await cp(join(packageRoot, path), join(stage, path), { recursive: true, dereference: true, filter });
    }
    await writeFile(join(stage, "package.json"), `${JSON.stringify(json, null, 2)}\n`);
    // A shell finds npm.cmd on Windows. The flags undo what an outer `npm run` may have put in the environment.
    const command = "npm pack --loglevel=error --dry-run=false --pack-destination=. --no-update-notifier";
    await promisify(exec)(command, { cwd: stage }).catch((error: Error) => {
      throw new AuthorError(
        `npm could not pack Toolwright for the project. ${error.message.trim()}\nPut npm on the PATH, or name a git URL or a tarball with --toolwright.`,
      );
    });
    await cp(join(stage, `toolwright-${json.version}.tgz`), destination);
  } finally {
    await rm(stage, { recursive: true, force: true });
  }
}

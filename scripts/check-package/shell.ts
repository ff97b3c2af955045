import { exec } from "node:child_process";
import { resolve } from "node:path";
import { promisify } from "node:util";

export async function shell(command: string, cwd: string): Promise<string> {
  // npm's variables describe this checkout, and would steer the installs back into it.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix|config_allow_scripts)/.test(name),
    ),
  );
  try {
    return (await promisify(exec)(command, { cwd, env, maxBuffer: 1 << 26 })).stdout;
  } catch (error) {
    // tsc and vitest say what failed on stdout.
    throw new Error(`In ${cwd}: ${(error as Error).message}${(error as { stdout?: string }).stdout ?? ""}`);
  }
}

export function install(folder: string, source?: string): Promise<string> {
  return shell(`npm install --no-audit --no-fund --prefer-offline${source ? ` "${source}"` : ""}`, folder);
}

/** Compiles a folder with this checkout's compiler. */
export function typeCheck(folder: string): Promise<string> {
  return shell(
    `node "${resolve("node_modules/@typescript/native/bin/tsc")}" --typeRoots "${resolve("node_modules/@types")}"`,
    folder,
  );
}

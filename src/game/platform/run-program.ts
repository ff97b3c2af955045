/** Runs one of Windows' own programs, by its path under System32, and gives what it printed. Undefined unsets a variable. */
export type RunProgram = (program: string, args: string[], env?: NodeJS.ProcessEnv) => Promise<string>;

/** Windows ignores the case of a variable's name, and a copy of `process.env` does not. */
export function withVariables(env: NodeJS.ProcessEnv, changes: NodeJS.ProcessEnv = {}): NodeJS.ProcessEnv {
  const changed = Object.keys(changes).map((name) => name.toUpperCase());
  const kept = Object.entries(env).filter(([name]) => !changed.includes(name.toUpperCase()));
  return { ...Object.fromEntries(kept), ...changes };
}

const runSystemProgram: RunProgram = async (program, args, env) => {
  const [{ execFile }, { promisify }] = await Promise.all([import("node:child_process"), import("node:util")]);
  // A bare name would first be looked for in the working directory, which may be anyone's repository.
  const path = `${process.env.SystemRoot ?? "C:\\Windows"}\\System32\\${program}`;
  const options = { env: withVariables(process.env, env), windowsHide: true, timeout: 60_000, maxBuffer: 64_000_000 };
  const running = promisify(execFile)(path, args, options);
  // wmic and PowerShell wait for the end of a piped input.
  running.child.stdin?.end();
  return (await running).stdout;
};

export const systemPrograms: RunProgram | undefined = process.platform === "win32" ? runSystemProgram : undefined;

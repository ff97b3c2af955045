/** Runs one of Windows' own programs, by its path under System32, and gives what it printed. */
export type RunProgram = (program: string, args: string[], env?: Record<string, string>) => Promise<string>;

const runSystemProgram: RunProgram = async (program, args, env) => {
  const [{ execFile }, { promisify }] = await Promise.all([import("node:child_process"), import("node:util")]);
  // A bare name would first be looked for in the working directory, which may be anyone's repository.
  const path = `${process.env.SystemRoot ?? "C:\\Windows"}\\System32\\${program}`;
  const options = { env: { ...process.env, ...env }, windowsHide: true, timeout: 60_000, maxBuffer: 64_000_000 };
  const running = promisify(execFile)(path, args, options);
  // wmic and PowerShell wait for the end of a piped input.
  running.child.stdin?.end();
  return (await running).stdout;
};

export const systemPrograms: RunProgram | undefined = process.platform === "win32" ? runSystemProgram : undefined;

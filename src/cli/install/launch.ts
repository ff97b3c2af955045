/** How a server is started: the one source of clients' entries and of the plugins' manifests. */
import { program, type ServerName } from "../../../generated/program.js";
import { packagePath } from "../../storage/package-files.js";

export interface Launch {
  command: string;
  args: string[];
  env: Record<string, string>;
  cwd?: string;
}

export const installableServers = (Object.keys(program.servers) as ServerName[]).filter(
  (name) => program.servers[name].hasTools,
);

/** `game` has more tools than the others together, and is of no use without the game. */
export const defaultServers: ServerName[] = installableServers.filter((name) => name !== "game");

export const entryName = (server: string): string => `${program.name}-${server}`;

export const scriptInPackage = `dist/bin/${program.name}.cjs`;
export const ownScript = (): string => packagePath(scriptInPackage);

/** Also the script of a copy that has since moved, and npm's link to it. */
export const isOurScript = (path: string): boolean => /(^|[\\/])toolwright(\.cjs)?$/.test(path);

/** A word that a POSIX shell takes as it is. */
export const shellWord = (text: string): string =>
  /^[\w/.:@+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

/** A word in a command for a person to type. `cmd` knows only double quotes, which no Windows path can hold. */
export const typedWord = (text: string, platform = process.platform): string =>
  platform === "win32" && !/[$`]/.test(text) ? `"${text}"` : shellWord(text);

export function optionValue(args: string[], flag: string): string | undefined {
  const at = args.lastIndexOf(flag);
  return at < 0 ? args.findLast((arg) => arg.startsWith(`${flag}=`))?.slice(flag.length + 1) : args[at + 1];
}

/** A text sets the option's value, true and false switch it, and undefined leaves it as it is. */
export function withOption(
  args: string[],
  flag: string,
  value: string | boolean | undefined,
  takesValue = false,
): string[] {
  if (value === undefined) return args;
  const isOwn = (arg: string, at: number): boolean =>
    arg === flag || arg.startsWith(`${flag}=`) || (takesValue && args[at - 1] === flag);
  const rest = args.filter((arg, at) => !isOwn(arg, at));
  const at = args.some(isOwn) ? args.findIndex(isOwn) : args.length;
  return rest.toSpliced(at, 0, ...(value === false ? [] : value === true ? [flag] : [flag, value]));
}

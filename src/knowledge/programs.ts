/** Finding other programs. They run in the project's folder, which may be anyone's repository. */
import { isAbsolute, join } from "node:path";
import type { Environment } from "toolwright/runtime";
import { statIfThere } from "../storage/files.js";
import { faultOf } from "../storage/sqlite.js";

function isFile(path: string): boolean {
  try {
    return statIfThere(path)?.isFile() ?? false;
  } catch (error) {
    if (faultOf(error) === undefined) throw error;
    return false;
  }
}

/** The first file with one of these names in the folders of Windows' `Path`. */
export function onWindowsPath({ env }: Environment, ...names: string[]): string | undefined {
  const list = Object.entries(env).find(([name]) => name.toUpperCase() === "PATH")?.[1] ?? "";
  const folders = list.replaceAll('"', "").split(";").filter(isAbsolute);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(isFile);
}

/** Given a bare name, Windows would first look in the folder that the program is to run in. */
export function programNamed(environment: Environment, name: string): string | undefined {
  return process.platform === "win32" ? onWindowsPath(environment, `${name}.exe`) : name;
}

import { isBuiltin } from "node:module";
import { reservedServerNames } from "../check/portability.js";
import { withoutAccents } from "../import/text.js";
import { kebabCase } from "../names.js";

/** A package or a program of one of these names would stand in for a tool that the project itself needs. */
const toolNames = ["toolwright", "typescript", "tsc", "vitest", "vite", "esbuild", "node", "npm", "npx", "sh"];
const deviceName = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** A name that suits a package, a program and a server, from whatever a folder is called. */
export function projectName(wanted: string): string {
  const name = kebabCase(withoutAccents(wanted)).slice(0, 64).replace(/-$/, "") || "my-server";
  if (/^\d/.test(name)) return `mcp-${name}`;
  const isTaken = [...reservedServerNames, ...toolNames].includes(name) || isBuiltin(name) || deviceName.test(name);
  return isTaken ? `${name}-mcp` : name;
}

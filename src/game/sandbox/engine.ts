import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { packagePath } from "../../storage/package-files.js";
import { luaString } from "../inbox.js";

/** A Lua VM that runs lua/main.lua. A request is one line of Lua data, and its answer one line of JSON. */
export interface Engine {
  ask(request: string): Promise<string>;
  close(): Promise<void>;
}

export const modelFolder = (): string => packagePath("src/game/sandbox/lua");

/** Lua source for plain data, in ASCII and on one line. */
export function luaData(value: unknown): string {
  if (value === undefined || value === null) return "nil";
  if (typeof value === "string") return luaString(value);
  if (typeof value !== "object") return String(value);
  const pairs = Object.entries(value).map(([key, item]) => `[${luaData(key)}]=${luaData(item)}`);
  return `{${pairs.join(",")}}`;
}

/** Lua takes a failure as a missing result, as from its own `io`. */
function orNothing<Args extends unknown[], Result>(work: (...args: Args) => Result) {
  return (...args: Args): Result | undefined => {
    try {
      return work(...args);
    } catch {
      return undefined;
    }
  };
}

export async function startWasmoon(): Promise<Engine> {
  const { LuaFactory } = await import("wasmoon");
  const lua = await new LuaFactory().createEngine({ enableProxy: false });
  lua.global.set("host", {
    folder: modelFolder(),
    read: orNothing((path: string) => readFileSync(path, "utf8")),
    write: orNothing((path: string, text: string, appends: boolean) => {
      (appends ? appendFileSync : writeFileSync)(path, text);
      return true;
    }),
  });
  lua.doStringSync(`answer = assert(load(host.read(host.folder .. "/main.lua"), "=main"))(host)`);
  const answer = lua.global.get("answer") as (request: string) => string;
  return { ask: async (request) => answer(request), close: async () => lua.global.close() };
}

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { luaData, modelFolder, startWasmoon } from "../../src/game/sandbox/engine.js";
import { startStandIn } from "../../src/game/sandbox/game.js";
import { newFolder } from "./files.js";

export { quirkChoices, quirksAt } from "../../src/game/sandbox/quirks.js";
export { luaData };

const hostInLua = `
local host = { folder = ${luaData(modelFolder())} }
function host.read(path)
  local file = io.open(path, "rb")
  if not file then return nil end
  local text = file:read("a")
  file:close()
  return text
end
function host.write(path, text, appends)
  local file = io.open(path, appends and "ab" or "wb")
  return file and file:write(text) and file:close()
end
local answer = assert(loadfile(host.folder .. "/main.lua"))(host)
for request in io.lines() do io.write(answer(request), "\\n"):flush() end`;

/** The stand-in's model under a Lua program, such as Debian's lua5.3. */
async function startLuaProgram(program) {
  const child = spawn(program, ["-e", hostInLua], { stdio: ["pipe", "pipe", "inherit"] });
  await once(child, "spawn");
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const exited = once(child, "exit");
  return {
    async ask(request) {
      child.stdin.write(`${request}\n`);
      const { value, done } = await lines.next();
      if (done) throw new Error(`${program} has ended.`);
      return value;
    },
    async close() {
      child.stdin.end();
      await exited;
    },
  };
}

/** A stand-in game in a new folder, for the caller to close. TOOLWRIGHT_TEST_LUA names a Lua program to run it in. */
export function openStandIn({ engine = process.env.TOOLWRIGHT_TEST_LUA || "wasmoon", ...options } = {}) {
  return startStandIn({
    ...options,
    gameRoot: options.gameRoot ?? newFolder(),
    engine: engine === "wasmoon" ? startWasmoon : () => startLuaProgram(engine),
  });
}

/** A stand-in game that closes when the test ends. */
export async function newStandIn(options) {
  const game = await openStandIn(options);
  onTestFinished(() => game.close());
  return game;
}

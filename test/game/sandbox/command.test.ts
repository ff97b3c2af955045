import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { platformFor } from "../../../src/game/platform/platform.js";
import { binary, fingerprint, newFolder, writeFiles } from "../../support/files.js";
import { inbox } from "./helpers.js";

function sandbox(root, tickMs = "10") {
  const child = spawn(process.execPath, [binary, "game", "sandbox", "--game-root", root, "--tick-ms", tickMs]);
  onTestFinished(() => void child.kill("SIGKILL"));
  let printed = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (printed += chunk));
  return {
    child,
    exited: once(child, "close").then(([code]) => ({ code, printed })),
    prints: (text) => vi.waitFor(() => expect(printed).toContain(text), { timeout: 30_000 }),
  };
}

test("the sandbox runs an inbox that comes later, outlives its stdin and stops on a signal", async () => {
  const root = join(newFolder(), "new folder");
  const { child, prints, exited } = sandbox(root);
  child.stdin.end();
  await prints("cmo_bridge_prepare");
  writeFiles(root, { [inbox]: `print("polled by " .. ScenEdit_PlayerSide())` });
  await prints("polled by Blue");
  expect(await platformFor(root).findProcesses()).toMatchObject([{ pid: child.pid }]);
  expect(await sandbox(root).exited).toMatchObject({ code: 2, printed: expect.stringContaining("another sandbox") });
  child.kill("SIGTERM");
  expect((await exited).code).toBe(0);
  expect(await platformFor(root).findProcesses()).toEqual([]);
});

test("typed commands run in order, in a folder whose last sandbox was killed", async () => {
  const root = newFolder();
  const killed = sandbox(root);
  await killed.prints("is running");
  killed.child.kill("SIGKILL");
  await killed.exited;
  const { child, exited } = sandbox(root);
  const lines = ["pause", "load", "save", `ScenEdit_SetScore("Blue", 7, "")`, "load", `ScenEdit_GetScore("Blue")`];
  child.stdin.write([...lines, "nonsense(", "swap", "resume", "quit", ""].join("\r\n"));
  const { code, printed } = await exited;
  expect(printed).toMatch(
    /Paused\.\nNothing has been saved.*\nSaved .*\n7\nLoaded .*\n0\nError: .*\nOpened Southern Cape\.\nRunning\.\n/,
  );
  expect(code).toBe(0);
});

test.each([
  [{ "Command.exe": "MZ", "Lua/a.lua": "" }, "10", "holds a real game"],
  [{ "notes.txt": "mine" }, "10", "files that the sandbox did not make"],
  [{}, "soon", "--tick-ms takes a whole number"],
])("a folder with %j and a tick of %s is refused and left alone", async (files, tickMs, reason) => {
  const root = writeFiles(newFolder(), files);
  const before = fingerprint(root);
  expect(await sandbox(root, tickMs).exited).toMatchObject({ code: 2, printed: expect.stringContaining(reason) });
  expect(fingerprint(root)).toEqual(before);
});

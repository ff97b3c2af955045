import { expect, test, vi } from "vitest";
import { startGame } from "../support/game.js";

const others = vi.hoisted(() => []);

// A sandbox refuses to start beside another, so the second game exists only in the list of processes.
vi.mock("../../src/game/platform/platform.js", async (original) => {
  const real = await original();
  const platformFor = (root) => {
    const platform = real.platformFor(root);
    return { ...platform, findProcesses: async () => [...(await platform.findProcesses()), ...others] };
  };
  return { ...real, platformFor };
});

test("while two games run from one folder, no write is taken and each check says why", async () => {
  const game = await startGame();
  others.push({ pid: process.ppid, startedAt: 0 });
  const server = await game.newServer();
  const refusal = { code: "MULTIPLE_CMO_INSTANCES", details: { pids: [process.pid, process.ppid] } };
  expect(await server.refused("cmo_reference_point_add", game.point("twice"))).toMatchObject(refusal);
  expect(await server.refused("cmo_bridge_status")).toMatchObject(refusal);
  expect(await server.ok("cmo_bridge_diagnose")).toMatchObject({ ready: false, error_code: refusal.code });
  expect((await server.ok("cmo_message_log_status")).state).toBe("log_ambiguous");
  expect((await server.ok("cmo_request_list")).items).toEqual([]);

  others.pop();
  await (await game.newServer()).ok("cmo_reference_point_add", game.point("once"));
  expect(await game.points()).toEqual(["once"]);
});

import { expect, test, vi } from "vitest";
import { startGame } from "../support/game.js";

const lock = vi.hoisted(() => ({ held: false }));

// Linux lets a rename replace an open file. Windows does not.
vi.mock("node:fs", async (original) => {
  const fs = await original();
  const renameSync = (from, to) => {
    if (lock.held && to.endsWith("request.lua")) throw Object.assign(new Error("EPERM: rename"), { code: "EPERM" });
    return fs.renameSync(from, to);
  };
  return { ...fs, renameSync };
});

test("while the inbox cannot be replaced a read says why, and a write is kept until it can", async () => {
  const game = await startGame({ config: { request_timeout_seconds: 0.2 } });
  lock.held = true;
  const { request_id } = await game.call("cmo_reference_point_add", game.point("a", { wait_seconds: 0 }));
  expect(await game.refused("cmo_scenario_get")).toMatchObject({
    code: "REQUEST_TIMEOUT",
    message: expect.stringContaining("cannot be replaced"),
  });
  expect(await game.points()).toEqual([]);
  lock.held = false;
  expect((await game.ok("cmo_request_wait", { request_id })).operation.state).toBe("completed");
  expect(await game.points()).toEqual(["a"]);
});

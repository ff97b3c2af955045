import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { binary } from "../support/files.js";
import { contract, startGame } from "../support/game.js";
import { eras, mcpClient, run } from "../support/processes.js";

const scoring = { side: "Blue", score: 77, reason: "test" };

test("a server starts as a player, whatever its variables say, and a switch is logged", async () => {
  const game = await startGame();
  const { call } = await mcpClient(eras[0], [binary, "serve", "game"], {
    env: { ...game.env, TOOLWRIGHT_GAME_MODE: "UMPIRE" },
  });
  expect((await call("cmo_score_set", scoring)).error).toMatchObject({
    code: "POLICY_DENIED",
    details: { mode: "LIVE_PLAYER" },
  });
  expect(await call("cmo_mode_set", { mode: "UMPIRE" })).toEqual({ mode: "UMPIRE", previous_mode: "LIVE_PLAYER" });
  expect((await call("cmo_score_set", { ...scoring, wait_seconds: 20 })).result.score).toBe(77);
  expect(readFileSync(join(game.env.TOOLWRIGHT_HOME, "game-modes.log"), "utf8")).toMatch(
    /LIVE_PLAYER -> UMPIRE, by cmo_mode_set\n$/,
  );
  // The mode is each server's own.
  expect((await game.refused("cmo_score_set", scoring)).code).toBe("POLICY_DENIED");
});

test("the tool lists keep to their budgets, and a pinned server has only its mode's tools", async () => {
  const listOf = async (...flags) =>
    (await (await mcpClient(eras[0], [binary, "serve", "game", ...flags])).client.listTools()).tools;
  const [all, live] = await Promise.all([listOf(), listOf("--mode", "LIVE_PLAYER")]);
  expect(Buffer.byteLength(JSON.stringify({ tools: all }))).toBeLessThanOrEqual(60_000);
  expect(Buffer.byteLength(JSON.stringify({ tools: live }))).toBeLessThanOrEqual(45_000);
  expect(all).toHaveLength(76 + 7 + 4 + 1);
  const names = live.map(({ name }) => name);
  expect(names).toContain("cmo_batch");
  for (const name of ["cmo_mode_set", "cmo_score_set", "cmo_special_action_create"]) expect(names).not.toContain(name);
});

test("every reply has a place for notices", () => {
  const { operations, $defs } = contract.manifest;
  const fieldsOf = (schema) => (schema.$ref ? $defs[schema.$ref.split("/").at(-1)] : schema).properties;
  expect(operations.filter(({ outputSchema }) => !fieldsOf(outputSchema).notices).map(({ tool }) => tool)).toEqual([]);
});

test("nothing that was read in an author's mode is shown to the player", async () => {
  const game = await startGame({ mode: "SCENARIO_AUTHOR" });
  const red = await game.ok("cmo_situation_get", { side_name: "Red", max_bytes: 4000 });
  const [[unit_guid]] = red.units.rows;
  const batch = await game.call("cmo_batch", {
    orders: [{ tool: "cmo_unit_get", arguments: { unit_guid } }],
    wait_seconds: 20,
  });
  const order = game.point("mine", { idempotency_key: "k", wait_seconds: 20 });
  await game.ok("cmo_reference_point_add", order);
  const blue = await game.ok("cmo_situation_get", { max_bytes: 4000 });
  expect(JSON.stringify(batch)).toContain(unit_guid);

  await game.setMode("LIVE_PLAYER");
  expect((await game.refused("cmo_situation_get", { side_name: "Red" })).code).toBe("POLICY_DENIED");
  await game.pause();
  const { request_id } = batch;
  const replies = [
    await game.call("cmo_request_get", { request_id }),
    await game.call("cmo_request_wait", { request_id }),
    await game.call("cmo_request_cancel", { request_id }),
    await game.call("cmo_request_list"),
    await game.refused("cmo_situation_get", { side_name: "Red" }),
    await game.refused("cmo_situation_get", { cursor: blue.next_cursor }),
  ];
  expect(replies[0]).toMatchObject({ state: "completed", result: null, withheld: true });
  expect(JSON.stringify(replies)).not.toContain(unit_guid);
  const replay = await game.call("cmo_reference_point_add", order);
  expect([replay.withheld, replay.result]).toEqual([true, undefined]);
});

test("commands state their mode, and submit only stores", async () => {
  const game = await startGame();
  await game.closeServer();
  const cli = async (words, env = {}) => {
    const { code, stdout } = await run([binary, "game", ...words, "--json"], { env: { ...game.env, ...env } });
    return { code, ...JSON.parse(stdout) };
  };
  const args = ["--args", JSON.stringify({ ...scoring, wait_seconds: 20 })];
  expect(await cli(["score-set", ...args])).toMatchObject({ code: 5, error: { code: "POLICY_DENIED" } });
  expect(await cli(["score-set", ...args], { TOOLWRIGHT_GAME_MODE: "umpire" })).toMatchObject({
    code: 0,
    state: "completed",
  });
  expect(await cli(["invoke", "score.get", "--args", '{"side":"Red"}', "--mode", "UMPIRE"])).toMatchObject({
    side: "Red",
  });
  const stored = await cli(["submit", "reference_point.add", "--args", JSON.stringify(game.point("later"))]);
  await game.tick(2);
  expect([stored.state, await game.points()]).toEqual(["queued", []]);
  expect((await cli(["request-wait", stored.request_id, "--timeout", "20"])).operation.state).toBe("completed");

  await game.pause();
  await cli(["reference-point-add", "--args", JSON.stringify(game.point("in a pause"))]);
  await game.tick();
  expect(await game.points()).toEqual(["later", "in a pause"]);
  expect(await cli(["abandon-obsolete-quarantine"])).toMatchObject({ abandoned: [], remaining: 0 });
});

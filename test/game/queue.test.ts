import { readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Dispatcher } from "toolwright/runtime";
import { expect, onTestFinished, test, vi } from "vitest";
import { description } from "../../generated/game/server.js";
import { heartbeatPath } from "../../src/game/exports.js";
import server from "../../src/game/server.js";
import { testClock } from "../support/contract.js";
import { startGame } from "../support/game.js";
import { quirksAt } from "../support/stand-in.js";

const add = "cmo_reference_point_add";
const exported = (game) =>
  readdirSync(join(game.root, "ImportExport")).filter((name) => /_(Claim|Response)_/.test(name));
const stateOf = async (game, { request_id }) => (await game.ok("cmo_request_get", { request_id })).state;
const finished = async (game, { request_id }) =>
  (await game.ok("cmo_request_wait", { request_id, timeout_seconds: 20 })).operation;

test("a write has its result inline, runs once though the inbox stays, and leaves no file", async () => {
  const game = await startGame();
  const name = "歼-20 \"lead\"\r\n') error('x') --\\ ]] 🛩";
  const receipt = await game.call(add, game.point(name, { wait_seconds: 20 }));
  expect(receipt).toMatchObject({ operation: "reference_point.add", state: "completed", result: { name } });
  await game.tick(3);
  expect(await game.points()).toEqual([name]);
  expect(await game.ok("cmo_request_get", { request_id: receipt.request_id })).toMatchObject({
    result: receipt.result,
    error: null,
  });
  expect(await game.ok("cmo_queue_status")).toMatchObject({ completed: 1, active: 0, queued: 0, active_barriers: [] });
  expect(exported(game)).toEqual([]);
});

test("writes wait through a pause in order, and can be cancelled until they are sent", async () => {
  const game = await startGame();
  await game.pause();
  const receipts = [];
  for (const name of ["a", "b", "c"]) receipts.push(await game.call(add, game.point(name, { wait_seconds: 120 })));
  expect(receipts).toMatchObject(Array(3).fill({ state: "queued", paused: true }));
  expect(await game.ok("cmo_request_cancel", { request_id: receipts[1].request_id })).toMatchObject({
    cancelled: true,
  });
  expect(
    await game.ok("cmo_request_wait", { request_id: receipts[0].request_id, timeout_seconds: 0.05 }),
  ).toMatchObject({ timed_out: true });
  expect((await game.refused("cmo_scenario_get")).code).toBe("SCENARIO_NOT_ADVANCING");
  expect((await game.refused("cmo_bridge_prepare")).code).toBe("STATE_CONFLICT");
  await game.resume();
  // No call is made: the server sends them by itself.
  await vi.waitFor(async () => expect(await game.points()).toEqual(["a", "c"]), 20_000);
  await finished(game, receipts[2]);
  expect(await game.ok("cmo_request_cancel", { request_id: receipts[0].request_id })).toMatchObject({
    cancelled: false,
  });
  const page = await game.ok("cmo_request_list", { limit: 2 });
  expect(page.items.map(({ state }) => state)).toEqual(["cancelled", "completed"]);
  expect((await game.ok("cmo_request_list", { before: page.next_before })).items).toMatchObject([
    { request_id: receipts[0].request_id },
  ]);
});

test("a retry with its key gets the first receipt, also from another server", async () => {
  const game = await startGame();
  const other = await game.newServer();
  const order = game.point("once", { idempotency_key: "k", wait_seconds: 20 });
  const receipts = await Promise.all([game.call(add, order), other.call(add, order), game.call(add, order)]);
  expect(new Set(receipts.map(({ request_id }) => request_id)).size).toBe(1);
  expect(receipts.filter(({ replayed }) => replayed)).toHaveLength(2);
  expect(await game.points()).toEqual(["once"]);
  expect((await game.refused(add, { ...order, name: "twice" })).code).toBe("REQUEST_ID_REUSED");
});

test("loading a save rejects the waiting writes, and the next reply of each server says so", async () => {
  const game = await startGame();
  const other = await game.newServer();
  await other.ok("cmo_queue_status");
  await game.stopClock();
  const sent = await game.call(add, game.point("sent", { wait_seconds: 0 }));
  await game.pause();
  const queued = await game.call(add, game.point("queued"));
  expect([sent.state, queued.state]).toEqual(["active", "queued"]);
  await game.loadSave();
  await game.resume();
  for (const server of [game, other]) {
    expect((await server.ok("cmo_scenario_get")).notices).toEqual([
      expect.stringMatching(/save was loaded.*rejected: 2/),
    ]);
    expect((await server.ok("cmo_scenario_get")).notices).toBeUndefined();
  }
  expect(await finished(game, sent)).toMatchObject({ state: "rejected", error: { code: "SCENARIO_CHANGED" } });
  await game.ok(add, game.point("after"));
  expect(await game.points()).toEqual(["after"]);
});

test("writes go to another scenario only once it has been accepted", async () => {
  const game = await startGame();
  await game.loadOtherScenario();
  await game.tick();
  const { code, details } = await game.refused(add, game.point("lost"));
  expect([code, details.notices[0]]).toEqual(["SCENARIO_CHANGED", expect.stringContaining("Another scenario")]);
  expect((await game.refused("cmo_bridge_status", { accept_lineage_id: "wrong" })).code).toBe("SCENARIO_CHANGED");
  await game.ok("cmo_bridge_status", { accept_lineage_id: details.observed_lineage_id });
  await game.ok(add, game.point("welcome"));
  expect(await game.points()).toEqual(["welcome"]);
});

test("an order after a load goes to the new game, also if its heartbeat was caught half written", async () => {
  const game = await startGame();
  await game.stopClock();
  await game.loadSave();
  await game.tick();
  writeFileSync(heartbeatPath(game.root), "");
  const order = game.ok(add, game.point("after"));
  await new Promise((resolve) => setTimeout(resolve, 50));
  await game.resume();
  await order;
  expect(await game.points()).toEqual(["after"]);
});

/** Runs a write in the game while no server looks, and hands its response file to `spoil`. */
async function spoilResponse(game, spoil) {
  await game.stopClock();
  const receipt = await game.call(add, game.point("maybe", { wait_seconds: 0 }));
  await game.tick();
  const path = join(
    game.root,
    "ImportExport",
    exported(game).find((name) => name.includes("Response")),
  );
  const whole = readFileSync(path);
  spoil(path, whole);
  return { receipt, restore: () => writeFileSync(path, whole) };
}
const cutOff = (path, whole) => writeFileSync(path, whole.subarray(0, whole.length / 2));

test("a cut-off response is asked for again, without running the write again", async () => {
  const game = await startGame();
  const { receipt } = await spoilResponse(game, cutOff);
  await game.resume();
  expect(await finished(game, receipt)).toMatchObject({ state: "completed", result: { name: "maybe" } });
  expect(await game.points()).toEqual(["maybe"]);
});

test("an unknown outcome is quarantined, blocks writes, and is resolved with a confirmation", async () => {
  const clock = testClock();
  const game = await startGame({ now: clock.now });
  const { receipt } = await spoilResponse(game, cutOff);
  await game.loadSave();
  await game.resume();
  expect(await finished(game, receipt)).toMatchObject({
    state: "quarantined",
    error: { code: "INDETERMINATE_OUTCOME" },
  });
  expect((await game.ok("cmo_queue_status")).active_barriers).toMatchObject([{ request_id: receipt.request_id }]);
  expect((await game.refused(add, game.point("blocked"))).code).toBe("MUTATION_QUARANTINED");
  await game.ok("cmo_scenario_get");

  const resolve = (disposition, confirmation_token) =>
    game.call("cmo_quarantine_resolve", { disposition, confirmation_token });
  const first = await resolve("not_applied");
  expect(first).toMatchObject({ resolved: false, remaining: 1, arguments: { name: "maybe" } });
  expect((await resolve("applied", first.confirmation_token)).error.code).toBe("POLICY_DENIED");
  clock.advance({ ms: 61_000 });
  expect((await resolve("not_applied", first.confirmation_token)).error.message).toContain("expired");
  const second = await resolve("not_applied");
  expect(await resolve("not_applied", second.confirmation_token)).toMatchObject({
    resolved: true,
    remaining: 0,
    operation: { state: "rejected" },
  });
  await game.ok(add, game.point("free"));
  expect(await game.points()).toEqual(["maybe", "free"]);
});

test("a quarantined write can be abandoned only once another scenario is loaded", async () => {
  const game = await startGame();
  const { receipt } = await spoilResponse(game, cutOff);
  await game.loadSave();
  await game.resume();
  expect((await finished(game, receipt)).state).toBe("quarantined");
  const commandLine = new Dispatcher({ description, load: async () => ({ default: server }) }, game.environment, "cli");
  onTestFinished(() => commandLine.close());
  const abandon = async () => (await commandLine.call("cmo_quarantine_abandon", {})).body;
  expect(await abandon()).toMatchObject({ abandoned: [], remaining: 1 });

  await game.loadOtherScenario();
  const { details } = await game.refused("cmo_bridge_status");
  expect(await abandon()).toMatchObject({ abandoned: [receipt.request_id], remaining: 0 });
  await game.setMode("UMPIRE");
  expect(await game.ok("cmo_request_get", { request_id: receipt.request_id })).toMatchObject({
    state: "rejected",
    error: { code: "INDETERMINATE_OUTCOME", details: { disposition: "abandoned" } },
  });
  await game.ok("cmo_bridge_status", { accept_lineage_id: details.observed_lineage_id });
  await game.ok(add, game.point("free"));
  expect(await game.points()).toEqual(["maybe", "free"]);
});

test("a response that becomes readable late lifts the quarantine", async () => {
  const game = await startGame();
  const { receipt, restore } = await spoilResponse(game, cutOff);
  await game.loadSave();
  await game.tick();
  expect(await stateOf(game, receipt)).toBe("quarantined");
  restore();
  expect(await stateOf(game, receipt)).toBe("completed");
});

test("a script that the game stops in the middle of a write does not repeat it, and holds those behind it", async () => {
  const game = await startGame();
  await game.stopClock();
  const [first, second] = [
    await game.call(add, game.point("a", { wait_seconds: 0 })),
    await game.call(add, game.point("b", { wait_seconds: 0 })),
  ];
  await game.standIn.abortAfter(1, "ScenEdit_AddReferencePoint");
  await game.tick(2);
  expect([await stateOf(game, first), await stateOf(game, second)]).toEqual(["quarantined", "active"]);
  await game.tick(2);
  expect(await game.points()).toEqual(["a"]);
  const { confirmation_token } = await game.call("cmo_quarantine_resolve", { disposition: "applied" });
  await game.call("cmo_quarantine_resolve", { disposition: "applied", confirmation_token });
  await game.resume();
  await finished(game, second);
  expect(await game.points()).toEqual(["a", "b"]);
});

test.for([1, 2, 3])(
  "the bridge works on a game with the other answers to what is unconfirmed (set %i)",
  async (set) => {
    const game = await startGame({ standIn: { quirks: quirksAt(set) } });
    expect(await game.ok(add, game.point("漢 'a'"))).toMatchObject({ name: "漢 'a'" });
    expect((await game.ok("cmo_situation_get")).unit_counts.Aircraft).toBeGreaterThan(12);
    expect((await game.ok("cmo_bridge_selftest")).probes.filter(({ status }) => status === "fails")).toEqual([]);
    expect(await game.points()).toEqual(["漢 'a'"]);
    expect((await game.standIn.usage()).scriptErrors.filter((error) => !error.includes("request.lua"))).toEqual([]);
  },
);

test("old reply files are removed, and other exports are left", async () => {
  const game = await startGame();
  const paths = ["CMOAgentBridge_Response_old.inst", "My airbase.inst"].map((name) =>
    join(game.root, "ImportExport", name),
  );
  for (const path of paths) {
    writeFileSync(path, "{}");
    utimesSync(path, 1000, 1000);
  }
  await (await game.newServer()).ok("cmo_queue_status");
  expect(readdirSync(join(game.root, "ImportExport"))).toContain("My airbase.inst");
  expect(exported(game)).toEqual([]);
});

test("a deletion needs its switch, and a token for that target from that load", async () => {
  const game = await startGame({ mode: "UMPIRE" });
  const [unit, other] = (await game.ok("cmo_situation_get")).units.rows.map(([unit_guid]) => ({ unit_guid }));
  expect((await game.refused("cmo_unit_delete_preview", unit)).message).toContain("allow_destructive");
  game.configure({ allow_destructive: true });
  const tokenFor = async (target) => (await game.ok("cmo_unit_delete_preview", target)).confirmation_token;
  const stale = await tokenFor(unit);
  await game.loadSave();
  await game.tick();
  expect((await game.refused("cmo_unit_delete_confirm", { ...unit, confirmation_token: stale })).code).toBe(
    "ACTIVATION_MISMATCH",
  );
  const confirmation_token = await tokenFor(unit);
  expect((await game.refused("cmo_unit_delete_confirm", { ...other, confirmation_token })).code).toBe("POLICY_DENIED");
  expect(await game.ok("cmo_unit_delete_confirm", { ...unit, confirmation_token })).toMatchObject({
    deleted_guid: unit.unit_guid,
  });
  expect((await game.refused("cmo_unit_delete_confirm", { ...unit, confirmation_token })).code).toBe("POLICY_DENIED");
  expect((await game.refused("cmo_unit_get", unit)).code).toBe("NOT_FOUND");
  game.configure({ allow_mutations: false });
  expect((await game.refused(add, game.point("no"))).message).toContain("allow_mutations");
});

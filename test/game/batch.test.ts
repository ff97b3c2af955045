import { expect, test } from "vitest";
import { startGame } from "../support/game.js";

const adding = (game, name, more) => ({ tool: "cmo_reference_point_add", arguments: game.point(name, more) });

test("one call makes an area and a mission on it, and assigns aircraft", async () => {
  const game = await startGame();
  const { side_guid, units } = await game.ok("cmo_situation_get", { max_bytes: 100_000 });
  const aircraft = units.rows
    .filter(([, , type]) => type === "Aircraft")
    .slice(0, 12)
    .map(([guid]) => guid);
  const details = {
    mission_class: "patrol",
    patrol_type: "aaw",
    reference_point_guids: ["$0.guid", "$1.guid", "$2.guid"],
  };
  const result = await game.ok("cmo_batch", {
    orders: [
      ...["a", "b", "$$0.guid"].map((name, index) =>
        adding(game, name, { latitude: 30 + index, longitude: 20 + (index % 2) }),
      ),
      { tool: "cmo_mission_create", arguments: { side_guid, name: "Screen", details } },
      ...aircraft.map((unit_guid) => ({
        tool: "cmo_unit_assign_mission",
        arguments: { unit_guid, mission_guid: "$3.mission_guid" },
      })),
      adding(game, "copy", { latitude: "$1.latitude" }),
    ],
  });
  expect(result).toMatchObject({ ok: true, completed: aircraft.length + 5, errors: [] });
  expect(result.results.at(-1).result.latitude).toBe(31);
  expect(await game.points()).toEqual(["a", "b", "$0.guid", "copy"]);
  expect(await game.lua(`return #ScenEdit_GetMission("Blue", "Screen").unitlist`)).toBe(aircraft.length);
});

test("a failure skips the rest, unless told to go on", async () => {
  const game = await startGame();
  const failing = { tool: "cmo_unit_rtb", arguments: { unit_guid: "no-such-unit" } };
  const stopped = await game.ok("cmo_batch", { orders: [adding(game, "a"), failing, adding(game, "b")] });
  expect(stopped).toMatchObject({
    ok: false,
    completed: 1,
    rejected: 1,
    skipped: 1,
    errors: [{ index: 1, code: "NOT_FOUND" }],
  });
  const orders = [
    failing,
    adding(game, "$0.name"),
    adding(game, "c"),
    adding(game, "$2.nothing"),
    adding(game, "$2.latitude"),
  ];
  const { errors } = await game.ok("cmo_batch", { orders, stop_on_error: false });
  expect(errors.slice(1).map(({ message }) => message)).toEqual([
    "$0.name refers to an order that failed.",
    "$2.nothing is not in that order's result.",
    "$2.latitude is a number, where a string is needed.",
  ]);
  expect(await game.points()).toEqual(["a", "c"]);
});

test("one invalid or forbidden order keeps the whole batch out of the queue", async () => {
  const game = await startGame();
  const cases = [
    [adding(game, "b", { latitude: 500 }), "INVALID_ARGUMENT"],
    [adding(game, "$1.name"), "INVALID_ARGUMENT"],
    [{ tool: "cmo_mode_set", arguments: { mode: "UMPIRE" } }, "INVALID_ARGUMENT"],
    [{ tool: "cmo_unit_delete_confirm", arguments: { unit_guid: "u", confirmation_token: "t" } }, "INVALID_ARGUMENT"],
    [{ tool: "cmo_score_set", arguments: { side: "Blue", score: 9, reason: "r" } }, "POLICY_DENIED"],
    [{ tool: "cmo_nothing" }, "UNKNOWN_ACTION"],
  ];
  for (const [order, code] of cases)
    expect(await game.refused("cmo_batch", { orders: [adding(game, "a"), order] })).toMatchObject({
      code,
      message: expect.stringMatching(/^orders\[1\]/),
    });
  const huge = Array(500).fill(adding(game, "é".repeat(400)));
  expect((await game.refused("cmo_batch", { orders: huge })).code).toBe("PAYLOAD_TOO_LARGE");
  expect((await game.ok("cmo_request_list")).items).toEqual([]);
});

test("a long batch is spread over ticks, and its results come in pages of 10 KB", async () => {
  const game = await startGame();
  await game.stopClock();
  const names = Array.from({ length: 500 }, (_, index) => `p${index}`);
  const { request_id } = await game.call("cmo_batch", {
    orders: names.map((name) => adding(game, name)),
    wait_seconds: 0,
  });
  await game.tick();
  expect((await game.points()).length).toBeGreaterThanOrEqual(50);
  expect((await game.points()).length).toBeLessThan(500);
  await game.resume();
  await game.ok("cmo_request_wait", { request_id });
  const seen = [];
  for (let offset = 0; offset !== null;) {
    const reply = await game.ok("cmo_request_get", { request_id, offset });
    expect(JSON.stringify(reply).length).toBeLessThanOrEqual(10_000);
    seen.push(...reply.result.results.map(({ result }) => result.name));
    offset = reply.result.next_offset;
  }
  expect([seen, await game.points()]).toEqual([names, names]);
});

test("calls made side by side run in the order in which they were made", async () => {
  const game = await startGame();
  const names = Array.from({ length: 30 }, (_, index) => `p${index}`);
  await Promise.all(names.map((name) => game.ok("cmo_reference_point_add", game.point(name))));
  expect(await game.points()).toEqual(names);
});

test("50 separate orders need no more than two ticks", async () => {
  const game = await startGame();
  await game.stopClock();
  const unit_guid = await game.standIn.guid("Resolute");
  for (let index = 0; index < 50; index++)
    await game.call("cmo_unit_set", { unit_guid, desired_heading: index, wait_seconds: 0 });
  await game.tick(2);
  expect(await game.ok("cmo_queue_status")).toMatchObject({ completed: 50 });
});

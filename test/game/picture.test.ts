import { appendFileSync } from "node:fs";
import { expect, test } from "vitest";
import { testClock } from "../support/contract.js";
import { startGame } from "../support/game.js";

test("the situation of a large side takes two ticks, and comes in pages of one picture", async () => {
  const game = await startGame({ standIn: { blueUnits: 425 } });
  await game.stopClock();
  const reply = game.ok("cmo_situation_get");
  await game.untilSent("situation.get");
  await game.tick(2);
  const pages = [await reply];
  while (pages.at(-1).next_cursor) pages.push(await game.ok("cmo_situation_get", { cursor: pages.at(-1).next_cursor }));
  for (const page of pages) expect(Buffer.byteLength(JSON.stringify(page))).toBeLessThanOrEqual(10_000);
  const guids = pages.flatMap(({ units }) => units.rows.map(([guid]) => guid));
  expect([guids.length, new Set(guids).size]).toEqual([pages[0].units.total, pages[0].units.total]);
  expect(guids.length).toBeGreaterThanOrEqual(425);
  expect(pages[0]).toMatchObject({ side_name: "Blue", paused: false, score: expect.any(Number) });
  expect(pages[0].contacts.rows.length).toBeGreaterThan(0);
});

test("a pause gives the last picture with its age, and a load drops it", async () => {
  const clock = testClock();
  const game = await startGame({ now: clock.now });
  const live = await game.ok("cmo_situation_get");
  const redGuids = await game.lua(
    `local guids = {} for _, unit in pairs(VP_GetSide({side = "Red"}).units) do guids[#guids + 1] = unit.guid end return table.concat(guids, " ")`,
  );
  for (const guid of redGuids.split(" ")) expect(JSON.stringify(live)).not.toContain(guid);
  await game.pause();
  clock.advance({ ms: 42_000 });
  await game.call("cmo_reference_point_add", game.point("planned"));
  expect(await game.ok("cmo_situation_get")).toEqual({ ...live, paused: true, age_seconds: 42, pending_writes: 1 });
  await game.loadSave();
  await game.tick();
  await game.pause();
  expect((await game.refused("cmo_situation_get")).code).toBe("SCENARIO_NOT_ADVANCING");
});

test("the context has the player's briefing as text, in any mode and while paused", async () => {
  const game = await startGame({ mode: "UMPIRE" });
  await game.pause();
  const context = await game.ok("cmo_scenario_context_get");
  expect(context).toMatchObject({ status: "available", player_side_name: "Blue", briefing_truncated: false });
  expect(context.side_briefing).toMatch(/^[^<]{20,}$/);
  expect(context.scoring_thresholds.major_victory).toBeGreaterThan(context.scoring_thresholds.major_defeat);
});

test("the log gives one side's messages from a cursor, and a player no others", async () => {
  const game = await startGame();
  await game.pause();
  expect(await game.ok("cmo_message_log_status")).toMatchObject({ state: "ready", log_path: null });
  const read = (input) => game.ok("cmo_message_log_read", { side_name: "Blue", ...input });
  const start = await read();
  expect(start.items).toEqual([]);
  const lines = [
    "[Blue] 接触 one",
    "[Red] secret",
    "unscoped secret",
    "[Blue] <p>Two &amp;</p>\r\n\r\n<p>a half</p>",
    "[Blue] three",
  ];
  appendFileSync(game.standIn.messageLog, `\r\n${lines.map((line) => `2099/1/2 3:04:05 - ${line}\r\n`).join("")}`);

  const first = await read({ cursor: start.next_cursor, page_size: 2 });
  expect(first).toMatchObject({
    has_more: true,
    items: [{ text: "接触 one" }, { text: "Two &\n\na half", is_html: true }],
  });
  expect(await read({ cursor: first.next_cursor })).toMatchObject({ has_more: false, items: [{ text: "three" }] });
  expect((await read({ start: "recent", page_size: 1 })).items).toMatchObject([{ text: "three" }]);
  expect((await game.refused("cmo_message_log_read", { side_name: "Red" })).code).toBe("POLICY_DENIED");
  expect((await game.refused("cmo_message_log_read", { side_name: "Blue", cursor: "../x:0" })).code).toBe(
    "INVALID_ARGUMENT",
  );
  await game.setMode("UMPIRE");
  const red = await read({ side_name: "red", cursor: start.next_cursor });
  expect(red).toMatchObject({
    withheld_other_sides: 3,
    items: [{ side_name: "Red", text: "secret" }, { side_name: null }],
  });
});

test("paging through a long log gives each message once, where a side's are dense and where they are rare", async () => {
  const game = await startGame();
  await game.pause();
  const read = (input) => game.ok("cmo_message_log_read", { side_name: "Blue", page_size: 20, ...input });
  let { next_cursor: cursor } = await read();
  const sideOf = (number) => (number < 100 || number % 500 === 0 ? "Blue" : "Red");
  const numbers = Array.from({ length: 12_000 }, (_, number) => number);
  const lines = numbers.map((number) => `2099/1/2 3:04:05 - [${sideOf(number)}] ${number} ${"x".repeat(80)}\r\n`);
  appendFileSync(game.standIn.messageLog, `\r\n${lines.join("")}`);
  const numbersOf = ({ items }) => items.map(({ text }) => Number.parseInt(text, 10));
  const seen = [];
  for (let page = { has_more: true }; page.has_more; cursor = page.next_cursor) {
    page = await read({ cursor });
    seen.push(...numbersOf(page));
  }
  const blue = numbers.filter((number) => sideOf(number) === "Blue");
  expect(seen).toEqual(blue);
  expect(numbersOf(await read({ start: "recent" }))).toEqual(blue.slice(-20));
});

test("the self-test finds that all it relies on holds, and changes nothing", async () => {
  const game = await startGame();
  const { ok, probes } = await game.ok("cmo_bridge_selftest");
  expect(probes.filter(({ status, finding }) => status === "fails" || finding.includes("probe raised"))).toEqual([]);
  expect(ok).toBe(true);
  expect(probes.find(({ name }) => name === "libraries").finding).toMatch(/absent:.* io /);
  expect((await game.ok("cmo_request_list")).items).toEqual([]);
});

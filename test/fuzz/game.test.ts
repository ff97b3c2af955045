/** Orders that worked, sent again with one value changed; and the game's files with one value changed. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { contactCases } from "../game/domains/cases/contacts.js";
import { doctrineCases } from "../game/domains/cases/doctrine.js";
import { eventCases } from "../game/domains/cases/events.js";
import { missionCases } from "../game/domains/cases/missions.js";
import { scenarioCases } from "../game/domains/cases/scenario.js";
import { storeCases } from "../game/domains/cases/stores.js";
import { unitCases } from "../game/domains/cases/units.js";
import { stageOn } from "../game/domains/stage.js";
import { startGame } from "../support/game.js";
import { ArgumentMaker } from "./arguments.js";
import { newDice, patient, scaled } from "./campaign.js";
import { newFindings } from "./findings.js";

const domains = Object.entries({
  scenarioCases,
  unitCases,
  storeCases,
  contactCases,
  missionCases,
  doctrineCases,
  eventCases,
});
// The quick run takes the domain that its seed chooses.
const chosen = scaled(1) > 1 ? domains : [newDice().pick(domains)];

test.for(chosen)("the calls of %s, each with one value changed", patient, async ([, cases]) => {
  const game = await startGame({ mode: "UMPIRE", config: { allow_destructive: true } });
  const calls = [];
  const recording = (tool, input = {}) => calls.push([tool, input]) && game.ok(tool, input);
  const stage = await stageOn({ ...game, ok: recording });
  for (const play of Object.values(cases)) await play(stage);

  const [dice, findings] = [newDice(), newFindings()];
  const maker = new ArgumentMaker(dice);
  const isOrder = (tool) =>
    game.manifest.operations.find((each) => each.tool === tool).inputSchema.properties.wait_seconds;
  for (let number = 0; number < scaled(60); number++) {
    const [tool, given] = dice.pick(calls.filter(([, input]) => Object.keys(input).length > 0));
    const input = { ...maker.mutated(given), ...(isOrder(tool) && { wait_seconds: 50 }) };
    await findings.watch(tool, input, async () => {
      const { error } = await game.call(tool, input);
      if (error?.details?.unexpected) throw new Error(error.message);
    });
  }
  findings.requireNone();
});

test("whatever a reply or a heartbeat holds, no call fails in an undeclared way", patient, async () => {
  const game = await startGame({ config: { request_timeout_seconds: 0.3 } });
  await game.stopClock();
  const [dice, findings] = [newDice(), newFindings()];
  const maker = new ArgumentMaker(dice);
  const folder = join(game.root, "ImportExport");
  const { side_guid } = game.point("");
  const order = game.point("Station");
  const requests = [
    ["cmo_reference_point_add", { ...order, wait_seconds: 0 }],
    ["cmo_batch", { orders: [{ tool: "cmo_reference_point_add", arguments: order }], wait_seconds: 0 }],
    ["cmo_unit_list", { side_guid }],
    ...["situation_get", "bridge_status", "scenario_context_get"].map((name) => [`cmo_${name}`, {}]),
  ];
  // A changed value reaches the caller as the game gave it, so these replies are not held to their schemas.
  const call = async (tool, input) => {
    const { error, ...body } = await game.uncheckedCall(tool, input);
    if (error?.correlationId) throw new Error(`${tool} failed with an internal error`);
    return body;
  };
  const spoilOneFile = (changes) => {
    const name = dice.pick(readdirSync(folder).filter((each) => /Response|Heartbeat/.test(each)));
    const file = JSON.parse(readFileSync(join(folder, name), "utf8").replace(/^\ufeff/, ""));
    const changed = maker.mutated(JSON.parse(file.Comments));
    changes.push(changed);
    writeFileSync(join(folder, name), JSON.stringify({ ...file, Comments: JSON.stringify(changed) }));
  };
  for (let number = 0; number < scaled(40); number++) {
    const [[tool, input], changes] = [dice.pick(requests), []];
    await findings.watch(tool, changes, async () => {
      const asking = call(tool, input);
      asking.catch(() => {});
      await new Promise((resolve) => setTimeout(resolve, 3));
      await game.tick();
      spoilOneFile(changes);
      const { request_id = "none" } = await asking;
      await call("cmo_request_get", { request_id });
      for (const name of ["request_list", "queue_status"]) await call(`cmo_${name}`, {});
      await call(...requests[0]);
    });
    await game.tick();
  }
  findings.requireNone();

  await game.resume();
  expect((await game.ok("cmo_scenario_get")).title).toEqual(expect.any(String));
});

import { beforeAll, describe, expect, test } from "vitest";
import { contract, sharedGame } from "../../support/game.js";
import { quirksAt } from "../../support/stand-in.js";
import { contactCases } from "./cases/contacts.js";
import { doctrineCases } from "./cases/doctrine.js";
import { eventCases } from "./cases/events.js";
import { missionCases } from "./cases/missions.js";
import { scenarioCases } from "./cases/scenario.js";
import { storeCases } from "./cases/stores.js";
import { unitCases } from "./cases/units.js";
import { type Stage, stageOn } from "./stage.js";

const domains = { scenarioCases, unitCases, storeCases, contactCases, missionCases, doctrineCases, eventCases };

test("every tool that runs in the game has a check here", () => {
  const elsewhere = /^cmo_(bridge_\w+|batch|situation_get)$/;
  const tools = contract.manifest.operations.filter(({ tool, traits }) => traits.run && !elsewhere.test(tool));
  expect(Object.values(domains).flatMap(Object.keys).sort()).toEqual(tools.map(({ tool }) => tool).sort());
});

// Between them these give every answer to each question that the game's documentation leaves open.
for (const answers of [0, 1, 2, 3]) {
  describe.each(Object.entries(domains))(`quirks ${answers}: %s`, (_, cases) => {
    const game = sharedGame({
      mode: "UMPIRE",
      config: { allow_destructive: true },
      standIn: { quirks: quirksAt(answers) },
    });
    let stage: Stage;
    beforeAll(async () => {
      stage = await stageOn(game(), quirksAt(answers));
    });

    test.each(Object.keys(cases))(`%s agrees with the game's state (quirks ${answers})`, async (tool) => {
      stage.seen.tools.clear();
      stage.seen.looks = 0;
      await cases[tool](stage);
      expect(stage.seen.tools).toContain(tool);
      expect(stage.seen.looks).toBeGreaterThan(0);
    });
  });
}

import { randomUUID } from "node:crypto";
import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { connect } from "../../../src/client.js";
import { luaData } from "../../../src/game/sandbox/engine.js";
import { startStandIn } from "../../../src/game/sandbox/game.js";
import { minimalEnv, scratch } from "../driver.js";
import { seededRandom } from "../measure.js";
import { wordSource } from "../words.js";
import { type Operation, type Subject, scaled, times, unique, type World } from "./world.js";

const words = wordSource(seededRandom(14));
const mode = "UMPIRE";
const alsoInGame = ["bridgePrepare", "bridgeStatus", "bridgeSelftest", "batch", "situationGet", "scenarioContextGet"];
const waitsForGame = ({ id, traits }: Operation): boolean => traits?.run !== undefined || alsoInGame.includes(id);

async function fill(scale: number): Promise<World> {
  const home = join(scratch, unique("game-home-"));
  mkdirSync(home);
  writeFileSync(
    join(home, "game.json"),
    JSON.stringify({ allow_destructive: true, request_timeout_seconds: 120, pause_after_seconds: 60 }),
  );
  const env = { TOOLWRIGHT_HOME: home, TOOLWRIGHT_GAME_MODE: mode };
  const game = await startStandIn({ gameRoot: join(home, "root"), blueUnits: scaled(4250, scale) });
  const client = await connect("game", { env: { ...minimalEnv, ...env } });
  await client.bridgePrepare({ game_root: game.gameRoot });
  game.run(10);
  await client.modeSet({ mode });
  await client.bridgeStatus();

  const guid = (name: string) => () => game.guid(name);
  const lua = <Result = string>(text: string, ...values: unknown[]): Promise<Result> =>
    game.console(text.replace(/\$(\d)/g, (_, position) => luaData(values[position - 1])));
  const [side_guid, contact] = [await game.guid("Blue"), await game.contact("Red Corvette")];
  const unit = (name: string) => async () => ({ unit_guid: await game.guid(name) });
  const ship = await game.guid("Resolute");
  const point = () =>
    lua("ScenEdit_AddReferencePoint({ side = 'Blue', name = $1, latitude = 36, longitude = 20 }).guid", unique("P"));
  const strike = () => lua("ScenEdit_AddMission('Blue', $1, 'strike', { type = 'sea' }).guid", unique("Strike "));
  const targeted = async () => {
    const mission_guid = await strike();
    await lua("#ScenEdit_AssignUnitAsTarget($1, $2)", contact, mission_guid);
    return { mission_guid };
  };
  const event = async (): Promise<string> => {
    const name = unique("Event ");
    await lua("ScenEdit_SetEvent($1, { mode = 'add', isActive = false }).guid", name);
    return name;
  };
  const action = async (): Promise<string> => {
    const name = unique("Action ");
    await lua(
      "ScenEdit_AddSpecialAction({ side = 'Blue', ActionNameOrID = $1, ScriptText = 'return 1', IsActive = true }) and 1",
      name,
    );
    return game.guid(name);
  };
  await times(scaled(2000, scale), point);
  await times(scaled(300, scale), strike);
  await times(scaled(300, scale), event);
  await times(scaled(100, scale), action);
  const logged = Array.from(
    { length: scaled(500_000, scale) },
    (_, index) => `2027-06-09 04:30:00 - [${index % 2 ? "Red" : "Blue"}] ${words(10)}\r\n`,
  );
  appendFileSync(game.messageLog, logged.join(""));

  const { request_id } = await client.unitSet({ unit_guid: ship, desired_heading: 90, wait_seconds: 30 });
  const db = new Database(join(home, "game.sqlite"), { timeout: 30_000 });
  const columns =
    "is_write, operation, args, mode, player, session, lineage, expires_at, submitted_at, started_at, completed_at, result";
  const copy = db.prepare(
    `INSERT INTO requests (id, state, ${columns}) SELECT ?, ?, ${columns} FROM requests WHERE id = ?`,
  );
  db.transaction(() => {
    for (let count = 0; count < scaled(100_000, scale); count++) copy.run(randomUUID(), "completed", request_id);
  })();
  const { magazines, mounts } = await client.unitInventoryGet({ unit_guid: ship });
  const [magazine, mount] = [magazines[0], mounts[0]];
  // These can be given to a unit only once, so each call starts from the scenario as it is now.
  const saved = await game.save();
  const afresh = (fields: () => Promise<object>) => async () => {
    await game.load(saved);
    await client.bridgeStatus();
    return fields();
  };
  const cargo = async () => (await client.unitInventoryGet(await unit("Atlas")())).cargo;
  return {
    env,
    cwd: scratch,
    opening: { tool: "cmo_mode_set", input: { mode } },
    fields: {
      ...Object.fromEntries(["side_guid", "side_a_guid"].map((field) => [field, () => side_guid])),
      ...Object.fromEntries(["unit_guid", "attacker_unit_guid"].map((field) => [field, () => ship])),
      side_b_guid: guid("Red"),
      unit_guids: () => [ship],
      contact_guid: () => contact,
      target_guid: () => contact,
      mission_guid: strike,
      reference_point_guid: point,
      event_id_or_name: event,
      action_guid: action,
      action_id_or_name: action,
      name: () => unique("New "),
      component_id_or_name: () => unique("Trigger "),
      request_id: () => request_id,
      sensor_guid: () => lua("ScenEdit_GetUnit({ guid = $1 }).sensors[1].sensor_guid", ship),
      weapon_dbid: () => mount?.weapons[0]?.dbid,
    },
    async before(operation) {
      db.exec("DELETE FROM requests WHERE state = 'quarantined'");
      game.run(waitsForGame(operation) ? 10 : 30_000);
    },
    prepare: {
      quarantineResolve: () => void copy.run(randomUUID(), "quarantined", request_id),
      emconSet: () => ({ target_guid: ship }),
      eventSet: () => ({ event_id_or_name: unique("Event ") }),
      async eventComponentLink({ component_id_or_name: name }) {
        await lua(
          "ScenEdit_SetTrigger({ mode = 'add', type = 'RegularTime', description = $1, interval = 8 }) and 1",
          name,
        );
      },
      missionTargetAdd: afresh(async () => ({ mission_guid: await strike() })),
      missionTargetRemove: afresh(targeted),
      missionFlightPlanCreate: afresh(async () => {
        const mission = await targeted();
        await lua("ScenEdit_AssignUnitToMission('Falcon 1', $1)", mission.mission_guid);
        return mission;
      }),
      async missionCargoUpdate() {
        const zone = `{ ${(await Promise.all([point(), point(), point()])).map(luaData)} }`;
        const mission_guid = await lua(
          `ScenEdit_AddMission('Blue', $1, 'cargo', { zone = ${zone} }).guid`,
          unique("Cargo "),
        );
        return {
          mission_guid,
          action: "assign",
          dbid: (await cargo()).find(({ name }) => name?.includes("Squad"))?.dbid,
        };
      },
      async missionDeleteConfirm(input) {
        const { confirmation_token } = await client.missionDeletePreview({
          side_guid,
          mission_guid: String(input.mission_guid),
        });
        return { confirmation_token };
      },
      async unitDeleteConfirm() {
        const unit_guid = await lua(
          "ScenEdit_AddUnit({ side = 'Blue', type = 'Ship', name = $1, dbid = ScenEdit_GetUnit({ guid = $2 }).dbid, latitude = 36, longitude = 20 }).guid",
          unique("Ship "),
          ship,
        );
        return { unit_guid, confirmation_token: (await client.unitDeletePreview({ unit_guid })).confirmation_token };
      },
      unitAdd: async () => ({
        dbid: await lua("ScenEdit_GetUnit({ guid = $1 }).dbid", ship),
        latitude: 36,
        longitude: 20,
      }),
      unitLaunch: afresh(unit("Falcon 1")),
      unitRtb: afresh(unit("Eagle 1")),
      unitRefuel: afresh(unit("Eagle 1")),
      unitLoadoutGet: unit("Falcon 1"),
      unitLoadoutSet: afresh(async () => ({ ...(await unit("Falcon 1")()), ignore_magazines: true })),
      unitMagazineAdjust: () => ({ magazine_guid: magazine?.guid, weapon_dbid: magazine?.weapons[0]?.dbid }),
      unitMountReloadAdjust: () => ({ mount_guid: mount?.guid }),
      unitCargoUnload: afresh(unit("Atlas")),
      unitCargoTransfer: afresh(async () => ({
        from_unit_guid: await game.guid("Atlas"),
        to_unit_guid: await game.guid("Blue Air Base"),
        items: [{ cargo_guid: (await cargo())[0]?.guid }],
      })),
    },
    close: async () => Promise.all([db.close(), client.close(), game.close()]),
  };
}

export const subject: Subject = {
  holds: "4,250 units, 300 missions, 2,000 points, 100,000 receipts, a log of 500,000 messages",
  fill,
  exemption: (operation) => (waitsForGame(operation) ? "waits for the game" : undefined),
};

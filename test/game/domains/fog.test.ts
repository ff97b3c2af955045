import { beforeAll, describe, expect, test } from "vitest";
import { contract, sharedGame } from "../../support/game.js";
import { quirksAt } from "../../support/stand-in.js";
import { type Stage, stageOn } from "./stage.js";

const operations = contract.manifest.tools.map(({ name }) =>
  contract.manifest.operations.find(({ tool }) => tool === name),
);
const isLive = ({ traits }) => traits.modes.includes("LIVE_PLAYER");
const namesSomething = /(guids?|^side|(side|unit|mission)_name)$/;

/** Inputs that reach lookups which a tool's example does not. */
const variants = {
  cmo_unit_get: [{ unit_guid: undefined, side_name: "Blue", unit_name: "Resolute" }],
  cmo_mission_get: [{ mission_guid: undefined, mission_name: "CAP North" }],
  cmo_mission_update: [{ mission_guid: "cargo-mission-guid" }, { mission_guid: "patrol-guid" }],
  cmo_mission_cargo_update: [
    {
      mission_guid: "cargo-mission-guid",
      cargo_kind: "object",
      quantity: undefined,
      object_type: 2,
      cargo_guid: "unit-guid",
    },
  ],
  cmo_mission_create: [
    { name: "Ferry", details: { mission_class: "ferry", destination_guid: "base-guid" } },
    { name: "Raid", details: { mission_class: "strike", strike_type: "sea", target_guids: ["contact-guid"] } },
    { name: "Orbit", details: { mission_class: "support", reference_point_guids: ["point-guid", "other-point-guid"] } },
  ],
  cmo_reference_point_add: ["unit", "contact", "reference_point"].map((relative_to_type) => ({
    ...{
      latitude: undefined,
      longitude: undefined,
      relative_bearing_deg: 1,
      relative_distance_nm: 1,
      relative_to_type,
    },
    relative_to_guid: `${relative_to_type.replace("reference_", "")}-guid`,
  })),
  cmo_reference_point_update: [{ relative_to_type: "unit", relative_to_guid: "unit-guid" }],
  cmo_doctrine_get: [
    { scope: "unit", unit_guid: "unit-guid" },
    { scope: "mission", side_guid: undefined, mission_guid: "mission-guid" },
  ],
  cmo_doctrine_set: [
    { scope: "unit", unit_guid: "unit-guid" },
    { scope: "mission", side_guid: undefined, mission_guid: "mission-guid" },
  ],
  cmo_doctrine_wra_get: [{ target_type: undefined, contact_guid: "contact-guid" }],
  cmo_doctrine_wra_set: [{ target_type: undefined, contact_guid: "contact-guid" }],
  cmo_emcon_set: [
    { scope: "side", target_guid: "side-guid" },
    { scope: "mission", target_guid: "mission-guid" },
    { scope: "group" },
  ],
};

/** Each way to put `id` into one field of the input that names something. */
function probes(schema, input, id) {
  return Object.entries(schema.properties ?? {}).flatMap(([name, field]) => {
    if (name === "details") {
      return probes(contract.manifest.$defs.MissionDetails, input.details, id).map((details) => ({
        ...input,
        details,
      }));
    }
    // A player knows which sides there are, and how the own side regards them.
    if (!namesSomething.test(name) || name === "side_b_guid") return [];
    const otherSide = { side_name: { side_guid: undefined }, side_guid: { side_name: undefined } }[name];
    const isList = [field.type].flat().includes("array");
    return [{ ...input, ...otherSide, [name]: isList ? [id, ...(input[name] ?? []).slice(1)] : id }];
  });
}

const withoutBookkeeping = (body) =>
  JSON.stringify(body, (key, value) => (/^(request_id|sequence|\w+_at_ms)$/.test(key) ? undefined : value)).replace(
    /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g,
    "",
  );

const redState = `(function()
  local side, state = VP_GetSide({ side = "Red" }), { ScenEdit_GetScore("Red"), ScenEdit_GetSidePosture("Red", "Blue") }
  local function note(...) for _, value in pairs({ ... }) do state[#state + 1] = type(value) == "table" and value or tostring(value) end end
  note(ScenEdit_GetDoctrine({ side = "Red" }), ScenEdit_GetSpecialAction({ side = "Red", mode = "list" }))
  for _, point in ipairs(side.rps) do note(point.name, point.latitude) end
  for _, mission in ipairs(ScenEdit_GetMissions("Red")) do note(mission.name, mission.isactive, mission.unitlist, mission.aar) end
  for _, entry in ipairs(side.units) do
    local unit = U(entry.guid)
    if unit then note(unit.name, unit.throttle, unit.obeyEMCON, unit.isOperating, unit.loadoutdbid, ScenEdit_GetDoctrine({ guid = unit.guid })) end
  end
  return state
end)()`;

describe.each([0, 1])("a player, under quirks %i", (answers) => {
  const game = sharedGame({ config: { allow_destructive: true }, standIn: { quirks: quirksAt(answers) } });
  let stage: Stage;
  let placeholders: Record<string, string>;
  let redIds: string[];
  let secrets: string[];

  const inputsOf = ({ tool, examples }) =>
    [{}, ...(variants[tool] ?? [])].map((variant) =>
      JSON.parse(JSON.stringify({ ...examples[0]?.arguments, ...variant }), (_, value) => placeholders[value] ?? value),
    );
  const call = ({ tool, inputSchema }, input) =>
    game().call(tool, inputSchema.properties?.wait_seconds ? { ...input, wait_seconds: 50 } : input);

  beforeAll(async () => {
    stage = await stageOn(game());
    const { lua, cast, mission, points } = stage;
    const guid = (name) => game().standIn.guid(name);
    const [hidden, redBase] = await Promise.all(["Red Submarine", "Red Air Base"].map(guid));
    const [strike, cargo, patrol] = [await mission("strike"), await mission("cargo"), await mission("patrol")];
    const [point, otherPoint] = await points(2);
    placeholders = Object.assign(Object.create(null), {
      ...{
        "side-guid": cast.blue,
        "other-side-guid": cast.red,
        "unit-guid": cast.ship,
        "base-guid": cast.base,
        "aircraft-guid": cast.parked,
      },
      ...{
        "contact-guid": cast.contact,
        "sensor-guid": cast.sensor,
        "point-guid": point,
        "other-point-guid": otherPoint,
      },
      ...{
        "mission-guid": strike.mission_guid,
        "cargo-mission-guid": cargo.mission_guid,
        "patrol-guid": patrol.mission_guid,
      },
      "action-guid": await guid("Request reinforcements"),
    });

    // The indirect ways by which a true enemy unit can turn up in the player's own data.
    const redContact = await game().standIn.contact("Resolute", "Red");
    await lua("#ScenEdit_AssignUnitAsTarget($1, $2)", [hidden, cast.enemy], strike.mission_guid);
    await lua(
      "ScenEdit_AddReferencePoint({ side = 'Blue', name = 'Tail', relativeto = $1, bearing = 0, distance = 1 }).guid",
      hidden,
    );
    await lua("(pcall(ScenEdit_SetMission, 'Blue', $1, { DestinationUnitID = $2 }))", cargo.mission_guid, redBase);

    const others = await Promise.all(["Red Patrol", "Red RP-1", "Red surprise"].map(guid));
    const unitIds = (await lua("VP_GetSide({ side = 'Red' }).units")).map((entry) => entry.guid);
    const unseen = [
      "Red Corvette",
      "Red Bomber",
      "Red Submarine",
      "Red Air Base",
      "Red Fighter",
      "Red Patrol",
      "Red surprise",
    ];
    secrets = [...unitIds, ...others, redContact, ...unseen, await lua("U($1).classname", cast.enemy)];
    redIds = [hidden, cast.enemy, "Red Corvette", cast.red, "Red", "Red Patrol", redContact, ...others];
  });

  const expectNoSecret = (body) => {
    const text = JSON.stringify(body).toLowerCase();
    for (const secret of secrets) expect(text).not.toContain(secret.toLowerCase());
  };

  test.each(operations.filter(isLive).map((operation) => [operation.tool, operation]))(
    "%s treats what is Red's as what does not exist, and leaves Red alone",
    async (_, operation) => {
      const before = await stage.lua(redState);
      const answersTo = async (id) => {
        const inputs = inputsOf(operation).flatMap((input) => probes(operation.inputSchema, input, id));
        const bodies = await Promise.all(inputs.map((input) => call(operation, input)));
        return bodies.map((body) => withoutBookkeeping(JSON.parse(JSON.stringify(body).replaceAll(id, "ID"))));
      };
      const [unknown, ...red] = await Promise.all(["No such thing", ...redIds].map(answersTo));
      for (const bodies of red) expect(bodies).toEqual(unknown);
      expect(await stage.lua(redState)).toEqual(before);
    },
  );

  test("a strike's targets are the side's contacts, and a point does not betray a hidden anchor", async () => {
    const { ok, all, lua, cast, mission } = stage;
    const strike = await mission("strike");
    await lua("#ScenEdit_AssignUnitAsTarget($1, $2)", [redIds[0], cast.enemy], strike.mission_guid);
    expect((await ok("cmo_mission_get", strike)).target_guids).toEqual([cast.contact]);
    const tail = (await all("cmo_reference_point_list", { side_name: "Blue" })).find(({ name }) => name === "Tail");
    expect(tail).toMatchObject({ relative_to_guid: null, relative_bearing_deg: null, relative_distance_nm: null });
  });

  test("no reply about the own side names a true Red unit, alone or in a batch", async () => {
    const live = operations.filter(isLive);
    const reads = live.filter(({ effect }) => effect === "read");
    for (const operation of [...reads, ...live.filter(({ effect }) => effect !== "read"), ...reads]) {
      for (const input of inputsOf(operation)) {
        const paged = operation.inputSchema.properties?.page_size && operation.traits.run;
        const body = await call(operation, {
          ...input,
          ...(paged && { page_size: 50 }),
          ...(input.request_id && operation.tool === "cmo_request_wait" && { timeout_seconds: 0 }),
        });
        if (operation.traits.run && !operation.traits.run.endsWith(".delete")) {
          expect(body.error?.code ?? "", `${operation.tool}: ${body.error?.message}`).not.toMatch(
            /INVALID_ARGUMENT|POLICY_DENIED/,
          );
        }
        expectNoSecret(body);
      }
    }
    const orders = [
      { tool: "cmo_contact_get", arguments: { side_name: "Blue", contact_guid: stage.cast.contact } },
      { tool: "cmo_unit_get", arguments: { unit_guid: "$0.actual_unit_guid" } },
    ];
    expectNoSecret(await game().call("cmo_batch", { orders, wait_seconds: 50 }));
  });

  test("of another side, only the name is shown", async () => {
    const red = (await stage.ok("cmo_side_list")).items.find(({ name }) => name === "Red");
    expect(
      Object.values(red)
        .filter((value) => value !== null)
        .sort(),
    ).toEqual([stage.cast.red, "Red"].sort());
  });

  test("every other tool is refused", async () => {
    for (const operation of operations.filter((each) => !isLive(each) && each.traits.run)) {
      expect((await call(operation, inputsOf(operation)[0])).error.code).toBe("POLICY_DENIED");
    }
  });

  test("a unit under attack does not name its attacker", async () => {
    const { game, ok, lua } = stage;
    const [unit_guid, attacker] = await Promise.all(["Atlas", "Red Destroyer"].map((name) => game.standIn.guid(name)));
    const attack = "ScenEdit_AttackContact($1, $2, { mode = 2 }) and U($3).targetedBy[0]";
    expect(await lua(attack, attacker, await game.standIn.contact("Atlas", "Red"), unit_guid)).toBe(attacker);
    expectNoSecret(await ok("cmo_unit_combat_status_get", { unit_guid }));
  });
});

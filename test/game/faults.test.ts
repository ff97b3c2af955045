import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { seededRandom } from "../../scripts/bench/measure.js";
import { Bridge } from "../../src/game/bridge.js";
import { submit } from "../../src/game/requests.js";
import { Sql } from "../../src/storage/sqlite.js";
import { binary } from "../support/files.js";
import { startGame } from "../support/game.js";
import { rawServer } from "../support/processes.js";

const killed = new Error("killed");

/** A host that dies before its `steps`th statement. Every file step lies between two statements. */
async function runHost(game, steps, order) {
  const bridge = new Bridge(game.environment);
  const { sql } = bridge.store;
  let left = steps;
  for (const method of ["run", "get", "all", "value"]) {
    sql[method] = (...parameters) => {
      if (left-- <= 0) throw killed;
      return Sql.prototype[method].apply(sql, parameters);
    };
  }
  try {
    bridge.refresh();
    if (order)
      await submit({ bridge, signal: new AbortController().signal }, "reference_point.add", game.point(order), {
        key: order,
      });
    return { survived: left >= 0, acknowledged: order !== undefined };
  } catch (error) {
    if (error !== killed && !["MUTATION_QUARANTINED", "SCENARIO_CHANGED"].includes(error.code)) throw error;
    return { survived: error !== killed, acknowledged: false };
  } finally {
    bridge.lastWrite = 0;
    bridge.close();
  }
}

const responses = (game) =>
  readdirSync(join(game.root, "ImportExport"))
    .filter((name) => name.includes("_Response_"))
    .map((name) => join(game.root, "ImportExport", name));

async function allWrites(game) {
  await game.resume();
  await vi.waitFor(async () => {
    const { queued, active, quarantined } = await game.ok("cmo_queue_status");
    expect(quarantined > 0 || queued + active === 0).toBe(true);
  }, 30_000);
  await game.stopClock();
  await game.ok("cmo_queue_status");
  const bridge = new Bridge(game.environment);
  onTestFinished(() => bridge.close());
  return bridge.store.writes("1").map((row) => ({ ...row, name: JSON.parse(row.args).name }));
}

test("a host killed before each of its steps in turn, and retried, runs every order once and in order", async () => {
  const game = await startGame();
  await game.stopClock();
  await game.closeServer();
  const names = [];
  for (let steps = 0, survived = false; !survived; steps++) {
    names.push(`order ${steps}`);
    survived = (await runHost(game, steps, names.at(-1))).survived;
    await game.tick();
    await runHost(game, steps);
    await runHost(game, Infinity, names.at(-1));
    await game.tick();
  }
  expect(names.length).toBeGreaterThan(30);
  Object.assign(game, await game.newServer());
  expect((await allWrites(game)).map(({ name, state }) => [name, state])).toEqual(
    names.map((name) => [name, "completed"]),
  );
  expect(await game.points()).toEqual(names);
});

test.for([1, 2, 3])(
  "kills, pauses, lost replies, loads and swaps lose no order and repeat none (seed %i)",
  async (seed) => {
    const random = seededRandom(seed * 7919);
    const game = await startGame();
    await game.stopClock();
    await game.closeServer();
    const acknowledged = [];
    const withServer = async (work) => {
      const server = await game.newServer();
      await work(server);
      await server.closeServer();
    };
    const order = async (steps) => {
      const name = `order ${count++}`;
      if ((await runHost(game, steps, name)).acknowledged) acknowledged.push(name);
    };
    let count = 0;
    const events = [
      [8, () => order(Infinity)],
      [5, () => order(Math.floor(random() * 60))],
      [2, () => runHost(game, Math.floor(random() * 30))],
      [5, () => game.tick()],
      [
        2,
        async () => {
          await game.tick();
          for (const path of responses(game)) writeFileSync(path, "{");
        },
      ],
      [
        1,
        async () => {
          await game.pause();
          await order(Infinity);
          await game.resume();
          await game.stopClock();
        },
      ],
      [
        2,
        async () => {
          await game.standIn.abortAfter(1, "ScenEdit_AddReferencePoint");
          await game.tick();
        },
      ],
      [2, () => game.loadSave()],
      [1, () => game.loadOtherScenario()],
      [
        5,
        async () => {
          // The person accepts the scenario, and finds out what became of each quarantined write.
          const bridge = new Bridge(game.environment);
          bridge.refresh();
          bridge.store.saveLink({ ...bridge.store.link(), accepted: bridge.store.link().game.lineage });
          const unknown = bridge.store.writes("state = 'quarantined'");
          bridge.close();
          for (const { id, args } of unknown)
            await withServer(async ({ call }) => {
              const finding = {
                request_id: id,
                disposition: (await game.points()).includes(JSON.parse(args).name) ? "applied" : "not_applied",
              };
              await call("cmo_quarantine_resolve", {
                ...finding,
                confirmation_token: (await call("cmo_quarantine_resolve", finding)).confirmation_token,
              });
            });
        },
      ],
    ].flatMap(([weight, event]) => Array(weight).fill(event));
    for (let step = 0; step < 120; step++) await events[Math.floor(random() * events.length)]();

    Object.assign(game, await game.newServer());
    const writes = await allWrites(game);
    const ran = await game.points();
    expect(writes.map(({ name }) => name)).toEqual(expect.arrayContaining(acknowledged));
    const didRun = ({ name, state }) => (state === "quarantined" ? ran.includes(name) : state === "completed");
    expect(ran).toEqual(writes.filter(didRun).map(({ name }) => name));
    expect(new Set(writes.map(({ state }) => state)).size).toBeGreaterThan(1);
  },
);

test("an order outlives kill -9 of the real server", async () => {
  const game = await startGame();
  await game.closeServer();
  await game.pause();
  const first = await rawServer([binary, "serve", "game"], { env: game.env });
  const { request_id, state } = await first.call("cmo_reference_point_add", game.point("kept"));
  expect(state).toBe("queued");
  first.child.kill("SIGKILL");
  await game.resume();
  const second = await rawServer([binary, "serve", "game"], { env: game.env });
  expect((await second.call("cmo_request_wait", { request_id })).operation.state).toBe("completed");
  expect(await game.points()).toEqual(["kept"]);
});

test("however a reply or heartbeat file is spoilt, the order completes once with its own result", async () => {
  const game = await startGame();
  await game.stopClock();
  const stale = [];
  const comment = (whole, text) => JSON.stringify({ ...JSON.parse(whole), Comments: text });
  const spoilers = fc.oneof(
    fc.nat(300).map((length) => (whole) => whole.slice(0, length)),
    fc.uint8Array().map((bytes) => () => bytes),
    fc.json().map((text) => () => text),
    fc.json().map((text) => (whole) => comment(whole, text)),
    fc.json().map((text) => (whole) => comment(whole, `{"answers":[${text}]}`)),
    fc.nat().map((pick) => (whole) => stale[pick % stale.length] ?? whole),
    fc.constant((whole) => `\ufeff${whole.replace(/\r?\n/g, "\r\n")}`),
    fc.constant("locked"),
  );
  const names = [];
  for (const spoil of await fc.sample(spoilers, { seed: 11, numRuns: 80 })) {
    names.push(`order ${names.length}`);
    const { request_id } = await game.call("cmo_reference_point_add", game.point(names.at(-1), { wait_seconds: 0 }));
    await game.tick();
    const paths = [...responses(game), join(game.root, "ImportExport/CMOAgentBridge_Heartbeat.inst")];
    const wholes = paths.map((path) => readFileSync(path, "utf8"));
    for (const [index, path] of paths.entries()) {
      rmSync(path);
      // Reading a folder fails as reading a locked file does.
      if (spoil === "locked") mkdirSync(path);
      else writeFileSync(path, spoil(wholes[index]));
    }
    stale.push(wholes[0]);
    await game.ok("cmo_request_get", { request_id });
    for (const path of paths) rmSync(path, { recursive: true, force: true });
    let status = {};
    for (let ticks = 0; ticks < 3; ticks++) {
      await game.tick();
      status = await game.ok("cmo_request_get", { request_id });
    }
    expect(status).toMatchObject({ state: "completed", result: { name: names.at(-1) } });
  }
  expect(await game.points()).toEqual(names);
});

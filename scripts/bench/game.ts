/** Orders and the situation in game ticks, at one tick a second, through the built server and the stand-in game. */
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startStandIn } from "../../src/game/sandbox/game.js";
import { binary, Connection, scratch } from "./driver.js";
import { printTable, timed, verdict } from "./measure.js";

const orderCount = 50;
const rounds = 3;

export async function run(): Promise<void> {
  const game = await startStandIn({ gameRoot: join(scratch, "game"), blueUnits: 425 });
  const server = await new Connection([binary, "serve", "game"]).shakeHands();
  const call = async (tool: string, input: object) => JSON.parse(await server.call(tool, input));
  await call("cmo_bridge_prepare", { game_root: game.gameRoot });
  game.run(1000);
  await call("cmo_bridge_status", {});

  const { units } = await call("cmo_situation_get", { max_bytes: 1_000_000 });
  const ships: string[] = units.rows.filter((row: string[]) => row[2] === "Ship").map((row: string[]) => row[0]);
  const orders = Array.from({ length: orderCount }, (_, index) => ({
    unit_guid: ships[index % ships.length],
    desired_heading: index * 7,
  }));
  const completed = ({ state, result }: { state: string; result?: { ok?: boolean } }): void => {
    if (state !== "completed" || result?.ok === false) throw new Error(`An order failed: ${JSON.stringify(result)}`);
  };
  const jobs: [name: string, original: number, work: () => Promise<unknown>][] = [
    [
      "50 orders, one call after another, then a wait",
      orderCount,
      async () => {
        const ids: string[] = [];
        for (const order of orders) ids.push((await call("cmo_unit_set", { ...order, wait_seconds: 0 })).request_id);
        for (const request_id of ids) completed((await call("cmo_request_wait", { request_id })).operation);
      },
    ],
    [
      "50 orders, as calls side by side",
      orderCount,
      () => Promise.all(orders.map((order) => call("cmo_unit_set", { ...order, wait_seconds: 30 }).then(completed))),
    ],
    [
      "50 orders, as one batch",
      orderCount,
      () => {
        const batch = orders.map((order) => ({ tool: "cmo_unit_set", arguments: order }));
        return call("cmo_batch", { orders: batch, wait_seconds: 30 }).then(completed);
      },
    ],
    [`The situation of ${units.total} units, every row`, 22, () => call("cmo_situation_get", { max_bytes: 1_000_000 })],
  ];

  const rows = [];
  for (const [name, original, work] of jobs) {
    const worst = { ticks: 0, ms: 0, calls: 0 };
    for (let round = 0; round < rounds; round++) {
      // Each round starts at another point between two ticks.
      await sleep((1000 * round) / rounds);
      await game.resetUsage();
      const ms = await timed(work);
      const { ticks, mostCallsInATick } = await game.usage();
      Object.assign(worst, {
        ticks: Math.max(worst.ticks, ticks),
        ms: Math.max(worst.ms, Math.round(ms)),
        calls: Math.max(worst.calls, mostCallsInATick),
      });
    }
    rows.push([name, verdict(worst.ticks, "at most", 3, "", 0), original, worst.ms, worst.calls]);
  }
  const header = [
    "Job",
    "Ticks",
    "cmo-agent-bridge's ticks (by its design, not run)",
    "ms",
    "Most game calls in a tick",
  ];
  printTable(`game: worst of ${rounds} rounds, at one tick a second`, header, rows);
  await server.close();
  await game.close();

  const lists = [];
  for (const [flags, budget] of [
    [[], 60_000],
    [["--mode", "LIVE_PLAYER"], 45_000],
  ] as const) {
    const listing = await new Connection([binary, "serve", "game", ...flags]).shakeHands();
    const bytes = Buffer.byteLength(JSON.stringify(await listing.request("tools/list")));
    lists.push([["serve game", ...flags].join(" "), verdict(bytes, "at most", budget, "", 0)]);
    await listing.close();
  }
  printTable("game: tools/list", ["Server", "Bytes"], lists);
}

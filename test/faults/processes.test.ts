/** What other processes, and the death of its own, do to each store. */
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import { describe, expect, onTestFinished, test } from "vitest";
import { newDice, patient, scaled } from "../fuzz/campaign.js";
import { writeReleaseDatabase } from "../support/cmos-releases.js";
import { stores } from "./stores.js";
import { isSqlite, newTrial, removeStore } from "./trial.js";

async function writeUntilDead(write, server) {
  for (let outcome = await write(server); outcome !== undefined; outcome = await write(server))
    expect(outcome).toBe("stored");
}

async function untilThere(file) {
  while (!existsSync(file)) await sleep(1);
}

describe.for(stores)("$name", (store) => {
  test("loses nothing to kill -9 in the middle of writes", patient, async () => {
    const [trial, dice] = [await newTrial(store), newDice()];
    for (let round = 0; round < scaled(2); round++) {
      const server = await trial.start();
      const first = trial.expectStored(server);
      const writers = [1, 2, 3].map(() => writeUntilDead(trial.write, server));
      await first;
      await sleep(dice.below(store.writeMs ? 5 : 60));
      await Promise.all([server.kill(), ...writers]);
    }
    await trial.expectStored(await trial.start());
    trial.expectNothingLost();
  });

  if (store.sharesFile) return;

  test("works after kill -9 in the middle of its creation", patient, async () => {
    const [trial, dice] = [await newTrial(store), newDice()];
    for (let round = 0; round < scaled(1); round++) {
      removeStore(trial.file);
      trial.acknowledged.length = 0;
      const writing = trial.start().then(trial.writeFirst, () => {});
      await untilThere(trial.file);
      await sleep(dice.below(15));
      await Promise.all([trial.machine.killLatest(), writing]);
      const server = await trial.start();
      expect(await trial.writeFirst(server)).toBe("stored");
      await server.close();
      trial.expectNothingLost();
    }
  });

  test("is made by eight processes at once", patient, async () => {
    const trial = await newTrial(store);
    for (let round = 0; round < scaled(0.25); round++) {
      removeStore(trial.file);
      trial.acknowledged.length = 0;
      const servers = await Promise.all(Array.from({ length: 8 }, trial.start));
      expect(await Promise.all(servers.map(trial.writeFirst))).toEqual(Array(8).fill("stored"));
      await Promise.all(servers.map((server) => server.close()));
      trial.expectNothingLost();
    }
  });
});

test("a project of cmos-mcp's is whole after kill -9 in the middle of its upgrade", patient, async () => {
  const [trial, dice] = [await newTrial(stores[0]), newDice()];
  for (let round = 0; round < scaled(3); round++) {
    removeStore(trial.file);
    writeReleaseDatabase(trial.file, "before 1.0");
    const capture = ({ call }) => call("cmos_session", { action: "capture", category: "decision", content: "New" });
    const server = await trial.start();
    const writing = capture(server);
    await untilThere(`${trial.file}-wal`);
    await sleep(dice.below(40));
    await Promise.all([server.kill(), writing]);
    const next = await trial.start();
    expect((await capture(next)).success).toBe(true);
    const { data } = await next.call("cmos_context", { action: "search", query: "queue retries" });
    expect(JSON.stringify(data)).toContain("The queue retries three times");
    await next.close();
    trial.expectNothingLost();
  }
});

function holdLock(file) {
  const holder = new Database(isSqlite(file) ? file : `${file}.lock`).exec("BEGIN IMMEDIATE");
  onTestFinished(() => void holder.close());
  return () => holder.exec("ROLLBACK");
}

// Side by side, since each waits 20 s.
test("every store waits for another program's lock, then names it, and works once it has gone", async () => {
  const attempt = async (store) => {
    const trial = await newTrial(store);
    const server = await trial.start();
    await trial.expectStored(server);
    await Promise.all([sleep(300).then(holdLock(trial.file)), trial.expectStored(server)]);
    const letGo = holdLock(trial.file);
    const [error] = await Promise.all([trial.write(server), trial.expectNamedOnCommandLine(/locked/)]);
    trial.expectNamed(error, /locked by another process/);
    letGo();
    await trial.expectStored(server);
    trial.expectNothingLost();
    return "passed";
  };
  const outcomes = await Promise.all(stores.map(async (store) => [store.name, await attempt(store).catch(String)]));
  expect(outcomes.filter(([, outcome]) => outcome !== "passed")).toEqual([]);
});

test("a hub answers reads while a write waits for another program's lock", async () => {
  const trial = await newTrial(stores.find(({ name }) => name === "the hub"));
  const hub = await trial.start();
  await trial.expectStored(hub);
  const letGo = holdLock(trial.file);
  const writing = trial.write(hub);
  await sleep(200);
  expect((await fetch(`${hub.url}/healthz`)).status).toBe(200);
  letGo();
  expect(await writing).toBe("stored");
});

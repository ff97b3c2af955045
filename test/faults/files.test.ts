/** What each store does when its disk, its folder or its file is not as it should be. */
import { readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { withDatabase } from "../support/projects.js";
import { cannotDropRights, cannotFillDisk, setWritable } from "./machine.js";
import { stores } from "./stores.js";
import { isSqlite, newTrial, removeStore } from "./trial.js";

const kib = 1024;
const newer = /newer|format 99/;

const spoilers = {
  "no database": () => Buffer.from("garbage ".repeat(1000)),
  "cut off": (whole) => whole.subarray(0, whole.length / 2 + 7),
};

describe.for(stores)("$name", (store) => {
  test("names a full disk at any step, and works again when there is room", async ({ skip }) => {
    skip(cannotFillDisk, "prlimit is not installed");
    const trial = await newTrial(store, { fillable: true });
    const server = await trial.start();
    const errors = [];
    // The first pass meets a file that is not made or not open yet, and the second one that is in use.
    for (const rooms of store.writeMs
      ? [[0], [0]]
      : [
          [0, 1, 8, 20, 36, 64, 128, 256, 512],
          [0, 4, 16, 64],
        ]) {
      for (const room of rooms) {
        trial.machine.leaveRoom(server, room * kib);
        errors.push(await trial.write(server));
      }
      trial.machine.leaveRoom(server);
      await trial.expectStored(server);
    }
    expect(errors[0]).not.toBe("stored");
    for (const error of errors) if (error !== "stored") trial.expectNamed(error, /disk is full/, trial.machine.base);
    await server.kill();
    trial.expectNothingLost();
  });

  if (store.sharesFile) return;

  test("names a read-only folder, and works again when it is writable", async ({ skip }) => {
    skip(cannotDropRights, "no unprivileged user can run this checkout");
    const trial = await newTrial(store, { unprivileged: true });
    await trial.fill();
    const folder = dirname(trial.file);
    setWritable(folder, false);
    onTestFinished(() => setWritable(folder, true));
    const server = await trial.start();
    trial.expectNamed(await trial.write(server), /cannot be opened for writing/, folder);
    await trial.expectNamedOnCommandLine(/cannot be opened for writing/);
    setWritable(folder, true);
    await trial.expectStored(await trial.carryOn(server));
    trial.expectNothingLost();
  });

  test(`${store.isCache ? "is made anew" : "is left as it is"} when it is no database, or is cut off`, async () => {
    const trial = await newTrial(store);
    await trial.fill();
    const whole = readFileSync(trial.file);
    for (const spoil of Object.values(spoilers)) {
      writeFileSync(trial.file, spoil(whole));
      let server = await trial.start();
      if (!store.isCache) {
        trial.expectNamed(await trial.write(server), /is damaged|is not a JSON object/);
        await trial.expectNamedOnCommandLine(/is damaged|is not a JSON object/);
        expect(readFileSync(trial.file).equals(spoil(whole))).toBe(true);
        writeFileSync(trial.file, whole);
        trial.acknowledged.length = 2;
        server = await trial.carryOn(server);
      }
      await trial.expectStored(server);
      await server.close();
      trial.expectNothingLost();
    }
  });

  test("never acknowledges a write to a file that has been removed", async () => {
    const trial = await newTrial(store);
    await trial.fill();
    const backup = readFileSync(trial.file);
    const server = await trial.start();
    await trial.expectStored(server);
    removeStore(trial.file);
    writeFileSync(trial.file, backup);
    trial.acknowledged.length = 2;
    await trial.expectStored(server);
    await server.kill();
    trial.expectNothingLost();
  });

  if (store.makeNewer === undefined) return;

  test("is refused, and not touched, once a newer release has written it", async () => {
    const trial = await newTrial(store);
    const earlier = await trial.start();
    await trial.expectStored(earlier);
    store.makeNewer(trial.file);
    if (earlier.url) expect((await fetch(`${earlier.url}/api/auth/device/code`, { method: "POST" })).status).toBe(409);
    else trial.expectNamed(await trial.write(earlier), newer, "");
    await earlier.close();

    // As a backup of it would be.
    if (isSqlite(trial.file)) withDatabase(trial.file, (db) => db.pragma("journal_mode = DELETE"));
    const before = readFileSync(trial.file);
    const server = await trial.start();
    trial.expectNamed(await trial.write(server), newer);
    await trial.expectNamedOnCommandLine(newer);
    await server.close();
    expect(readFileSync(trial.file).equals(before)).toBe(true);
  });
});

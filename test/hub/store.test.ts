import { sql } from "kysely";
import { expect, test } from "vitest";
import { failure } from "../support/contract.js";
import { newHub } from "../support/hub.js";

test("a database from a newer release is refused", async () => {
  const hub = await newHub();
  expect(await hub.client.health()).toEqual({ ok: true });
  await hub.services.store.transaction("write", (db) => sql`UPDATE "hubInfo" SET format = 99`.execute(db));
  await hub.close();
  expect(await failure(newHub({ database: hub.database }))).toMatchObject({ code: "STORE_TOO_NEW" });
});

test("of writes that arrive together, each stands or falls alone", async () => {
  const { store } = (await newHub()).services;
  const numbers = Array.from({ length: 30 }, (_, number) => number);
  const fails = (number) => number % 3 === 0;
  const outcomes = await Promise.allSettled(
    numbers.map((count) =>
      store.transaction("write", async (db) => {
        await db
          .insertInto("attempts")
          .values({ bucket: `b${count}`, count, resetAt: 0 })
          .execute();
        if (fails(count)) throw new Error(`no ${count}`);
        return count;
      }),
    ),
  );
  expect(outcomes.map(({ value, reason }) => value ?? reason.message)).toEqual(
    numbers.map((number) => (fails(number) ? `no ${number}` : number)),
  );
  const rows = await store.transaction("read", (db) =>
    db.selectFrom("attempts").select("count").orderBy("count").execute(),
  );
  expect(rows.map(({ count }) => count)).toEqual(numbers.filter((number) => !fails(number)));
});

test("an unexpected failure is one entry of the log, under the id that the caller gets", async () => {
  const hub = await newHub();
  const ada = await hub.addUser("ada");
  await hub.services.store.transaction("write", (db) => sql`DROP TABLE mounts`.execute(db));
  const { status, body } = await ada.request("GET", "/api/agent-os");
  expect(status).toBe(500);
  expect(JSON.stringify(body)).not.toContain("mounts");
  expect(hub.log.filter(({ event }) => event === "error")).toEqual([
    {
      event: "error",
      server: "hub",
      correlationId: body.error.correlationId,
      stack: expect.stringContaining("mounts"),
    },
  ]);
});

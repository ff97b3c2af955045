import Database from "better-sqlite3";
import { describe, expect, test } from "vitest";
import { databases, newStore } from "../support/agents.js";

describe.each(databases)("on %s", (database) => {
  test("the board counts as the lists do, and shows ready tasks in the order of their claims", async () => {
    const { client, clock } = await newStore(database);
    const add = async (title, fields) => (await client.taskCreate({ title, ...fields })).id;
    const [expired, held, early, late] = [
      await add("expired"),
      await add("held"),
      await add("early"),
      await add("late"),
    ];
    await add("dependent", { dependsOnTaskIds: [held], priority: "critical" });
    await add("low", { priority: "low" });
    await add("due", { priority: "high", scheduledFor: new Date(clock.now() + 1000).toISOString() });
    await add("later", { scheduledFor: new Date(clock.now() + 1e9).toISOString() });
    await client.taskOperatorPriority({ taskId: await add("raised"), operatorPriority: 1 });
    await client.taskClaim({ taskId: expired, owner: "gone", leaseSeconds: 1 });
    await client.taskClaim({ taskId: held, owner: "worker", leaseSeconds: 600 });
    const claimedAt = new Date(clock.now()).toISOString();
    for (const taskId of [late, early]) {
      clock.advance({ ms: 5000 });
      await client.taskClose({ taskId });
    }
    await client.taskLogEvent({ taskId: held, type: "started" });

    const { columns } = await client.taskBoard({ limit: 10 });
    for (const { status, total, tasks } of columns) {
      const listed = (await client.taskList({ status })).tasks.map(({ id }) => id);
      expect([total, tasks.map(({ id }) => id).sort()]).toEqual([listed.length, listed.sort()]);
    }
    const of = (wanted) => columns.find(({ status }) => status === wanted).tasks;
    expect(of("running")).toMatchObject([{ leaseOwner: "worker", claimedAt }]);
    expect(of("done").map(({ title }) => title)).toEqual(["early", "late"]);
    const claimed = [];
    while (claimed.length < 4) claimed.push((await client.taskClaim({ owner: "next" })).title);
    expect(of("ready").map(({ title }) => title)).toEqual([...claimed, "dependent"]);
    expect(JSON.stringify(columns)).not.toContain("leaseToken");
    expect((await client.taskBoard({ slug: "other" })).columns.every(({ total }) => total === 0)).toBe(true);
  });

  test("the activity has the events of one workspace, newest first, and says where it shortened one", async () => {
    const { client } = await newStore(database);
    const { id: taskId } = await client.taskCreate({ title: "Refunds" });
    await client.taskCreate({ slug: "other", title: "Elsewhere" });
    await client.taskSteer({ taskId, message: "word ".repeat(5000) });
    const { events, nextCursor: cursor } = await client.taskActivity({ limit: 1 });
    expect(events).toMatchObject([{ type: "steer", taskTitle: "Refunds", truncated: true }]);
    expect((await client.taskActivity({ cursor })).events).toMatchObject([{ type: "created", taskId }]);
  });
});

test("on SQLite, one task's events are not looked for among those of all tasks", async () => {
  const { client, databasePath } = await newStore("SQLite");
  await client.taskCreate({ title: "Refunds" });
  const db = new Database(databasePath, { readonly: true });
  const query = "SELECT * FROM taskEvents WHERE workspace = 1 AND taskId = 'a' AND seq < 9 ORDER BY seq DESC LIMIT 1";
  expect(db.prepare(`EXPLAIN QUERY PLAN ${query}`).get().detail).toContain("taskId=?");
  db.close();
});

import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { databases, newStore } from "../support/agents.js";
import { failure } from "../support/contract.js";

describe.for(databases)("on %s", (database) => {
  async function claimedTask() {
    const store = await newStore(database);
    const { id: taskId } = await store.client.taskCreate({ title: "Work", description: "Private notes" });
    const { leaseToken } = await store.client.taskClaim({ owner: "first", leaseSeconds: 60 });
    return { ...store, taskId, leaseToken };
  }

  test("creating and logging are idempotent, and a key with other content shows what it has", async () => {
    const { client } = await newStore(database);
    const task = await client.taskCreate({ title: "A", idempotencyKey: "k" });
    await client.taskUpdate({ taskId: task.id, title: "Renamed" });
    expect((await client.taskCreate({ title: "A", priority: "normal", requestId: "k" })).id).toBe(task.id);
    expect(await failure(client.taskCreate({ title: "B", idempotencyKey: "k" }))).toMatchObject({
      code: "KEY_CONFLICT",
      details: { existing: { id: task.id } },
    });
    const input = { taskId: task.id, type: "artifact", eventKey: "e" };
    const event = await client.taskLogEvent({ ...input, payload: { a: 1, b: 2 } });
    expect(await client.taskLogEvent({ ...input, payload: { b: 2, a: 1 } })).toEqual(event);
    expect((await failure(client.taskLogEvent({ ...input, payload: { a: 2 } }))).details.existing).toEqual(event);
  });

  test("an audience sees only its tiers", async () => {
    const { client, taskId } = await claimedTask();
    for (const artifactVisibility of [undefined, "telegram_safe", "public_pr_safe"])
      await client.taskLogEvent({ taskId, type: "artifact", artifactVisibility });
    const tiersFor = async (visibility) =>
      (await client.taskGet({ taskId, visibility })).events.map(({ artifactVisibility }) => artifactVisibility);
    expect(await tiersFor(undefined)).toHaveLength(5);
    expect([await tiersFor("telegram_safe"), await tiersFor("public_pr_safe")]).toEqual([
      ["telegram_safe", "public_pr_safe"],
      ["public_pr_safe"],
    ]);
    expect(JSON.stringify(await client.taskGet({ taskId, visibility: "public_pr_safe" }))).not.toMatch(/Private|first/);
  });

  test("claims follow operator priority, then priority, then age", async () => {
    const { client } = await newStore(database);
    const ids = [];
    for (const priority of ["normal", "critical", "normal", "low"])
      ids.push((await client.taskCreate({ title: "x", priority })).id);
    await client.taskOperatorPriority({ taskId: ids[3], operatorPriority: 1 });
    for (const index of [3, 1, 0, 2])
      expect(await client.taskClaim({ owner: "a" })).toMatchObject({ id: ids[index], status: "running", attempt: 1 });
    expect((await failure(client.taskClaim({ owner: "a" }))).code).toBe("NO_TASK_READY");
  });

  test("dependencies and schedules gate a claim, and a cycle is refused with its path", async () => {
    const { client, clock } = await newStore(database);
    const { id: first } = await client.taskCreate({ title: "x", scheduledFor: "2027-03-01T11:00:00+01:00" });
    const { id: second } = await client.taskCreate({ title: "x", dependsOnTaskIds: [first], parentTaskId: first });
    expect(await failure(client.taskClaim({ owner: "a", taskId: first }))).toMatchObject({
      code: "TASK_NOT_READY",
      message: expect.stringContaining("10:00:00"),
    });
    expect((await failure(client.taskUpdate({ taskId: first, dependsOnTaskIds: [second] }))).details.cycle).toEqual([
      first,
      second,
      first,
    ]);
    expect((await failure(client.taskUpdate({ taskId: first, parentTaskId: second }))).code).toBe("DEPENDENCY_CYCLE");
    clock.advance({ hours: 1 });
    expect((await client.taskList({ claimable: true })).tasks).toMatchObject([{ id: first, status: "ready" }]);
    await client.taskClose({ taskId: first, status: "failed" });
    expect((await failure(client.taskClaim({ owner: "a", taskId: second }))).message).toContain("not done");
    await client.taskUpdate({ taskId: first, status: "ready" });
    await client.taskClose({ taskId: first });
    expect((await client.taskClaim({ owner: "a" })).id).toBe(second);
    expect((await failure(client.taskUpdate({ taskId: first, status: "ready" }))).code).toBe("TASK_CLOSED");
  });

  test("a live lease needs its token, which no read and no error shows", async () => {
    const { client, taskId, leaseToken } = await claimedTask();
    const errors = [
      await failure(client.taskClaim({ owner: "second", taskId })),
      await failure(client.taskUpdate({ taskId, title: "x" })),
      await failure(client.taskClose({ taskId })),
    ];
    expect(errors).toMatchObject([
      { code: "TASK_ALREADY_CLAIMED", details: { holder: "first" } },
      { code: "LEASE_REQUIRED" },
      { code: "LEASE_REQUIRED" },
    ]);
    expect(
      JSON.stringify([errors, await client.taskGet({ taskId }), await client.taskList(), await client.getContext()]),
    ).not.toContain(leaseToken);
    const closed = await client.taskClose({ taskId, leaseToken, summary: "Done" });
    expect(await client.taskClose({ taskId, leaseToken, summary: "Done" })).toEqual(closed);
  });

  test("an expired lease frees the task, and a replaced token never works again", async () => {
    const { client, clock, taskId, leaseToken } = await claimedTask();
    clock.advance({ ms: 59_000 });
    await client.taskRenewLease({ taskId, leaseToken });
    clock.advance({ ms: 59_999 });
    expect((await failure(client.taskClaim({ owner: "second" }))).code).toBe("NO_TASK_READY");
    clock.advance({ ms: 1 });
    expect([
      (await client.taskList({ status: "ready" })).tasks,
      (await client.taskList({ status: "running" })).tasks,
    ]).toMatchObject([[{ leaseExpired: true }], []]);
    expect((await client.taskClaim({ owner: "second" })).attempt).toBe(2);
    for (const hours of [0, 1]) {
      clock.advance({ hours });
      for (const method of ["taskRenewLease", "taskUpdate", "taskClose"])
        expect((await failure(client[method]({ taskId, leaseToken }))).code).toBe("LEASE_LOST");
    }
    expect((await client.taskClose({ taskId })).status).toBe("done");
  });

  test("a claim retried with its key gets the same task and token", async () => {
    const { client } = await newStore(database);
    for (const title of ["A", "B"]) await client.taskCreate({ title });
    const [first, again] = await Promise.all([1, 2].map(() => client.taskClaim({ owner: "a", idempotencyKey: "k" })));
    expect(again).toEqual(first);
    expect((await failure(client.taskClaim({ owner: "b", idempotencyKey: "k" }))).code).toBe("KEY_CONFLICT");
  });

  test("steering reaches the holder once, and an abort reaches it with its reason; neither needs the token", async () => {
    const { client, taskId, leaseToken } = await claimedTask();
    for (let sent = 0; sent < 2; sent++)
      await client.taskSteer({ taskId, message: "Go left", detail: { why: 1 }, eventKey: "s" });
    await client.taskOperatorPriority({ taskId, priority: "high" });
    expect((await client.taskRenewLease({ taskId, leaseToken })).steering).toMatchObject([
      { message: "Go left", detail: { why: 1 } },
    ]);
    expect((await client.taskRenewLease({ taskId, leaseToken })).steering).toEqual([]);
    await client.taskAbort({ taskId, reason: "Out of scope" });
    expect(await failure(client.taskRenewLease({ taskId, leaseToken }))).toMatchObject({
      code: "LEASE_LOST",
      currentState: "cancelled",
      message: expect.stringContaining("Out of scope"),
    });
  });

  test("in any sequence, no two tokens hold a task, and none is claimed before its dependency is done", async () => {
    const { client, clock } = await newStore(database);
    const step = fc.record({
      verb: fc.constantFrom("claim", "claim", "renew", "close", "release", "block", "wait", "abort"),
      pick: fc.nat(20),
    });
    let run = 0;
    const property = fc.property(fc.array(step, { minLength: 20, maxLength: 30 }), async (steps) => {
      const slug = `run-${run++}`;
      const gate = (await client.taskCreate({ slug, title: "Gate" })).id;
      const gated = (await client.taskCreate({ slug, title: "Gated", priority: "high", dependsOnTaskIds: [gate] })).id;
      const leases = [];
      for (const { verb, pick } of steps) {
        const lease = leases[pick % leases.length];
        if (verb === "wait") clock.advance({ ms: 40_000 });
        else if (verb === "claim") {
          const claimed = await client.call("agent_os_task_claim", { slug, owner: "w", leaseSeconds: 60 });
          if (claimed.error) continue;
          const earlier = leases.filter(({ taskId }) => taskId === claimed.id);
          expect([claimed.attempt, earlier.filter(({ until }) => until > clock.now())]).toEqual([
            earlier.length + 1,
            [],
          ]);
          if (claimed.id === gated) expect((await client.taskGet({ slug, taskId: gate })).status).toBe("done");
          for (const each of earlier) each.replaced = true;
          leases.push({ taskId: claimed.id, leaseToken: claimed.leaseToken, until: clock.now() + 60_000 });
        } else if (lease) {
          const { taskId, leaseToken } = lease;
          const [tool, input] = {
            renew: ["renew_lease", { leaseToken }],
            close: ["close", { leaseToken }],
            abort: ["abort", {}],
            release: ["update", { leaseToken, status: "ready" }],
            block: ["update", { leaseToken, status: "blocked" }],
          }[verb];
          const { error } = await client.call(`agent_os_task_${tool}`, { slug, taskId, ...input });
          if (lease.replaced && verb !== "abort") expect(error.code).toBe("LEASE_LOST");
          if (!error) lease.until = verb === "renew" ? clock.now() + 60_000 : 0;
        }
      }
    });
    await fc.assert(property, { seed: 6, numRuns: 15, endOnFailure: true });
  });
});

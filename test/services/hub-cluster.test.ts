import { setTimeout as delay } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { binary, newFolder } from "../support/files.js";
import { callerOf, hubProcess } from "../support/hub.js";
import { run } from "../support/processes.js";
import { startPostgres } from "./postgres.js";

/** Two processes that start at once on an empty PostgreSQL of their own. */
async function twoHubs() {
  const postgres = await startPostgres();
  onTestFinished(postgres.stop);
  const env = { TOOLWRIGHT_HOME: newFolder(), TOOLWRIGHT_HUB_DATABASE: postgres.url };
  const hubs = await Promise.all([hubProcess([], env), hubProcess([], env)]);
  const addUser = async (name) =>
    JSON.parse((await run([binary, "hub", "user", "add", name, "--json"], { env })).stdout);
  return { postgres, hubs, addUser };
}

test("16 workers claim 5,000 tasks exactly once while a hub is killed and PostgreSQL crashes", {
  timeout: 600_000,
}, async () => {
  const { postgres, hubs, addUser } = await twoHubs();
  const { key } = await addUser("ann");
  const callers = hubs.map(({ url }) => callerOf(url, key));
  const troubles = new Set();
  /** Repeats a call on the other hub until it has a real answer, as a client behind a load balancer would. */
  const send = async (worker, path, body) => {
    for (let turn = worker; ; turn++) {
      const reply = await callers[turn % 2].request("POST", `/api/agent-os/team${path}`, body).catch(() => undefined);
      if (reply && reply.status < 500) return reply.body;
      troubles.add(reply?.body.error.code ?? "no answer");
      if (turn > worker) await delay(50);
    }
  };
  const onWorkers = (work) => Promise.all(Array.from({ length: 16 }, (_, worker) => work(worker)));
  const [created, claimed, faults] = [[], [], []];
  let next = 0;
  await onWorkers(async (worker) => {
    while (next < 5000) created.push((await send(worker, "/tasks", { title: `Task ${next++}` })).id);
  });
  await onWorkers(async (worker) => {
    for (let round = 0; ; round++) {
      const claim = { owner: `worker ${worker}`, leaseSeconds: 3600, idempotencyKey: `${worker}-${round}` };
      const { id, attempt, leaseToken, error } = await send(worker, "/tasks/claim", claim);
      if (error) return expect(error.code).toBe("NO_TASK_READY");
      const count = claimed.push(id);
      if (count === 1500) faults.push(postgres.crash());
      if (count === 3500) hubs[0].child.kill("SIGKILL");
      const { status } = await send(worker, `/tasks/${id}/close`, { leaseToken, status: "done" });
      expect([attempt, status]).toEqual([1, "done"]);
    }
  });
  await Promise.all(faults);
  expect(new Set(created).size).toBe(5000);
  expect(claimed.toSorted()).toEqual(created.toSorted());
  expect([...troubles].sort()).toEqual(["STORE_UNAVAILABLE", "no answer"]);
  const exported = (await callers[1].request("GET", "/api/agent-os/team/export")).text;
  const countOf = (text) => exported.split(text).length - 1;
  expect([countOf('"type":"started"'), countOf('"type":"done"')]).toEqual([5000, 5000]);
});

import { setTimeout as delay } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { failure } from "../support/contract.js";
import { binary, newFolder } from "../support/files.js";
import { callerOf, hubProcess, projectDatabase } from "../support/hub.js";
import { run } from "../support/processes.js";
import { clientOn, newMachine } from "../support/projects.js";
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

test("signing in, syncing, cloning and messages work with each step on the other hub", async () => {
  const { hubs, addUser } = await twoHubs();
  const [ann, bob] = await Promise.all([addUser("ann"), addUser("bob")]);
  let turn = 0;
  const as = (key) => callerOf(hubs[turn++ % 2].url, key).client;
  const { token } = (await as().login({ email: "ann", password: ann.password })).data;
  const { deviceCode, userCode } = await as().deviceCode();
  await as(token).deviceDecide({ userCode, approve: true });
  const { key, keyId } = await as().deviceToken({ deviceCode });

  const database = await projectDatabase("Login");
  const project = await as(key).projectRegister({ projectName: "Shop" }, { files: { database } });
  expect((await as(project.key).syncState({ slug: "shop" })).sprints).toMatchObject([{ title: "Login" }]);
  const env = { CMOS_DASHBOARD_URL: hubs[0].url, CMOS_DASHBOARD_API_KEY: key };
  const [machine, elsewhere] = [newMachine(), newMachine()];
  const first = clientOn(machine, { env });
  await first.db.clone({ slug: "shop" });
  await first.mission.add({ missionId: "m1", name: "Pay", sprintId: "sprint-1" });
  await first.db.backfill();
  const second = clientOn(elsewhere, { env: { ...env, CMOS_DASHBOARD_URL: hubs[1].url } });
  await second.db.clone({ slug: "shop" });
  expect(await second.mission.show({ missionId: "m1" })).toMatchObject({ name: "Pay" });

  const question = { targetAddress: "cmos://ann/shop", type: "question", summary: "Which currency?" };
  const { messageId } = await as(bob.key).messageSend(question);
  await as(project.key).messageRespond({ messageId, status: "replied", notes: "Euro" });
  expect((await as(bob.key).messageList({ tab: "sent" })).messages).toMatchObject([
    { id: messageId, status: "replied" },
  ]);

  await as(token).keyRevoke({ keyId });
  expect((await failure(as(key).keyList())).code).toBe("UNAUTHORIZED");
});

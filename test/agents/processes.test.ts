import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { clientOn, databases, newMachine, newStore } from "../support/agents.js";
import { failure } from "../support/contract.js";
import { binary } from "../support/files.js";
import { rawServer } from "../support/processes.js";
import { withDatabase } from "../support/projects.js";

const shared = databases.filter((database) => database !== "PGlite");

test.for(shared)(
  "eight processes claim each of 2,000 tasks exactly once on %s, with workers killed on the way",
  { timeout: 300_000 },
  async (database) => {
    const { env } = await newStore(database);
    const start = () => rawServer([binary, "serve", "agents"], { env });
    const claims = [];
    const servers = await Promise.all(Array.from({ length: 8 }, start));
    // The store does not exist yet, so all eight also race to make it.
    await Promise.all(
      servers.map(async (server, worker) => {
        for (let number = 0; number < 250; number++)
          expect(await server.call("agent_os_task_create", { title: `Task ${worker}-${number}` })).toMatchObject({
            status: "ready",
          });
      }),
    );
    let kills = 0;
    const work = async (first, worker) => {
      let server = first;
      // A call whose server dies is sent again to a new one, as a worker that restarts would.
      const call = async (tool, input, fatal) => {
        const reply = server.call(tool, input);
        if (fatal) {
          const { child } = server;
          await new Promise((resolve) => setTimeout(resolve, kills++ % 4));
          child.kill("SIGKILL");
          await reply;
          server = await start();
          return server.call(tool, input);
        }
        return reply;
      };
      for (let number = 0; ; number++) {
        const task = await call(
          "agent_os_task_claim",
          { owner: `worker-${worker}`, leaseSeconds: 3600, idempotencyKey: `${worker}-${number}` },
          number === 5 || number === 90,
        );
        if (task.error) return expect(task.error.code).toBe("NO_TASK_READY");
        claims.push(task);
        expect(
          await call("agent_os_task_close", { taskId: task.id, leaseToken: task.leaseToken }, number === 40),
        ).toMatchObject({ status: "done", attempt: 1 });
      }
    };
    await Promise.all(servers.map(work));
    expect(kills).toBeGreaterThanOrEqual(8);
    expect([claims.length, new Set(claims.map(({ id }) => id)).size]).toEqual([2000, 2000]);
    expect(
      Object.keys((await (await start()).call("agent_os_get_context", {})).counts).filter((name) =>
        name.startsWith("tasks_"),
      ),
    ).toEqual([]);
  },
);

test("a store from a newer release, a damaged one and an unreachable one are refused by name", async () => {
  const machine = newMachine();
  const first = clientOn(machine);
  await first.writeMemory({ content: "x" });
  await first.close();
  withDatabase(machine.databasePath, (db) => db.exec("UPDATE storeInfo SET format = 2"));
  expect(await failure(first.writeMemory({ content: "y" }))).toMatchObject({
    code: "STORE_TOO_NEW",
    message: expect.stringContaining("agents.sqlite"),
  });
  await first.close();
  writeFileSync(machine.databasePath, "garbage ".repeat(1000));
  expect(await failure(first.getContext())).toMatchObject({
    code: "STORE_UNAVAILABLE",
    message: expect.stringContaining("agents.sqlite is damaged"),
  });

  const socketFolder = encodeURIComponent(machine.root);
  const error = await failure(
    clientOn(machine, {
      env: { TOOLWRIGHT_AGENTS_DATABASE: `postgres://user:hunter2@${socketFolder}/none` },
    }).getContext(),
  );
  expect(error.code).toBe("STORE_UNAVAILABLE");
  expect(JSON.stringify(error)).not.toContain("hunter2");
});

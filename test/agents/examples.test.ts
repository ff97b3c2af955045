import { clientOn, contract, newMachine } from "../support/agents.js";
import { testExamples } from "../support/examples.js";
import { withDatabase } from "../support/projects.js";

/** The workspace that the manifests' examples speak of, with its ids made to be theirs. */
async function seed() {
  const machine = newMachine();
  const client = clientOn({ ...machine, clock: { now: Date.now } });
  await client.writeMemory({ key: "currency", content: "The currency of prices is the euro" });
  await client.createSkill({ name: "Release", instructions: "Tag, then publish." });
  await client.planCreate({ title: "Launch", body: "1. Ship" });
  await client.taskCreate({ title: "Held" });
  const held = await client.taskClaim({ owner: "worker-2", leaseSeconds: 3600 });
  const records = [
    await client.createProject({ name: "Shop" }),
    await client.createContact({ name: "Bank" }),
    await client.openSession(),
    await client.taskCreate({ title: "Refunds" }),
  ];
  await client.close();
  withDatabase(machine.databasePath, (db) => {
    const columns = [
      "projects.id",
      "contacts.id",
      "sessions.id",
      "tasks.id",
      "tasks.leaseToken",
      "taskEvents.taskId",
    ].map((name) => name.split("."));
    [...records.map(({ id }) => id), held.id, held.leaseToken].forEach((id, index) => {
      for (const [table, column] of columns)
        db.prepare(`UPDATE ${table} SET ${column} = ? WHERE ${column} = ?`).run(
          `0194a1c2-0000-7000-8000-00000000000${index + 1}`,
          id,
        );
    });
  });
  return { base: machine.base };
}

testExamples({ server: "agents", contract, newMachine, clientOn, seed });

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { clientOn, databases, newMachine, newStore } from "../support/agents.js";
import { failure } from "../support/contract.js";
import { binary } from "../support/files.js";
import { run } from "../support/processes.js";

/** Some of everything. It returns the calls that read it all back. */
async function fill(client) {
  const project = await client.createProject({ name: "Shop" });
  await client.updateGoal({ title: "Launch", projectId: project.id });
  await client.createContact({ name: "Bank" });
  for (const content of ["Which currency?", "The euro, 日本語\nand\u2028more"])
    await client.writeMemory({ content, threadId: "t", projectId: project.id });
  await client.writeMemory({ key: "day", content: "Deploys run on Tuesdays" });
  await client.updateMemory({ key: "day", content: "Deploys run on Fridays" });
  await client.correctMemory({ targetSlug: "day", content: "Deploys run on Mondays", reason: "Moved" });
  const skill = await client.createSkill({ name: "Release", instructions: "Tag it." });
  await client.bindSkill({ skillId: skill.id });
  const session = await client.openSession();
  await client.logSessionEvent({ sessionId: session.id, event: { type: "decision", summary: "Ship" } });
  await client.closeSession({ sessionId: session.id });
  const first = await client.taskCreate({ title: "First" });
  await client.taskCreate({ title: "Second", dependsOnTaskIds: [first.id] });
  const { leaseToken } = await client.taskClaim({ owner: "w", idempotencyKey: "c", leaseSeconds: 3600 });
  await client.taskSteer({ taskId: first.id, message: "Seen" });
  await client.taskRenewLease({ taskId: first.id, leaseToken });
  await client.taskSteer({ taskId: first.id, message: "Not yet seen" });
  const plan = await client.planCreate({ title: "Plan", body: "One" });
  await client.planAddVersion({ planId: plan.id, body: "Two" });
  await client.planAddLink({ planId: plan.id, targetType: "task", targetId: first.id });
  return { taskId: first.id, planId: plan.id, projectId: project.id, leaseToken };
}

async function exported(client, input = {}) {
  const files = [];
  await client.export(input, { onFile: (file) => files.push(file) });
  return files[0].text();
}
const imported = (client, text, input = {}) => client.import(input, { files: { file: new Blob([text]) } });

describe.for(databases)("between SQLite and %s", (database) => {
  test("a workspace moves whole, there and back, and its work goes on", async () => {
    const [home, { client }, back] = [clientOn(newMachine()), await newStore(database), clientOn(newMachine())];
    const { taskId, planId, projectId, leaseToken } = await fill(home);
    await client.taskCreate({ slug: "other", title: "Takes the first numbers" });
    expect(await imported(client, await exported(home), { slug: "ghost" })).toMatchObject({
      newIds: false,
      counts: { tasks: 2 },
    });
    await imported(back, await exported(client, { slug: "ghost" }));
    const slug = "ghost";
    const everything = (on) =>
      Promise.all([
        on.getContext({ slug }),
        on.searchMemory({ slug, query: "currency", projectId }),
        on.searchMemory({ slug, key: "day-correction" }),
        on.taskGet({ slug, taskId }),
        on.planListVersions({ slug, planId }),
        on.planListLinks({ slug, planId }),
        on.listSkills({ slug }),
      ]);
    const expected = await everything(home);
    for (const copy of [client, back]) {
      expect(await everything(copy)).toEqual(expected);
      expect((await copy.taskRenewLease({ slug, taskId, leaseToken })).steering).toMatchObject([
        { message: "Not yet seen" },
      ]);
      await copy.taskClose({ slug, taskId, leaseToken });
      expect((await copy.taskClaim({ slug, owner: "w" })).title).toBe("Second");
    }
  });

  test("a copy in the same store gets new ids, and a workspace in use is left alone", async () => {
    const { client } = await newStore(database);
    const { taskId } = await fill(client);
    const before = await exported(client);
    expect((await failure(imported(client, before))).code).toBe("WORKSPACE_NOT_EMPTY");
    expect((await imported(client, before, { slug: "copy" })).newIds).toBe(true);
    const [second, first] = (await client.taskList({ slug: "copy" })).tasks;
    expect(first.id).not.toBe(taskId);
    expect((await client.taskGet({ slug: "copy", taskId: second.id })).dependsOnTaskIds).toEqual([first.id]);
    expect(await exported(client)).toBe(before);
  });

  test("a damaged file is refused with its cause, and leaves nothing", async () => {
    const source = clientOn(newMachine());
    await fill(source);
    const whole = await exported(source);
    const { client } = await newStore(database);
    for (const [text, reason] of [
      ["", "cut off"],
      ["name,value\n", "header"],
      [whole.replace('"format":1', '"format":2'), "format 2"],
      [whole.replace(/[^\n]*\n$/, ""), "cut off"],
      [whole.replace('"attempt":1', '"attempt":"1"'), '"attempt"'],
      [whole.replace(/"taskId":"[^"]+"/, '"taskId":"elsewhere"'), "elsewhere"],
      [whole.replace('"supersededBy":"day-correction"', '"supersededBy":"day"'), "supersedes itself"],
      [whole.replace('"version":2', '"version":1'), "one id or key"],
    ])
      expect(await failure(imported(client, text))).toMatchObject({
        code: "EXPORT_UNREADABLE",
        message: expect.stringContaining(reason),
      });
    expect((await client.getContext()).workspace.exists).toBe(false);
    await imported(client, `\ufeff${whole.replaceAll("\n", "\r\n\r\n")}`);
    expect((await client.taskList()).tasks).toHaveLength(2);
  });
});

test("the commands move a workspace through a file, and overwrite none", async () => {
  const [from, to] = [newMachine(), newMachine()];
  await fill(clientOn(from));
  const path = join(from.base, "ghost.jsonl");
  const agents = ({ env }, ...words) => run([binary, "agents", ...words], { env });
  expect((await agents(from, "export", path)).code).toBe(0);
  const saved = readFileSync(path, "utf8");
  expect([(await agents(from, "export", path)).stderr, readFileSync(path, "utf8")]).toEqual([
    expect.stringContaining("exists"),
    saved,
  ]);
  expect(JSON.parse((await agents(to, "import", path, "--slug", "moved", "--json")).stdout)).toMatchObject({
    slug: "moved",
    counts: { plans: 1 },
  });
  expect((await agents(to, "export", `${path}2`, "--slug", "none")).code).toBe(3);
});

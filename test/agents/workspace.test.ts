import { describe, expect, test } from "vitest";
import { clientOn, contract, databases, newStore } from "../support/agents.js";
import { failure } from "../support/contract.js";

describe.for(databases)("on %s", (database) => {
  test("the workspace is the argument, the variable, the primary one or ghost, and only a write makes one", async () => {
    const store = await newStore(database);
    const { client } = store;
    expect((await client.getContext()).workspace).toEqual({ slug: "ghost", exists: false, resolvedBy: "default" });
    await client.searchMemory({ slug: "read-only", query: "x" });
    await failure(client.taskClaim({ slug: "failed", owner: "a" }));
    for (const slug of ["first", "second"]) await client.writeMemory({ slug, content: slug });
    expect((await client.getContext()).workspace).toEqual({ slug: "first", exists: true, resolvedBy: "primary" });
    const configured = clientOn(store, { env: { KYNVER_AGENT_OS_SLUG: "second" } });
    expect([(await configured.getContext()).slug, (await configured.getContext({ slug: "third" })).slug]).toEqual([
      "second",
      "third",
    ]);
    expect((await client.cli("agent_os_workspaces", { primary: "second" })).workspaces).toMatchObject([
      { slug: "second", isPrimary: true },
      { slug: "first" },
    ]);
    expect((await client.getContext()).memories).toMatchObject([{ content: "second" }]);
  });

  test("no id reaches across workspaces, through any parameter that takes one", async () => {
    const { client } = await newStore(database);
    const fill = async (slug) => {
      const plan = await client.planCreate({ slug, title: slug });
      const task = await client.taskCreate({ slug, title: slug });
      const memory = await client.writeMemory({ slug, content: `walrus ${slug}` });
      const session = await client.openSession({ slug });
      return {
        ...{
          planId: plan.id,
          versionId: plan.currentVersionId,
          taskId: task.id,
          parentTaskId: task.id,
          targetId: task.id,
          dependsOnTaskIds: [task.id],
        },
        ...{ targetSlug: memory.id, sessionId: session.id, assertedBySessionId: session.id },
        goalId: (await client.updateGoal({ slug, title: slug })).id,
        projectId: (await client.createProject({ slug, name: slug })).id,
        contactId: (await client.createContact({ slug, name: slug })).id,
        skillId: (await client.createSkill({ slug, name: slug, instructions: "x" })).id,
      };
    };
    const [theirs, mine] = [await fill("foreign"), await fill("own")];
    const ownKey = (await client.writeMemory({ slug: "own", content: "x" })).key;
    let tried = 0;
    for (const { tool, inputSchema, examples, surfaces, effect } of contract.manifest.operations) {
      for (const field of Object.keys(inputSchema.properties).filter((name) => name in theirs && !surfaces)) {
        const { version: _version, ...example } = examples[0].arguments;
        const own = Object.fromEntries(
          Object.keys(example)
            .filter((name) => name in mine)
            .map((name) => [name, mine[name]]),
        );
        const reply = await client.call(tool, {
          ...example,
          ...own,
          ...(tool === "agent_os_update_memory" && { key: ownKey }),
          ...(tool.endsWith("current") && { versionId: mine.versionId }),
          [field]: theirs[field],
          slug: "own",
        });
        if (effect !== "read" || reply.error)
          expect(reply.error, `${tool} ${field}`).toMatchObject({ code: "NOT_FOUND", field });
        else expect(JSON.stringify(reply)).not.toContain("foreign");
        tried++;
      }
    }
    expect(tried).toBeGreaterThan(55);
    expect((await client.searchMemory({ slug: "own", query: "walrus foreign" })).memories).toMatchObject([
      { content: "walrus own" },
    ]);
    expect((await client.searchMemory({ slug: "own", key: theirs.targetSlug })).memories).toEqual([]);
  });

  test("goals, projects and contacts keep the fields that an update leaves out", async () => {
    const { client } = await newStore(database);
    expect((await failure(client.updateGoal({ status: "done" }))).field).toBe("title");
    const goal = await client.updateGoal({
      title: "Launch",
      description: "Soon",
      targetDate: "2027-06-01",
      metadata: { a: 1 },
    });
    expect(await client.updateGoal({ goalId: goal.id, description: "", metadata: { b: 2 } })).toEqual({
      ...goal,
      description: undefined,
      metadata: { a: 1, b: 2 },
    });
    expect(await failure(client.updateGoal({ goalId: goal.id, targetDate: "2027-02-30" }))).toMatchObject({
      code: "INVALID_ARGUMENT",
      field: "targetDate",
    });
    for (const name of ["100% Ltd", "Other"]) await client.createContact({ name });
    expect((await client.getContacts({ query: "% lt" })).contacts).toMatchObject([{ name: "100% Ltd" }]);
    expect((await failure(client.createProject({ name: "a\0b" }))).field).toBe("name");
  });

  test("a session's summary is built from its events, is searchable, and greets the next one", async () => {
    const { client } = await newStore(database);
    const { id: sessionId } = await client.openSession({ channel: "cli" });
    const event = { type: "decision", summary: "Charge in cents" };
    await client.logSessionEvent({ sessionId, event });
    const events = [
      event,
      { type: "topic", summary: "Billing" },
      { type: "commit", summary: "Add prices" },
      { type: "follow_up", summary: "Test refunds" },
    ];
    const closed = await client.closeSession({ sessionId, summary: "A good day.", events });
    expect(closed).toMatchObject({
      eventCount: 4,
      summary:
        "A good day.\nTopics: Billing\nActions: Add prices\nDecisions: Charge in cents\nFollow-ups: Test refunds",
    });
    expect(await client.closeSession({ sessionId, summary: "A good day.", events })).toEqual(closed);
    expect((await failure(client.closeSession({ sessionId, summary: "Other words" }))).code).toBe("SESSION_CLOSED");
    expect((await failure(client.logSessionEvent({ sessionId, event }))).code).toBe("SESSION_CLOSED");
    await client.openSession();
    expect((await client.getContext()).lastSession).toMatchObject({ id: sessionId, followUps: ["Test refunds"] });
    expect((await client.searchMemory({ query: "refund" })).memories).toMatchObject([{ key: closed.memoryKey }]);
  });

  test("the digest stays under 4,096 bytes and lists under 10 KB, and a cursor reaches every row", async () => {
    const { client } = await newStore(database);
    const [line, text] = ["長".repeat(490), "長い説明です。".repeat(300)];
    for (let number = 0; number < 25; number++) {
      await client.updateGoal({ title: line, description: text, metadata: { text } });
      await client.createProject({ name: line, description: text });
      await client.taskCreate({ title: line, description: text });
      await client.writeMemory({ key: `${number}${line}`, content: text });
      await client.recordState({ subject: `${number}${line}`, content: text });
      await client.bindSkill({
        skillId: (await client.createSkill({ name: `${number}${line}`, description: text, instructions: text })).id,
      });
      await client.logSession({ summary: text, events: [{ type: "follow_up", summary: text }] });
    }
    const bytes = (reply) => Buffer.byteLength(JSON.stringify(reply));
    const context = await client.getContext();
    expect(bytes(context)).toBeLessThan(4096);
    expect(context.counts).toMatchObject({ activeGoals: 25, tasks_ready: 25, state: 25, memories: 75 });
    for (const [method, key, total] of [
      ["listGoals", "goals", 25],
      ["taskList", "tasks", 25],
      ["getState", "states", 25],
      ["listSkills", "skills", 28],
      ["searchMemory", "memories", 75],
    ]) {
      const ids = [];
      for (let page = await client[method](); ; page = await client[method]({ cursor: page.nextCursor })) {
        expect(bytes(page), method).toBeLessThan(10_000);
        ids.push(...page[key].map(({ id }) => id));
        if (page.nextCursor === undefined) break;
      }
      expect([ids.length, new Set(ids).size], method).toEqual([total, total]);
    }
  });

  test("a plan's versions never change, and the current one moves only as asked", async () => {
    const { client } = await newStore(database);
    const plan = await client.planCreate({ title: "Launch plan", body: "one" });
    const planId = "launch-plan";
    expect(await client.planCreate({ title: "Launch plan", body: "one" })).toEqual(plan);
    expect((await failure(client.planCreate({ title: "Launch plan", body: "other" }))).details.existing.id).toBe(
      plan.id,
    );
    expect((await failure(client.planUpdate({ planId, body: "edited" }))).field).toBe("body");
    const added = await Promise.all(["two", "three"].map((body) => client.planAddVersion({ planId, body })));
    expect(await client.planAddVersion({ planId, body: "draft", makeCurrent: false })).toMatchObject({
      version: 4,
      isCurrent: false,
    });
    expect((await client.planGet({ planId })).currentVersionId).toBe(added.find(({ version }) => version === 3).id);
    await client.planMarkCurrent({ planId, version: 1 });
    expect((await client.planGet({ planId })).currentVersion.body).toBe("one");
    expect((await client.planGet({ planId, version: 4 })).requestedVersion.body).toBe("draft");
    expect((await client.planListVersions({ planId })).versions.map(({ isCurrent }) => isCurrent)).toEqual([
      false,
      false,
      false,
      true,
    ]);
    const other = await client.planCreate({ title: "Other" });
    expect((await failure(client.planMarkCurrent({ planId, versionId: other.currentVersionId }))).code).toBe(
      "NOT_FOUND",
    );
  });

  test("a link is made once, and a workspace target must exist", async () => {
    const { client } = await newStore(database);
    const { id: planId } = await client.planCreate({ title: "P" });
    const memory = await client.writeMemory({ key: "k", content: "x" });
    for (const targetId of ["k", memory.id]) await client.planAddLink({ planId, targetType: "memory", targetId });
    await client.planAddLink({
      planId,
      targetType: "pr",
      targetId: "https://example.com/pr/1",
      relation: "implements",
    });
    expect((await failure(client.planAddLink({ planId, targetType: "goal", targetId: memory.id }))).code).toBe(
      "NOT_FOUND",
    );
    expect((await client.planListLinks({ planId })).links).toMatchObject([
      { targetType: "pr" },
      { targetId: memory.id },
    ]);
  });
});

test("the 47 tools keep their names, and each has a route", () => {
  const names =
    `get_context open_session close_session log_session_event log_session list_goals update_goal get_projects create_project update_project
    get_contacts create_contact update_contact search_memory write_memory update_memory consolidate_memory correct_memory record_state get_state list_skills
    get_skill create_skill update_skill import_skills bind_skill write_skill_memory task_create task_get task_list task_update task_log_event task_close
    task_steer task_abort task_claim task_renew_lease task_operator_priority plan_create plan_list plan_get plan_update plan_add_version plan_mark_current
    plan_add_link plan_list_links plan_list_versions`.split(/\s+/);
  const routed = contract.manifest.operations.filter(
    ({ route, surfaces }) => !surfaces && route?.path.startsWith("/api/agent-os/{slug}/"),
  );
  for (const tools of [contract.manifest.tools.map(({ name }) => name), routed.map(({ tool }) => tool)]) {
    expect(tools.sort()).toEqual(names.map((name) => `agent_os_${name}`).sort());
  }
  const { route } = routed.find(({ id }) => id === "searchMemory");
  expect(route).toMatchObject({
    method: "GET",
    path: "/api/agent-os/{slug}/memory",
    fields: { query: { name: "q" }, limit: { name: "k" } },
  });
});

import { join } from "node:path";
import type { Call } from "../../../src/agents/call.js";
import { directoryHandlers } from "../../../src/agents/workspace/directory.js";
import { sessionHandlers } from "../../../src/agents/workspace/sessions.js";
import { connect } from "../../../src/client.js";
import { inAgentsStore } from "../agents-in-process.js";
import { fillWorkspace } from "../dashboard-workspace.js";
import { minimalEnv, scratch } from "../driver.js";
import { seededRandom } from "../measure.js";
import { wordSource } from "../words.js";
import { exemptions, type Subject, scaled, times, unique, type World } from "./world.js";

const words = wordSource(seededRandom(13));
const slug = "bench";

async function fillDirectory(call: Call, scale: number): Promise<void> {
  await times(scaled(500, scale), () =>
    directoryHandlers.createProject({ name: words(3), description: words(30) }, call),
  );
  await times(scaled(2000, scale), () =>
    directoryHandlers.updateGoal({ title: words(6), description: words(30) }, call),
  );
  await times(scaled(5000, scale), () => directoryHandlers.createContact({ name: words(2), notes: words(20) }, call));
  await times(scaled(10_000, scale), async () => {
    const { id: sessionId } = await sessionHandlers.openSession({ channel: "cli" }, call);
    await sessionHandlers.closeSession({ sessionId, summary: words(40) }, call);
  });
}

async function fill(scale: number): Promise<World> {
  const env = { TOOLWRIGHT_HOME: join(scratch, unique("agents-")) };
  const pages = await inAgentsStore(env.TOOLWRIGHT_HOME, slug, async (call) => {
    await fillDirectory(call, scale);
    return fillWorkspace(call, Math.max(100, scaled(100_000, scale)));
  });
  const client = await connect("agents", { env: { ...minimalEnv, ...env }, cwd: scratch });
  const busyTask = pages["Task with 2,000 events"]?.split("/").at(-1);
  const [project, contact] = [
    await client.createProject({ name: "Shop" }),
    await client.createContact({ name: "Bank" }),
  ];
  const goal = await client.updateGoal({ title: "Launch" });
  const task = async () => ({ taskId: (await client.taskCreate({ title: words(6) })).id });
  const session = async () => ({ sessionId: (await client.openSession()).id });
  const memory = async () => (await client.writeMemory({ content: words(25) })).key;
  let exported = new Blob([]);
  return {
    env,
    cwd: scratch,
    fields: {
      query: () => words(4),
      content: () => words(25),
      taskId: () => busyTask,
      planId: () => "plan-0",
      skillId: () => "skill-0",
      projectId: () => project.id,
      contactId: () => contact.id,
      goalId: () => goal.id,
      targetId: async () => (await task()).taskId,
      personaSlug: () => "reviewer",
      parentTaskId: () => busyTask,
      subject: () => "pr:7",
      idempotencyKey: () => unique("key"),
      eventKey: () => unique("key"),
    },
    prepare: {
      writeMemory: () => ({ key: unique("new") }),
      updateMemory: async () => ({ key: await memory() }),
      correctMemory: async () => ({ targetSlug: await memory() }),
      forget: async () => ({ slug, key: await memory() }),
      taskBoard: () => ({ slug }),
      taskActivity: () => ({ slug }),
      createSkill: () => ({ name: unique("New skill ") }),
      logSessionEvent: session,
      closeSession: session,
      taskClose: task,
      taskAbort: task,
      async taskRenewLease() {
        const claimed = await client.taskClaim({ ...(await task()), owner: "bench" });
        return { taskId: claimed.id, leaseToken: claimed.leaseToken };
      },
      export: () => ({ slug }),
      workspaces: () => ({ slug }),
      async import() {
        if (exported.size === 0)
          await client.export(
            { slug },
            {
              onFile: (file) => {
                exported = file;
              },
            },
          );
        return { slug: unique("copy-") };
      },
    },
    files: ({ id }) => (id === "import" ? { file: exported } : undefined),
    close: () => client.close(),
  };
}

export const subject: Subject = {
  holds: "100,000 tasks, 110,000 memories, 10,000 sessions, 5,000 contacts, 2,000 goals",
  fill,
  exemption: exemptions({
    "reads or writes the whole workspace": ["export", "import", "consolidateMemory"],
    "rewrites the file, so that no trace stays": ["forget"],
  }),
};

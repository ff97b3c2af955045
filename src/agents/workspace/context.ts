import { shortenDeep, withinBudget } from "toolwright/runtime";
import { errors } from "../../../generated/agents/errors.js";
import type { Handlers } from "../../../generated/agents/handlers.js";
import { isoString } from "../../storage/time.js";
import type { Call, OutputOf, Services, WorkspaceHandlers } from "../call.js";
import { currentMemories } from "../memory/records.js";
import { staleRefs } from "../memory/source-files.js";
import { allSkills } from "../skills/records.js";
import { rowsOf } from "../store/rows.js";
import { digestOf } from "./sessions.js";

type Context = OutputOf<"getContext">;

const contextBytes = 4095;
const needingAttention = ["running", "needs_input", "blocked", "awaiting_review"];

async function counts(call: Call): Promise<Record<string, number>> {
  const { db, workspace } = call;
  const count = async (query: { clearSelect(): unknown }): Promise<number> =>
    (
      await (query.clearSelect() as ReturnType<typeof rowsOf<"goals">>)
        .select(db.fn.countAll<number>().as("count"))
        .executeTakeFirstOrThrow()
    ).count;
  const superseded = await count(rowsOf(call, "memories").where("supersededBy", "is not", null));
  const open = [...needingAttention, "ready", "waiting", "scheduled"];
  const tasks = await db
    .selectFrom("tasks")
    .select(["status", db.fn.countAll<number>().as("count")])
    .where("workspace", "=", workspace)
    .where("status", "in", open)
    .groupBy("status")
    .execute();
  return {
    activeGoals: await count(rowsOf(call, "goals").where("status", "=", "active")),
    activeProjects: await count(rowsOf(call, "projects").where("status", "=", "active")),
    contacts: await count(rowsOf(call, "contacts")),
    plans: await count(rowsOf(call, "plans")),
    memories: (await count(rowsOf(call, "memories"))) - superseded,
    needsReview: await count(
      rowsOf(call, "memories").where("reviewStatus", "=", "needs_review").where("supersededBy", "is", null),
    ),
    state: await count(rowsOf(call, "memories").where("subject", "is not", null).where("supersededBy", "is", null)),
    ...Object.fromEntries(tasks.map(({ status, count }) => [`tasks_${status}`, count])),
  };
}

async function lastSession(call: Call): Promise<Context["lastSession"]> {
  // The newest session is often the caller's own, which has nothing to tell yet.
  for (const { id, status, createdAt, summary } of await rowsOf(call, "sessions")
    .orderBy("seq", "desc")
    .limit(5)
    .execute()) {
    const { digest, events } = await digestOf(call, id);
    const told =
      summary ??
      events
        .slice(-5)
        .map((event) => event.summary)
        .join("; ");
    if (told) return { id, status, createdAt: isoString(createdAt), summary: told, followUps: digest["Follow-ups"] };
  }
  return undefined;
}

async function gather(
  call: Call,
): Promise<Pick<Context, "goals" | "projects" | "state" | "tasks" | "memories" | "skills">> {
  const goals = await rowsOf(call, "goals").where("status", "=", "active").orderBy("seq", "desc").limit(5).execute();
  const projects = await rowsOf(call, "projects")
    .where("status", "=", "active")
    .orderBy("seq", "desc")
    .limit(5)
    .execute();
  const state = await rowsOf(call, "memories")
    .where("subject", "is not", null)
    .where("supersededBy", "is", null)
    .orderBy("updatedAt", "desc")
    .limit(5)
    .execute();
  const memories = await currentMemories(call)
    .where("subject", "is", null)
    .where("memoryType", "!=", "session")
    .orderBy("seq", "desc")
    .limit(8)
    .execute();
  const tasks = [];
  for (const status of [...needingAttention, "ready"])
    tasks.push(...(await rowsOf(call, "tasks").where("status", "=", status).orderBy("seq", "desc").limit(3).execute()));
  return {
    goals: goals.map(({ id, title }) => ({ id, title })),
    projects: projects.map(({ id, name }) => ({ id, name })),
    state: state.map(({ subject, content }) => ({ subject: subject as string, content })),
    tasks: tasks.map(({ id, title, status }) => ({ id, title, status })),
    memories: memories.map((row) => ({
      key: row.key,
      content: row.content,
      stale: staleRefs(call, row).length > 0 || undefined,
    })),
    skills: (await allSkills(call))
      .filter(({ enabled }) => enabled)
      .map(({ slug, description = "" }) => ({ slug, description })),
  };
}

export const contextHandler = {
  getContext: async (_input, call) => {
    const { slug, resolvedBy, workspace } = call;
    const [lists, totals, session] = [await gather(call), await counts(call), await lastSession(call)];
    const fixed = {
      slug,
      workspace: { slug, exists: workspace !== 0, resolvedBy },
      counts: { ...totals, enabledSkills: lists.skills.length },
    };
    // Texts and lists shrink together. At the last step only the counts are left.
    return withinBudget((length) => {
      const items = length <= 15 ? 0 : Math.ceil(length / 35);
      const capped = Object.fromEntries(
        Object.entries(lists).map(([name, list]) => [name, list.slice(0, items)]),
      ) as typeof lists;
      const keep = /^(id|key|slug|subject|createdAt)$/;
      const lastSession = session && {
        ...shortenDeep(session, length, { keep, items: Math.max(items, 1) }),
        summary: shortenDeep(session.summary, length * 3),
      };
      return { ...fixed, ...shortenDeep(capped, Math.min(length, 200), { keep }), lastSession };
    }, contextBytes);
  },
} satisfies Partial<WorkspaceHandlers>;

export const workspacesHandler: Pick<Handlers<Services>, "workspaces"> = {
  workspaces: ({ primary }, services) =>
    services.store.transaction(primary === undefined ? "read" : "write", async (db) => {
      const all = db.selectFrom("workspaces").selectAll().orderBy("primarySince", "desc").orderBy("number");
      if (primary !== undefined) {
        const primarySince = ((await all.executeTakeFirst())?.primarySince ?? 0) + 1;
        const chosen = await db
          .updateTable("workspaces")
          .set({ primarySince })
          .where("slug", "=", primary)
          .returning("slug")
          .execute();
        if (chosen.length === 0)
          throw errors.invalidArgument({
            message: `There is no workspace "${primary}".`,
            suggestion: "Leave it out to see the workspaces.",
            field: "primary",
          });
      }
      return {
        workspaces: (await all.execute()).map(({ slug, createdAt }, index) => ({
          slug,
          isPrimary: index === 0,
          createdAt: isoString(createdAt),
        })),
      };
    }),
};

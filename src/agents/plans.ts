import { errors } from "../../generated/agents/errors.js";
import type { Plan, PlanLink, PlanVersion, VersionChoice } from "../../generated/agents/types.js";
import type { Call, WorkspaceHandlers } from "./call.js";
import { requireMemory } from "./memory/records.js";
import { newId, slugOf, toColumns, toRecord } from "./store/columns.js";
import {
  findRow,
  insertRow,
  matching,
  notFound,
  pageOf,
  previewed,
  type Row,
  requireRow,
  rowsOf,
  updateRow,
} from "./store/rows.js";

type PlanRow = Row<"plans">;

const workspaceTargets = {
  goal: "goals",
  project: "projects",
  task: "tasks",
  session: "sessions",
  plan: "plans",
} as const;
const versionColumns = ["seq", "id", "planId", "version", "bodyLength", "changeNote", "author", "createdAt"] as const;

const requirePlan = (call: Call, planId: string): Promise<PlanRow> =>
  requireRow(call, "plans", planId, "planId", "planSlug");

function showVersion(row: { id: string }, plan: PlanRow): PlanVersion {
  return { ...toRecord<PlanVersion>(row), isCurrent: row.id === plan.currentVersionId };
}

async function requireVersion(
  call: Call,
  plan: PlanRow,
  { versionId, version }: VersionChoice,
): Promise<Row<"planVersions">> {
  const row = await matching(rowsOf(call, "planVersions"), {
    planId: plan.id,
    id: versionId,
    version,
  }).executeTakeFirst();
  if (row === undefined)
    throw notFound(
      call,
      "planVersions",
      `${versionId ?? version} of plan ${plan.planSlug}`,
      versionId ? "versionId" : "version",
    );
  return row;
}

/** The id under which a link stores its target, after checking that a record is this workspace's. */
async function targetId(call: Call, plan: PlanRow, type: PlanLink["targetType"], given: string): Promise<string> {
  if (type === "memory") return (await requireMemory(call, given, "targetId")).id;
  if (!(type in workspaceTargets)) return given;
  const { id } =
    type === "plan"
      ? await requireRow(call, "plans", given, "targetId", "planSlug")
      : await requireRow(call, workspaceTargets[type as "goal"], given, "targetId");
  if (id === plan.id)
    throw errors.invalidArgument({
      message: "A plan cannot link to itself.",
      suggestion: "Name another target.",
      field: "targetId",
    });
  return id;
}

export const planHandlers = {
  planCreate: async ({ slug: _slug, planSlug: givenSlug, body, ...fields }, call) => {
    const planSlug = givenSlug ?? slugOf(fields.title);
    const existing = await findRow(call, "plans", planSlug, "planSlug");
    if (existing) {
      if (existing.title === fields.title && (await requireVersion(call, existing, { version: 1 })).body === body)
        return toRecord(existing);
      const suggestion = "Give another planSlug, or add a version to that plan with agent_os_plan_add_version.";
      throw errors.keyConflict({
        key: planSlug,
        kind: "plan",
        field: "planSlug",
        suggestion,
        details: { existing: previewed([toRecord<Plan>(existing)], ["summary"])[0] },
      });
    }
    const plan = await insertRow(call, "plans", {
      status: "draft",
      ...toColumns(fields),
      planSlug,
      currentVersionId: newId(call.now),
      versionCount: 1,
    });
    await insertRow(call, "planVersions", {
      id: plan.currentVersionId,
      planId: plan.id,
      version: 1,
      body,
      bodyLength: body.length,
    });
    return toRecord(plan);
  },

  planList: async ({ status, ...page }, call) => {
    const { items, nextCursor } = await pageOf(matching(rowsOf(call, "plans"), { status }), page, (rows) =>
      previewed(rows.map(toRecord<Plan>), ["title", "summary"]),
    );
    return { plans: items, nextCursor };
  },

  planGet: async ({ planId, versionId, version }, call) => {
    const plan = await requirePlan(call, planId);
    const isNamed = (versionId ?? version) !== undefined;
    const shown = showVersion(
      await requireVersion(call, plan, isNamed ? { versionId, version } : { versionId: plan.currentVersionId }),
      plan,
    );
    return { ...toRecord<Plan>(plan), ...(isNamed ? { requestedVersion: shown } : { currentVersion: shown }) };
  },

  planUpdate: async ({ slug: _slug, planId, ...fields }, call) => {
    const plan = await requirePlan(call, planId);
    return toRecord(await updateRow(call, "plans", plan, toColumns(fields, plan)));
  },

  planAddVersion: async ({ planId, body, changeNote, author, makeCurrent }, call) => {
    const plan = await requirePlan(call, planId);
    const version = plan.versionCount + 1;
    const { body: _body, ...added } = await insertRow(call, "planVersions", {
      planId: plan.id,
      version,
      body,
      bodyLength: body.length,
      ...toColumns({ changeNote, author }),
    });
    return showVersion(
      added,
      await updateRow(call, "plans", plan, {
        versionCount: version,
        ...(makeCurrent && { currentVersionId: added.id }),
      }),
    );
  },

  planMarkCurrent: async ({ planId, versionId, version }, call) => {
    const plan = await requirePlan(call, planId);
    return toRecord(
      await updateRow(call, "plans", plan, {
        currentVersionId: (await requireVersion(call, plan, { versionId, version })).id,
      }),
    );
  },

  planListVersions: async ({ planId, ...page }, call) => {
    const plan = await requirePlan(call, planId);
    const versions = rowsOf(call, "planVersions").clearSelect().select(versionColumns).where("planId", "=", plan.id);
    const { items, nextCursor } = await pageOf(versions, page, (rows: Row<"planVersions">[]) =>
      previewed(
        rows.map((row) => showVersion(row, plan)),
        ["changeNote"],
      ),
    );
    return { versions: items, nextCursor };
  },

  planAddLink: async ({ planId, targetType, targetId: given, relation, label, metadata }, call) => {
    const plan = await requirePlan(call, planId);
    const link = { planId: plan.id, targetType, targetId: await targetId(call, plan, targetType, given), relation };
    const existing = await matching(rowsOf(call, "planLinks"), link).executeTakeFirst();
    const details = toColumns({ label, metadata }, existing);
    if (existing === undefined) return toRecord(await insertRow(call, "planLinks", { ...link, ...details }));
    if (Object.keys(details).length > 0)
      await call.db.updateTable("planLinks").set(details).where("seq", "=", existing.seq).execute();
    return toRecord({ ...existing, ...details });
  },

  planListLinks: async ({ planId, targetType, ...page }, call) => {
    const links = matching(rowsOf(call, "planLinks"), { planId: (await requirePlan(call, planId)).id, targetType });
    const { items, nextCursor } = await pageOf(links, page, (rows) => rows.map(toRecord<PlanLink>));
    return { links: items, nextCursor };
  },
} satisfies Partial<WorkspaceHandlers>;

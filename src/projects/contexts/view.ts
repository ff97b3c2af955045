import { jsonBytes, replyBytes, shortenDeep, withinBudget } from "toolwright/runtime";
import { errors } from "../../../generated/projects/errors.js";
import type { ShownContext } from "../../../generated/projects/types.js";
import { dayMs, instantOf, isoString } from "../../storage/time.js";
import type { OutputOf, ProjectCall, ProjectHandlers } from "../call.js";
import { missionsIn } from "../missions/records.js";
import { constraintInForce } from "../records/add.js";
import { isOpenStep } from "../records/next-steps.js";
import { staleness, tally } from "../records/staleness.js";
import { openSprint } from "../sprints/current.js";
import { instant } from "../store/expressions.js";
import { asText, round } from "../values.js";
import { ContextDocument, contextSizes } from "./document.js";
import { projectIdentity } from "./identity.js";

type View = OutputOf<"context.view">;
type Lists = Record<"decisions" | "constraints" | "learnings" | "nextSteps", string[]>;

function overview(
  call: ProjectCall,
): Required<Pick<View, "contextSizes" | "staleness" | "healthMetrics" | "contextCount">> {
  const { db, now } = call;
  const [sizes, stale] = [contextSizes(call), staleness(call)];
  const lastSnapshot = instantOf(
    db.value(`SELECT created_at FROM context_snapshots ORDER BY ${instant("created_at")} DESC LIMIT 1`),
  );
  const healthMetrics = {
    ...{
      activeDecisionCount: tally(db, "strategic_decisions", "active"),
      activeLearningCount: tally(db, "learnings", "active"),
    },
    ...{
      staleDecisionCount: stale.staleDecisions,
      staleLearningCount: stale.staleLearnings,
      totalContextSizeKb: sizes.totalSizeKb,
    },
    lastSnapshotAge: lastSnapshot === undefined ? null : round(Math.max(0, now - lastSnapshot) / dayMs, 1),
    recentSprintCount: db.count(
      `sprints WHERE ${instant("start_date")} >= ${instant("?")}`,
      isoString(now - 90 * dayMs),
    ),
  };
  return {
    contextSizes: sizes,
    staleness: stale,
    healthMetrics,
    contextCount: db.count("contexts WHERE id IN ('master_context', 'project_context')"),
  };
}

/** The newest records of each kind, and how many there are in all. */
function newestRecords(
  call: ProjectCall,
  master: ContextDocument | undefined,
  count: number,
): { lists: Lists; totals: Record<keyof Lists, number> } {
  const { db } = call;
  const newest = (column: string, from: string, limit = count): string[] =>
    db.column(`SELECT ${column} FROM ${from} ORDER BY ${instant("created_at")} DESC, id DESC LIMIT ${limit}`, {
      now: call.timestamp,
    });
  const everRecorded = new Set(db.column<string>("SELECT content FROM constraints").map((content) => content.trim()));
  const onlyInContext = (master?.list("constraints") ?? []).map(asText).filter((text) => !everRecorded.has(text));
  const constraints = [...newest("content", `constraints WHERE ${constraintInForce}`, -1), ...onlyInContext];
  const lists = {
    decisions: newest("decision_text", "strategic_decisions WHERE lower(status) = 'active'"),
    constraints: constraints.slice(0, 20),
    learnings: newest("content", "learnings WHERE lower(status) = 'active'"),
    nextSteps: newest("content", `next_steps WHERE ${isOpenStep}`),
  };
  const totals = {
    ...{ decisions: tally(db, "strategic_decisions", "active"), constraints: constraints.length },
    ...{ learnings: tally(db, "learnings", "active"), nextSteps: db.count(`next_steps WHERE ${isOpenStep}`) },
  };
  return { lists, totals };
}

function shown(document: ContextDocument | undefined, budget: number): ShownContext {
  if (document === undefined) return null;
  const { id, sourcePath, updatedAt } = document.stored;
  const whole = { id, sourcePath, content: document.content, updatedAt, size: document.size };
  if (jsonBytes(document.content) <= budget) return whole;
  const content = withinBudget(
    (length) => shortenDeep(document.content, length, { items: Math.ceil(length / 40) }),
    budget,
  );
  return { ...whole, content: jsonBytes(content) <= budget ? content : {}, truncated: true };
}

export const viewHandler = {
  "context.view": ({ contextType, sizeOnly, compact }, call) => {
    const { db } = call;
    if (sizeOnly && compact) {
      throw errors.invalidParameter({
        message: '"sizeOnly" and "compact" exclude each other.',
        suggestion: "Leave one of them out.",
        field: "compact",
      });
    }
    if (contextType === "project_identity") return projectIdentity(call);
    const base = { masterContext: null, projectContext: null, ...overview(call) };
    const open = (id: "master_context" | "project_context"): ContextDocument | undefined =>
      contextType === undefined || contextType === id ? new ContextDocument(call, id) : undefined;
    const master = sizeOnly ? undefined : open("master_context");
    const activeMission =
      [...missionsIn(db, "In Progress", 1).missions, ...missionsIn(db, "Current", 1).missions][0]?.id ?? null;
    const none = {
      activeMission,
      sessionCount: db.count("sessions"),
      decisions: [],
      constraints: [],
      learnings: [],
      nextSteps: [],
    };
    if (sizeOnly) return { ...base, aggregated: none, mode: "sizeOnly" };

    const { lists: whole, totals } = newestRecords(call, master, compact ? 5 : 10);
    const lists = withinBudget((length) => shortenDeep(whole, length), compact ? 6000 : 3200);
    const lost = Object.entries(totals).map(
      ([name, total]) => [name, total - lists[name as keyof Lists].length] as const,
    );
    const omitted = lost.some(([, count]) => count > 0)
      ? Object.fromEntries(lost.filter(([, count]) => count > 0))
      : undefined;
    if (compact) {
      const digest = {
        recentDecisions: lists.decisions,
        activeConstraints: lists.constraints,
        recentLearnings: lists.learnings,
        pendingNextSteps: lists.nextSteps,
      };
      return {
        ...base,
        aggregated: none,
        omitted,
        mode: "compact",
        compact: { activeMission, activeSprint: openSprint(db)?.id ?? null, ...digest },
      };
    }
    const budget = contextType === undefined ? replyBytes / 4 : Number.POSITIVE_INFINITY;
    const contexts = { masterContext: shown(master, budget), projectContext: shown(open("project_context"), budget) };
    return { ...base, ...contexts, aggregated: { ...none, ...lists }, omitted, mode: "full" };
  },
} satisfies Partial<ProjectHandlers>;

import { type JsonObject, previewRows } from "toolwright/runtime";
import { errors } from "../../../generated/projects/errors.js";
import type { Decision, DecisionStatus } from "../../../generated/projects/types.js";
import type { InputOf, OutputOf, ProjectCall, ProjectHandlers } from "../call.js";
import { requireMission } from "../missions/records.js";
import { decisionDetailColumns } from "../search/documents.js";
import { searchTable } from "../search/find.js";
import { activeSession, sprintForRecords } from "../sessions/records.js";
import { requireSprint } from "../sprints/records.js";
import { hasStatus } from "../store/additions.js";
import type { ProjectDatabase } from "../store/database.js";
import { instant, pageOfRows } from "../store/expressions.js";
import { pageClause, paging, period, plural, where } from "../values.js";
import { addDecision, citeLearnings, completeDecision } from "./add.js";
import { decisionsWithoutRows, idsInSprint, sprintOfRecord } from "./by-sprint.js";
import { rowHash } from "./hash.js";
import { tally } from "./staleness.js";
import { chainOf, correct, supersede } from "./supersession.js";

const table = "strategic_decisions";

function columns(db: ProjectDatabase): string {
  return `id, decision_text AS decision, project_domain AS domain, ${sprintOfRecord(db, table)} AS sprintId, snapshot_id AS snapshotId,
    mission_id AS missionId, created_at AS createdAt, 'strategic' AS source, category, coalesce(status, 'active') AS status, superseded_by AS supersededBy, evidence`;
}

function findDecision(db: ProjectDatabase, id: number): Decision | undefined {
  return db.get(`SELECT ${columns(db)} FROM ${table} WHERE id = ?`, id);
}

function requireDecision(db: ProjectDatabase, id: number, field = "decisionId"): Decision {
  const decision = findDecision(db, id);
  if (decision) return decision;
  const suggestion = 'See the decisions with cmos_decisions(action="list").';
  throw errors.missionNotFound({ missionId: id, message: `Decision ${id} does not exist.`, suggestion, field });
}

/** Only a superseded or archived decision keeps its successor, and making one active counts as a review. */
function setStatus({ db, timestamp }: ProjectCall, id: number, status: DecisionStatus): void {
  const revived = status === "active" && { superseded_by: null, last_reviewed_at: timestamp };
  db.update(table, id, { status, ...revived });
}

function list(input: InputOf<"decisions.list">, db: ProjectDatabase): OutputOf<"decisions.list"> {
  const { domain, sprintId, status, page, pageSize } = input;
  const { bounds, conditions } = period(input);
  const filter = where(
    [domain, "project_domain = @domain"],
    [sprintId, `id IN ${idsInSprint(db, table)}`],
    [status, hasStatus(status)],
    ...conditions,
  );
  const captured =
    sprintId !== undefined && domain === undefined && (status ?? "active") === "active"
      ? decisionsWithoutRows(db, sprintId)
      : [];
  const parameters = {
    domain,
    sprintId,
    status,
    ...bounds,
    ...pageClause(page, pageSize),
    captured: JSON.stringify(captured),
  };
  const newestFirst = (time: string): string => `ORDER BY ${instant(time)} DESC, id DESC ${pageOfRows}`;
  const rows = `SELECT ${columns(db)} FROM ${table} ${filter}`;
  if (captured.length === 0) {
    const onlyByStatus = [domain, sprintId, input.since, input.until].every((value) => value === undefined);
    const totalCount = onlyByStatus ? tally(db, table, status) : db.count(`${table} ${filter}`, parameters);
    return {
      decisions: db.all(`${rows} ${newestFirst("created_at")}`, parameters),
      ...paging(totalCount, page, pageSize),
    };
  }
  const all = `(${rows} UNION ALL
    SELECT -1 - key, value ->> 'text', NULL, @sprintId, NULL, value ->> 'missionId', value ->> 'createdAt', 'session_capture', NULL, 'active', NULL, NULL
    FROM json_each(@captured) ${where(...period(input, "value ->> 'createdAt'").conditions)})`;
  return {
    decisions: db.all(`SELECT * FROM ${all} ${newestFirst("createdAt")}`, parameters),
    ...paging(db.count(all, parameters), page, pageSize),
  };
}

export const decisionHandlers = {
  "decisions.record": (input, call) => {
    const { content, missionId = null, supersedes = [], evidence } = input;
    const { db } = call;
    const mission = missionId === null ? undefined : requireMission(db, missionId);
    const session = activeSession(call);
    const sprintId =
      input.sprintId === undefined
        ? (mission?.sprintId ?? sprintForRecords(db, session))
        : requireSprint(db, input.sprintId).id;
    const domain = input.domain ?? db.metadata("project_domain");
    // The same words for the same work are a retry, unless that decision has since been given up.
    const earlier = db.value<number>(
      `SELECT id FROM ${table} WHERE content_hash = ? AND +sprint_id IS ? AND +mission_id IS ? AND lower(status) = 'active'`,
      ...[rowHash(domain ?? "general", content), sprintId, missionId],
    );
    if (earlier !== undefined) completeDecision(call, earlier, missionId, evidence);
    const decisionId =
      earlier ??
      addDecision(
        call,
        content,
        { sessionId: session?.id ?? null, sprintId, missionId },
        { evidence, domain, evenIfRepeated: true },
      ).id;
    const superseded = [...new Set(supersedes)];
    for (const id of superseded) {
      const { supersededBy } = requireDecision(db, id, "supersedes");
      if (supersededBy !== null && supersededBy !== decisionId)
        call.warn(`Decision ${id} had been superseded by ${supersededBy}, which stays as it is.`);
      if (supersededBy !== decisionId) supersede(db, table, id, decisionId, "supersedes");
    }
    call.audit({
      action: "decision_record",
      subject: missionId ?? undefined,
      status: "active",
      summary: content,
      raw: { tool: "cmos_decisions_record", decisionId, superseded },
    });
    const message =
      earlier === undefined
        ? `Recorded decision ${decisionId}.`
        : `This was already recorded as decision ${decisionId}.`;
    return {
      decisionId,
      alreadyRecorded: earlier !== undefined,
      sprintId,
      missionId,
      superseded,
      message,
      ...citeLearnings(call, input.citesLearningIds),
    };
  },

  "decisions.list": (input, { db }) => {
    const result = list(input, db);
    return { ...result, decisions: previewRows(result.decisions, ["decision", "evidence"]) };
  },

  "decisions.show": ({ decisionId }, { db }) => {
    const decision = requireDecision(db, decisionId);
    const selected = [
      `${db.layout.author[table]} AS sessionId`,
      "last_reviewed_at AS lastReviewedAt",
      ...decisionDetailColumns(db),
    ];
    type Rest = { sessionId: string | null; lastReviewedAt: string | null } & JsonObject;
    const { sessionId, lastReviewedAt, ...details } = db.get(
      `SELECT ${selected.join(", ")} FROM ${table} WHERE id = ?`,
      decisionId,
    ) as Rest;
    const supersedes = db.column<number>(`SELECT id FROM ${table} WHERE superseded_by = ? ORDER BY id`, decisionId);
    return {
      ...decision,
      sessionId,
      lastReviewedAt,
      supersedes,
      details: Object.values(details).some(Boolean) ? details : undefined,
    };
  },

  "decisions.chain": ({ decisionId }, { db }) => chainOf(db, table, requireDecision(db, decisionId).id),

  "decisions.search": ({ query, domain, sprintId, status, limit }, call) => {
    const scope = {
      kinds: ["decision" as const],
      statuses: status && [status],
      facets: { domain, sprint: sprintId },
      limit,
    };
    const result = searchTable(call, query, scope, (id) => requireDecision(call.db, id));
    return { ...result, results: previewRows(result.results, ["decision", "evidence"]) };
  },

  "decisions.update": ({ decisionId, status, supersededBy }, call) => {
    const { db } = call;
    if (status === undefined && supersededBy === undefined) {
      throw errors.missingParameter({
        message: '"status" or "supersededBy" is required.',
        suggestion: "Repeat the call with one of them.",
        field: "status",
      });
    }
    if (status === "active" && supersededBy !== undefined) {
      throw errors.invalidParameter({
        message: "An active decision cannot have a successor.",
        suggestion: 'Leave out "status" or "supersededBy".',
        field: "status",
      });
    }
    const previousStatus = requireDecision(db, decisionId).status;
    if (supersededBy !== undefined)
      supersede(db, table, decisionId, requireDecision(db, supersededBy, "supersededBy").id, "supersededBy");
    if (status !== undefined) setStatus(call, decisionId, status);
    const now = requireDecision(db, decisionId);
    call.audit({
      action: "decision_update",
      status: now.status,
      raw: { tool: "cmos_decisions_update", decisionId, previousStatus, newStatus: now.status, supersededBy },
    });
    return {
      decisionId,
      previousStatus,
      newStatus: now.status,
      supersededBy: now.supersededBy,
      message: `Decision ${decisionId} is now ${now.status}.`,
    };
  },

  "decisions.correct": ({ decisionId, content }, call) => {
    const { domain, category, sprintId, missionId, evidence } = requireDecision(call.db, decisionId);
    return correct(call, table, decisionId, content, {
      ...{ context_id: "master_context", content_hash: rowHash(domain ?? "general", content) },
      ...{ project_domain: domain, category, evidence, sprint_id: sprintId, mission_id: missionId },
    });
  },

  "decisions.batchUpdate": ({ decisionIds, status }, call) => {
    const before = new Map([...new Set(decisionIds)].map((id) => [id, findDecision(call.db, id)?.status]));
    const idsWhere = (wanted: (stored: string | undefined) => boolean): number[] =>
      [...before].filter(([, stored]) => wanted(stored)).map(([id]) => id);
    const changing = idsWhere((stored) => stored !== undefined && stored !== status);
    for (const id of changing) setStatus(call, id, status);
    call.audit({
      action: "decision_update",
      status,
      raw: { tool: "cmos_decisions_batch_update", newStatus: status, previousStatuses: Object.fromEntries(before) },
    });
    return {
      ...{
        updated: changing.length,
        requested: decisionIds.length,
        status,
        message: `Set ${plural(changing.length, "decision")} to ${status}.`,
      },
      ...{
        notFound: idsWhere((stored) => stored === undefined),
        alreadyInStatus: idsWhere((stored) => stored === status),
      },
    };
  },
} satisfies Partial<ProjectHandlers>;

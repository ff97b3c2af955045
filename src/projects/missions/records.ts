import type { JsonObject } from "toolwright/runtime";
import { errors } from "../../../generated/projects/errors.js";
import type { MissionAddInput, MissionSummary, MissionUpdateInput } from "../../../generated/projects/types.js";
import type { ProjectCall } from "../call.js";
import { isClosed, requireSprint } from "../sprints/records.js";
import type { ProjectDatabase } from "../store/database.js";
import { type MissionState, missionState, naturalOrder } from "../store/expressions.js";
import { asText, storedTexts, toJson } from "../values.js";

type Nullable<Keys extends string> = Record<Keys, string | null>;

/** A row of `missions`. `status` is what is stored, and `state` is what that means. */
export interface Mission
  extends Nullable<
      "sprintId" | "objective" | "context" | "notes" | "createdAt" | "startedAt" | "updatedAt" | "completedAt"
    >,
    Nullable<"successCriteria" | "deliverables" | "referenceDocs" | "domainFields" | "metadata"> {
  id: string;
  name: string;
  status: string;
  state: MissionState;
}

export const missionColumns: string = `id, name, status, ${missionState()} AS state, sprint_id AS sprintId, objective, context, notes,
  success_criteria AS successCriteria, deliverables, reference_docs AS referenceDocs, domain_fields AS domainFields, metadata,
  created_at AS createdAt, started_at AS startedAt, updated_at AS updatedAt, completed_at AS completedAt`;

/** Latest sprint first, then by id. An index has this order. */
export const missionOrder: string = `${naturalOrder("sprint_id", "DESC")}, ${naturalOrder("id")}`;

export function requireMission(db: ProjectDatabase, missionId: string, field = "missionId"): Mission {
  const mission = db.get<Mission>(`SELECT ${missionColumns} FROM missions WHERE id = ?`, missionId);
  if (mission === undefined) throw errors.missionNotFound({ missionId, field });
  return mission;
}

export function missionsOfSprint(db: ProjectDatabase, sprintId: string): Mission[] {
  return db.all(`SELECT ${missionColumns} FROM missions WHERE sprint_id = ? ORDER BY ${naturalOrder("id")}`, sprintId);
}

/** The first missions in a state, and how many there are. */
export function missionsIn(
  db: ProjectDatabase,
  state: MissionState,
  limit: number,
  sprintId?: string,
): { missions: Mission[]; count: number } {
  const from = `missions WHERE ${missionState()} = @state ${sprintId === undefined ? "" : "AND sprint_id = @sprintId"}`;
  const order = sprintId === undefined ? missionOrder : naturalOrder("id");
  const missions = db.all<Mission>(`SELECT ${missionColumns} FROM ${from} ORDER BY ${order} LIMIT +@limit`, {
    state,
    sprintId,
    limit,
  });
  return { missions, count: missions.length < limit ? missions.length : db.count(from, { state, sprintId }) };
}

export const summaryTexts = ["name", "objective", "notes", "successCriteria", "deliverables"] as const;

export function missionSummary({
  id,
  name,
  status,
  objective,
  successCriteria,
  deliverables,
  notes,
}: Mission): MissionSummary {
  return {
    id,
    name,
    status,
    objective,
    successCriteria: storedTexts(successCriteria),
    deliverables: storedTexts(deliverables),
    notes,
  };
}

/** The columns for the fields that a caller gave. */
export function detailColumns(fields: MissionUpdateInput["fields"]): JsonObject {
  return {
    ...{ name: fields.name, objective: fields.objective, notes: fields.notes },
    context: fields.context === undefined ? undefined : asText(fields.context),
    success_criteria: toJson(fields.successCriteria),
    deliverables: toJson(fields.deliverables),
    reference_docs: toJson(fields.referenceDocs),
    domain_fields: toJson(fields.domainFields),
    metadata: toJson(fields.metadata),
  };
}

/** The times that a mission gains on entering a state. */
export function stateColumns(status: MissionState, timestamp: string, earlier?: Mission): JsonObject {
  return {
    status,
    updated_at: timestamp,
    started_at: status === "In Progress" ? (earlier?.startedAt ?? timestamp) : undefined,
    completed_at: status === "Completed" ? (earlier?.completedAt ?? timestamp) : undefined,
    deleted_at: status === "Dropped" ? timestamp : undefined,
  };
}

export function addMission({ db, now, timestamp, warn }: ProjectCall, input: MissionAddInput): void {
  const { missionId, sprintId, status = "Queued" } = input;
  const sprint = requireSprint(db, sprintId);
  if (db.count("missions WHERE id = ?", missionId) > 0) throw errors.missionIdExists({ missionId, field: "missionId" });
  if (isClosed(sprint)) warn(`Sprint ${sprintId} is ${sprint.status}.`);
  db.insert(
    "missions",
    {
      id: missionId,
      sprint_id: sprintId,
      created_at: timestamp,
      ...stateColumns(status, timestamp),
      ...detailColumns(input),
    },
    now,
  );
}

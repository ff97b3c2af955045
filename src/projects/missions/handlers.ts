import { leadingItems, preview, previewRows, replyBytes, shorten, withinBudget } from "toolwright/runtime";
import type { QueueItem, SprintProgress } from "../../../generated/projects/types.js";
import { aimed, type ProjectHandlers } from "../call.js";
import { openSprint } from "../sprints/current.js";
import { findSprint, sprintProgress } from "../sprints/records.js";
import { missionState, naturalOrder, pageOfRows } from "../store/expressions.js";
import { pageClause, paging, storedArray, storedObject, where } from "../values.js";
import { dependenciesOf } from "./dependencies.js";
import { nextMissionAction } from "./next-action.js";
import {
  addMission,
  detailColumns,
  type Mission,
  missionColumns,
  missionOrder,
  missionSummary,
  missionsIn,
  requireMission,
  summaryTexts,
} from "./records.js";
import { moveMission } from "./states.js";

const shownPerState = 20;

export const missionHandlers = {
  "mission.list": ({ status, sprintId, limit, page }, { db }) => {
    const from = `missions ${where([status, `${missionState()} = @status`], [sprintId, "sprint_id = @sprintId"])}`;
    const order = sprintId === undefined ? missionOrder : naturalOrder("id");
    const missions = db.all<Mission>(`SELECT ${missionColumns} FROM ${from} ORDER BY ${order} ${pageOfRows}`, {
      status,
      sprintId,
      ...pageClause(page, limit),
    });
    const rows = missions.map((mission) => {
      const { id, name, status, ...details } = missionSummary(mission);
      return { id, sprintId: mission.sprintId, name, status, completedAt: mission.completedAt, ...details };
    });
    const { totalCount, hasMore } = paging(db.count(from, { status, sprintId }), page, limit);
    return {
      missions: previewRows(rows, summaryTexts),
      totalCount,
      hasMore,
      filters: { status: status ?? null, sprintId: sprintId ?? null, limit },
    };
  },

  "mission.show": ({ missionId }, { db }) => {
    const { state: _state, sprintId, ...mission } = requireMission(db, missionId);
    const sprint = findSprint(db, sprintId);
    return {
      ...mission,
      successCriteria: storedArray(mission.successCriteria),
      deliverables: storedArray(mission.deliverables),
      referenceDocs: storedArray(mission.referenceDocs),
      domainFields: storedObject(mission.domainFields),
      metadata: storedObject(mission.metadata),
      sprint: sprint ? { id: sprint.id, title: sprint.title, focus: sprint.focus, status: sprint.status } : null,
      dependencies: dependenciesOf(db, missionId),
    };
  },

  "mission.status": ({ includeBlocked, queuedLimit }, { db, context }) => {
    const active = openSprint(db);
    const [inProgress, current, blocked] = [
      missionsIn(db, "In Progress", shownPerState),
      missionsIn(db, "Current", shownPerState),
      missionsIn(db, "Blocked", shownPerState),
    ];
    const queued = missionsIn(db, "Queued", queuedLimit, active?.id);
    const next = nextMissionAction([inProgress, current, queued, blocked].flatMap(({ missions }) => missions)[0]);
    const nextAction = aimed(
      next ? `${next.action}: ${next.command}` : "No mission is waiting. Add one with the add action of cmos_mission.",
      context,
    );
    const summary = {
      activeCount: inProgress.count + current.count,
      queuedCount: queued.count,
      blockedCount: blocked.count,
      nextAction,
    };

    const progress = new Map<string | null, SprintProgress | undefined>();
    const sprintOf = (id: string | null, length: number): SprintProgress | null => {
      const found = progress.has(id) ? undefined : findSprint(db, id);
      if (found) progress.set(id, sprintProgress(db, found));
      const sprint = progress.get(id);
      return sprint
        ? { ...sprint, title: preview(sprint.title, length), focus: sprint.focus && preview(sprint.focus, length) }
        : null;
    };
    const build = (length: number, listBudget = Number.POSITIVE_INFINITY) => {
      const items = (missions: Mission[], budget = listBudget): QueueItem[] =>
        leadingItems(
          missions.map((mission) => ({
            ...shorten(missionSummary(mission), summaryTexts, length),
            sprint: sprintOf(mission.sprintId, length),
          })),
          budget,
        );
      return {
        ...{
          activeSprint: sprintOf(active?.id ?? null, length),
          inProgress: items(inProgress.missions),
          current: items(current.missions),
        },
        ...{
          queued: items(queued.missions, Number.POSITIVE_INFINITY),
          blocked: includeBlocked ? items(blocked.missions) : null,
          summary,
        },
      };
    };
    // Texts shrink first. Only at the shortest previews do the lists that the caller did not size lose entries.
    return withinBudget((length) => build(length, length > 30 ? undefined : 2200), replyBytes - 500);
  },

  "mission.add": (input, call) => {
    addMission(call, input);
    const { missionId, name, sprintId, status, projectRoot: _root, dryRun: _dryRun, ...details } = input;
    call.audit({
      action: "create",
      subject: missionId,
      status,
      summary: name,
      raw: { tool: "cmos_mission_add", missionId, sprintId, name, status },
    });
    const mission = shorten(
      { id: missionId, name, sprintId, status, ...details },
      ["name", "objective", "notes"],
      1000,
    );
    return {
      id: missionId,
      name: mission.name,
      sprintId,
      status,
      message: `Added mission ${missionId} to sprint ${sprintId}.`,
      mission,
    };
  },

  "mission.update": ({ missionId, fields }, call) => {
    const mission = requireMission(call.db, missionId);
    const { status } = fields;
    if (status !== undefined && status !== mission.state) moveMission(call, mission, status);
    if (status === "Dropped") call.snapshotFirst();
    call.db.update("missions", missionId, { ...detailColumns(fields), status, updated_at: call.timestamp });
    const updatedFields = Object.keys(fields) as (keyof typeof fields)[];
    const before = Object.fromEntries(updatedFields.map((field) => [field, mission[field]]));
    const newStatus = status ?? mission.status;
    const raw = {
      tool: "cmos_mission_update",
      missionId,
      previousStatus: mission.status,
      newStatus,
      updatedFields,
      before,
    };
    call.audit({ action: "update", subject: missionId, status: newStatus, raw });
    const statuses = status && { previousStatus: mission.status, currentStatus: status };
    return {
      missionId,
      updatedFields,
      message: `Updated ${updatedFields.join(", ")} of mission ${missionId}.`,
      ...statuses,
    };
  },
} satisfies Partial<ProjectHandlers>;

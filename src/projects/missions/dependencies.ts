import { errors } from "../../../generated/projects/errors.js";
import type { Dependency, DependencyEnds } from "../../../generated/projects/types.js";
import type { ProjectHandlers } from "../call.js";
import { spellCall } from "../calls.js";
import type { ProjectDatabase } from "../store/database.js";
import { requireMission } from "./records.js";

export const liveLinks =
  "SELECT from_id AS fromId, to_id AS toId, type FROM mission_dependencies WHERE deleted_at IS NULL";

export function dependenciesOf(db: ProjectDatabase, missionId: string): Dependency[] {
  return db.all(`${liveLinks} AND (from_id = @missionId OR to_id = @missionId) ORDER BY from_id, to_id`, { missionId });
}

function findLink(db: ProjectDatabase, { fromId, toId }: DependencyEnds): Dependency | undefined {
  requireMission(db, fromId, "fromId");
  requireMission(db, toId, "toId");
  return db.get(`${liveLinks} AND from_id = ? AND to_id = ?`, fromId, toId);
}

/** "A Requires B" makes A wait for B. "A Blocks B" and "A Enables B" make B wait for A. */
export function direction({ fromId, toId, type }: Dependency): { waiting: string; awaited: string } {
  return String(type).toLowerCase() === "requires"
    ? { waiting: fromId, awaited: toId }
    : { waiting: toId, awaited: fromId };
}

/** SQL for the links in which a mission, given as SQL, is the `end` that `direction` names. */
export function linksWhere(end: "waiting" | "awaited", mission: string): string {
  const [requiring, other] = end === "waiting" ? ["from_id", "to_id"] : ["to_id", "from_id"];
  return `${liveLinks} AND ${requiring} = ${mission} AND lower(type) = 'requires'
    UNION ALL ${liveLinks} AND ${other} = ${mission} AND lower(type) IS NOT 'requires'`;
}

/** The shortest chain by which `start` already waits for `goal`. */
function waitingPath(db: ProjectDatabase, start: string, goal: string): string[] | undefined {
  // A new mission has nothing that waits for it, however long the history that it builds on.
  if (start !== goal && db.get(`${linksWhere("awaited", "@goal")} LIMIT 1`, { goal }) === undefined) return undefined;
  const cameFrom = new Map<string, string | undefined>([[start, undefined]]);
  for (const mission of cameFrom.keys()) {
    if (mission === goal) {
      const path = [];
      for (let step: string | undefined = goal; step !== undefined; step = cameFrom.get(step)) path.push(step);
      return path.reverse();
    }
    for (const { waiting, awaited } of dependenciesOf(db, mission).map(direction)) {
      if (waiting === mission && !cameFrom.has(awaited)) cameFrom.set(awaited, mission);
    }
  }
  return undefined;
}

export const dependencyHandlers = {
  "mission.depends": ({ fromId, toId, type }, { db, audit }) => {
    const link = { fromId, toId, type };
    const earlier = findLink(db, link);
    if (earlier) {
      const suggestion = `To change the link, remove it first: ${spellCall("cmos_mission", { action: "undepends", fromId, toId })}.`;
      throw errors.invalidParameter({
        message: `"${fromId}" already ${earlier.type} "${toId}".`,
        suggestion,
        field: "toId",
      });
    }
    const { waiting, awaited } = direction(link);
    const path = waitingPath(db, awaited, waiting);
    if (path) {
      const cycle = [waiting, ...path];
      const shown = cycle.length > 30 ? [...cycle.slice(0, 15), "…", ...cycle.slice(-15)] : cycle;
      throw errors.invalidParameter({
        message: `This link would make a cycle, in which each mission waits for the next: ${shown.join(" -> ")}.`,
        suggestion: "Remove one of those links first, with the undepends action.",
        field: "toId",
        details: { cycle: shown },
      });
    }
    db.run(
      "INSERT INTO mission_dependencies (from_id, to_id, type) VALUES (@fromId, @toId, @type) ON CONFLICT DO UPDATE SET type = @type, deleted_at = NULL",
      link,
    );
    audit({
      action: "dependency",
      subject: fromId,
      status: "dependency_created",
      raw: { tool: "cmos_mission_depends", ...link },
    });
    return { ...link, message: `${fromId} ${type} ${toId}.` };
  },

  "mission.undepends": (input, { db, audit, timestamp }) => {
    const { fromId, toId } = input;
    const link = findLink(db, input);
    if (link === undefined) {
      const suggestion = `See its links with ${spellCall("cmos_mission", { action: "show", missionId: fromId })}.`;
      throw errors.invalidParameter({
        message: `There is no link from "${fromId}" to "${toId}".`,
        suggestion,
        field: "toId",
      });
    }
    db.run("UPDATE mission_dependencies SET deleted_at = ? WHERE from_id = ? AND to_id = ?", timestamp, fromId, toId);
    audit({
      action: "dependency",
      subject: fromId,
      status: "dependency_removed",
      raw: { tool: "cmos_mission_undepends", ...link },
    });
    return { ...link, message: `Removed the link from ${fromId} to ${toId}.` };
  },
} satisfies Partial<ProjectHandlers>;

import { previewRows } from "toolwright/runtime";
import type { Dependency, MissionCard } from "../../../generated/projects/types.js";
import type { ProjectHandlers } from "../call.js";
import { jsonValues, missionState } from "../store/expressions.js";
import { direction, linksWhere, liveLinks } from "./dependencies.js";
import { requireMission } from "./records.js";

const mostMissions = 30;
const mostLinks = 60;

export const graphHandler = {
  "mission.graph": ({ missionId }, { db }) => {
    requireMission(db, missionId);
    const cards = new Map<string, MissionCard>();
    const links = new Map<string, Dependency>();
    let hasMore = false;
    const addMission = (id: string): boolean => {
      const card = db.get<MissionCard>(
        `SELECT id, name, status, ${missionState()} AS state FROM missions WHERE id = ?`,
        id,
      );
      if (card === undefined || cards.has(card.id)) return false;
      if (cards.size < mostMissions) cards.set(card.id, card);
      else hasMore = true;
      return cards.has(card.id);
    };
    const addLink = (link: Dependency): void => {
      const key = JSON.stringify([link.fromId, link.toId]);
      if (links.has(key) || links.size < mostLinks) links.set(key, link);
      else hasMore = true;
    };

    addMission(missionId);
    // Both ways in turn, so that a long past does not crowd out what comes next.
    const queue = (["waiting", "awaited"] as const).map((end) => ({ id: missionId, end }));
    for (const { id, end } of queue) {
      for (const link of db.all<Dependency>(`${linksWhere(end, "@id")} LIMIT ${mostMissions + 1}`, { id })) {
        const other = link.fromId === id ? link.toId : link.fromId;
        if (!addMission(other)) continue;
        addLink(link);
        queue.push({ id: other, end });
      }
      if (hasMore) break;
    }
    const among = `${liveLinks} AND from_id IN ${jsonValues("@ids")} AND to_id IN ${jsonValues("@ids")} LIMIT ${mostLinks + 1}`;
    for (const link of db.all<Dependency>(among, { ids: JSON.stringify([...cards.keys()]) })) addLink(link);
    return {
      missions: previewRows([...cards.values()], ["name"], 4500).map(({ id, name, status, state }) => ({
        id,
        name,
        status,
        state,
      })),
      links: [...links.values()].map((link) => ({ ...link, ...direction(link) })),
      hasMore,
    };
  },
} satisfies Partial<ProjectHandlers>;

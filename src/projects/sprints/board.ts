import { shorten, withinBudget } from "toolwright/runtime";
import type { OutputOf, ProjectHandlers } from "../call.js";
import { linksWhere } from "../missions/dependencies.js";
import { missionState, missionStates, naturalOrder, pageOfRows } from "../store/expressions.js";
import { pageClause } from "../values.js";
import { currentSprint } from "./current.js";
import { sprintRow } from "./handlers.js";
import { completionRate, countsByState, requireSprint } from "./records.js";

type Board = OutputOf<"sprint.board">;
type Card = Board["columns"][number]["missions"][number];

const inColumn = `missions WHERE sprint_id = @sprintId AND ${missionState()} = @state`;
const stillAwaited = `(${linksWhere("waiting", "@id")}) l CROSS JOIN missions m ON m.id = iif(l.fromId = @id, l.toId, l.fromId)
  WHERE ${missionState("m.status")} NOT IN ('Completed', 'Dropped')`;

export const boardHandler = {
  "sprint.board": ({ sprintId, state: only, limit, page }, { db }) => {
    const sprint = sprintId === undefined ? currentSprint(db) : requireSprint(db, sprintId);
    if (sprint === undefined) return { sprint: null, completionRate: 0, columns: [] };
    const counts = countsByState(db, sprint.id);
    const columns = (only ? [only] : missionStates).map((state) => {
      const cards = db.all<Card>(
        `SELECT id, name, status, objective FROM missions
         WHERE rowid IN (SELECT rowid FROM ${inColumn} ORDER BY ${naturalOrder("id")} ${pageOfRows}) ORDER BY ${naturalOrder("id")}`,
        { sprintId: sprint.id, state, ...pageClause(page, limit) },
      );
      const missions = cards.map((card) => ({ ...card, state, waitingFor: db.count(stillAwaited, { id: card.id }) }));
      return { state, count: counts.find((each) => each.state === state)?.count ?? 0, missions };
    });
    const row = shorten(sprintRow(db, sprint), ["title", "focus"], 300);
    // A board is for people, who cannot use a card with 15 characters on it.
    const withPreviews = (length: number): Board["columns"] =>
      columns.map((column) => ({
        ...column,
        missions: column.missions.map((card) =>
          shorten(shorten(card, ["objective"], length), ["name"], Math.max(length, 100)),
        ),
      }));
    return {
      sprint: row,
      completionRate: Math.round(completionRate(row) * 100),
      columns: withinBudget(withPreviews, 9000),
    };
  },
} satisfies Partial<ProjectHandlers>;

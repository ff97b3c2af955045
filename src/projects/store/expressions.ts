/**
 * SQL that reads stored values leniently. Indexes are built on these very texts, and use only functions
 * that every SQLite has, because other programs write to the file too.
 */

function caseOf(column: string, spellings: Record<string, string[]>, otherwise: string): string {
  const word = `lower(replace(replace(trim(coalesce(${column}, '')), '_', ' '), '-', ' '))`;
  const branches = Object.entries(spellings).flatMap(([state, words]) =>
    words.map((each) => `WHEN '${each}' THEN '${state}'`),
  );
  return `(CASE ${word} ${branches.join(" ")} ELSE '${otherwise}' END)`;
}

const missionSpellings = {
  Queued: ["queued"],
  Current: ["current"],
  "In Progress": ["in progress"],
  Blocked: ["blocked"],
  Completed: ["completed", "complete", "done"],
  Dropped: ["dropped"],
  Deferred: ["deferred"],
};

const sprintSpellings = {
  planned: ["", "planned"],
  open: ["active", "in progress", "current"],
  completed: ["completed", "complete", "done"],
  dead: ["archived", "failed", "dropped", "reverted", "cancelled", "canceled"],
};

export type MissionState = keyof typeof missionSpellings | "Unknown";
export type SprintState = keyof typeof sprintSpellings | "other";

export const missionStates = [...Object.keys(missionSpellings), "Unknown"] as MissionState[];
export const missionState = (column = "status"): string => caseOf(column, missionSpellings, "Unknown");
export const sprintState = (column = "status"): string => caseOf(column, sprintSpellings, "other");

/** Times are stored in several formats, so they are compared as instants. No zone means UTC. */
export const instant = (column: string): string => `julianday(${column})`;

const stem = (column: string): string => `rtrim(${column}, '0123456789')`;

/** The number at the end of an id, or 0. */
const trailingNumber = (column: string): string => `CAST(substr(${column}, length(${stem(column)}) + 1) AS INTEGER)`;

/** Sorts `sprint-9` before `sprint-10`. */
export function naturalOrder(column: string, direction: "ASC" | "DESC" = "ASC"): string {
  return [stem(column), trailingNumber(column), column].map((key) => `${key} ${direction}`).join(", ");
}

/** When work on a mission last began or ended. */
export const missionActivity: string = instant("coalesce(completed_at, started_at)");

/** The values of a JSON array that is bound to one parameter. */
export const jsonValues = (parameter = "?"): string => `(SELECT value FROM json_each(${parameter}))`;

/** A column's JSON array, or an empty one if it holds anything else. */
export function jsonArray(column: string): string {
  return `(CASE WHEN json_valid(${column}) AND substr(ltrim(${column}, ' ' || char(9, 10, 13)), 1, 1) = '[' THEN ${column} ELSE '[]' END)`;
}

/** Takes `@limit` and `@offset`. Given a bare parameter here, SQLite would plan the statement again on every run. */
export const pageOfRows = "LIMIT +@limit OFFSET +@offset";

export const hourMs = 3_600_000;
export const dayMs = 24 * hourMs;

const isoTime = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d(?::?\d\d)?)?)?$/i;

/** The instant that an ISO 8601 date or time names, in epoch milliseconds. No zone means UTC. */
export function instantOf(text: string | null | undefined): number | undefined {
  const [, date, time = "00:00", zone = "Z"] = isoTime.exec(text?.trim() ?? "") ?? [];
  if (date === undefined) return undefined;
  const offset = zone.length === 1 ? "Z" : `${zone.slice(0, 3)}:${zone.length === 3 ? "00" : zone.slice(-2)}`;
  const instant = Date.parse(`${date}T${time}${offset}`);
  // JavaScript reads 30 February as 2 March.
  return Number.isNaN(instant) || !new Date(`${date}T00:00Z`).toISOString().startsWith(date) ? undefined : instant;
}

export function isoString(instant: number): string {
  return new Date(instant).toISOString();
}

/** `20270102T141333123Z`: sorts by time, and is safe in a file name everywhere. */
export function fileStamp(instant: number): string {
  return isoString(instant).replace(/[-:.]/g, "");
}

export function instantOfStamp(name: string): number | undefined {
  const stamp = /(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)(\d{3})Z/.exec(name);
  return stamp
    ? instantOf(`${stamp[1]}-${stamp[2]}-${stamp[3]}T${stamp[4]}:${stamp[5]}:${stamp[6]}.${stamp[7]}Z`)
    : undefined;
}

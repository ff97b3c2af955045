/** The day, month or year that a query names. */
import { dayMs } from "../../storage/time.js";

export interface Period {
  from: number;
  to: number;
}

const months = "january february march april may june july august september october november december".split(" ");
const month = `(?<month>${months.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)})?`).join("|")})\\.?`;
const day = String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?`;
const year = String.raw`(?<year>(?:19|20)\d\d)`;

/** The most exact first. A month with no day or year counts only after a preposition: "may" is also a verb. */
const forms = [
  String.raw`${year}-(?<number>\d\d)(?:-(?<day>\d\d))?`,
  `${day} (?:of )?${month}(?:,? ?${year})?`,
  `${month} ${day}\\b(?:,? ?${year})?`,
  `${month},? (?:of )?${year}`,
  `(?:in|during|of|since|last|this) ${month}`,
  year,
].map((form) => new RegExp(`\\b${form}\\b`, "i"));

const daysBack: Record<string, [number, number]> = {
  today: [0, 1],
  yesterday: [1, 1],
  "last week": [14, 14],
  "this week": [7, 8],
  "last month": [60, 60],
};

/** `latest` is the time to count back from where the query gives no year. */
export function periodIn(query: string, now: number, latest: number): Period | undefined {
  const found = forms.map((form) => form.exec(query)?.groups).find((groups) => groups !== undefined);
  if (found === undefined) {
    const [back, length] =
      daysBack[/\b(today|yesterday|(last|this) week|last month)\b/i.exec(query)?.[0].toLowerCase() ?? ""] ?? [];
    const from = (Math.floor(now / dayMs) - (back ?? 0)) * dayMs;
    return length === undefined ? undefined : { from, to: from + length * dayMs };
  }
  const monthIndex = found.number
    ? Number(found.number) - 1
    : months.findIndex((name) => name.startsWith(found.month?.toLowerCase().slice(0, 3) ?? "?"));
  const inYear = (number: number): Period => {
    if (monthIndex === -1) return { from: Date.UTC(number, 0), to: Date.UTC(number + 1, 0) };
    const from = Date.UTC(number, monthIndex, Number(found.day ?? 1));
    return { from, to: found.day ? from + dayMs : Date.UTC(number, monthIndex + 1) };
  };
  if (found.year) return inYear(Number(found.year));
  const latestYear = new Date(latest).getUTCFullYear();
  return inYear(inYear(latestYear).from > latest ? latestYear - 1 : latestYear);
}

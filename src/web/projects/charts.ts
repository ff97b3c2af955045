/** Velocity, completion and cycle time by sprint. */
import { html } from "hono/html";
import type { SprintAnalyticsOutput, Trend } from "../../../generated/projects/types.js";
import { type Content, empty, filters, meta, panel, stats, table } from "../components.js";
import type { Page } from "../pages.js";
import { count } from "../text.js";
import { type BarChart, barChart } from "./bar-chart.js";
import { advice, linkTo, oneOf, pathIn, projectPage, type Scope, tabPage } from "./frame.js";
import { line, nameOf, statusBadge } from "./stored.js";

type Row = SprintAnalyticsOutput["sprints"][number];

interface Measure extends Pick<BarChart, "top" | "isWhole"> {
  title: string;
  unit: string;
  trend: Trend | null;
  value: (row: Row) => number | null;
  inWords: (row: Row) => string;
}

const ranges = ["6", "12", "24"] as const;

const timeUnits = [
  { name: "days", short: "days", minutes: 1440 },
  { name: "hours", short: "h", minutes: 60 },
  { name: "minutes", short: "min", minutes: 1 },
] as const;

const unitFor = (minutes: number): (typeof timeUnits)[number] =>
  timeUnits.find((unit) => minutes >= 2 * unit.minutes) ?? timeUnits[2];

export function cycleTime(minutes: number | null): string {
  if (minutes === null) return "Not timed";
  const unit = unitFor(minutes);
  return `${count(Number((minutes / unit.minutes).toFixed(1)))} ${unit.short}`;
}

function measures({ sprints, completedTrends: trends }: SprintAnalyticsOutput): Measure[] {
  const unit = unitFor(Math.max(...sprints.map((row) => row.avgCycleTimeMinutes ?? 0)));
  return [
    {
      ...{ title: "Velocity", unit: "Missions completed", trend: trends.velocity, isWhole: true },
      value: (row) => row.completedMissions,
      inWords: (row) => count(row.completedMissions, "mission"),
    },
    {
      ...{ title: "Completion", unit: "Percent of missions completed", trend: trends.completionRate, top: 100 },
      value: (row) => row.completionRate,
      inWords: (row) => `${row.completionRate}%`,
    },
    {
      title: "Cycle time",
      unit: `Mean ${unit.name} from start to completion`,
      trend: trends.cycleTime,
      value: ({ avgCycleTimeMinutes: minutes }) => (minutes === null ? null : minutes / unit.minutes),
      inWords: (row) => cycleTime(row.avgCycleTimeMinutes),
    },
  ];
}

function trendName({ direction, changePercent }: Trend): string {
  if (direction === "stable") return "Steady";
  return `${direction === "increasing" ? "Up" : "Down"} ${Math.round(Math.abs(changePercent))}%`;
}

function chart(sprints: Row[], { title, unit, trend, value, inWords, ...scale }: Measure): Content {
  const bars = sprints.map((row) => ({
    label: line(row.sprintId, 60),
    value: value(row),
    tooltip: `${nameOf(row.title, row.sprintId)}: ${inWords(row)}`,
    isOpen: row.isOpen === true,
  }));
  if (bars.every((bar) => bar.value === null))
    return panel(title, empty("Nothing timed yet", "A mission counts once it has been started and completed."));
  const description = `${title} in ${count(sprints.length, "sprint")}. The table below has the figures.`;
  const drawn = barChart({ description, axes: { x: "Sprint", y: unit }, bars, ...scale });
  return panel(title, drawn, meta(sprints.filter(({ isOpen }) => !isOpen).length > 1 && trend && trendName(trend)));
}

function figures(scope: Scope, sprints: Row[]): Content {
  const cells = sprints
    .toReversed()
    .map((row) => [
      [linkTo(scope, "sprint", row.sprintId, nameOf(row.title, row.sprintId)), meta(line(row.sprintId, 60))],
      statusBadge(row.status),
      count(row.completedMissions, "mission"),
      `${row.completionRate}%`,
      cycleTime(row.avgCycleTimeMinutes),
    ]);
  return panel("The figures", table(["Sprint", "Status", "Velocity", "Completion", "Cycle time"], cells));
}

async function showCharts(scope: Scope): Promise<Response> {
  const range = oneOf(scope.fields, "last", ranges) ?? "12";
  const analytics = await scope.client.sprint.analytics({ limit: Number(range) });
  const { sprints, aggregates } = analytics;
  if (sprints.length === 0) {
    const text = advice(scope, "The charts cover active and completed sprints. Start one, and complete its missions.");
    return tabPage(scope, "charts", empty("Nothing to chart yet", text));
  }
  const choices = ranges.map((last) => ({
    label: last === ranges[0] ? `Last ${last} sprints` : `Last ${last}`,
    href: pathIn(scope, ["charts"], { last }),
    isCurrent: last === range,
  }));
  return tabPage(scope, "charts", [
    filters("Sprints", choices),
    stats([
      { label: "Missions per completed sprint", value: aggregates.completedSprints ? aggregates.avgVelocity : "–" },
      { label: "Of missions completed", value: `${aggregates.overallCompletionRate}%` },
      {
        label: "Mean cycle time",
        value: aggregates.avgCycleTimeMinutes === null ? "–" : cycleTime(aggregates.avgCycleTimeMinutes),
      },
      { label: `Completed in ${count(aggregates.totalSprints, "sprint")}`, value: aggregates.totalCompleted },
    ]),
    html`<div class="chart-row">${measures(analytics).map((measure) => chart(sprints, measure))}</div>`,
    meta(
      sprints.some(({ isOpen }) => isOpen) && "An outlined bar is a sprint that is still open.",
      analytics.omittedSprints && `${count(analytics.omittedSprints, "earlier sprint")} counted but not drawn.`,
      "A trend compares the later half of the completed sprints with the earlier half.",
      "Dropped and deferred missions do not count.",
    ),
    figures(scope, sprints),
  ]);
}

export const chartsPage: Page = projectPage("GET", "/charts", showCharts);

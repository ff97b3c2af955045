/** A bar chart. Its widths are percentages and it has no viewBox, so its text keeps its size on any screen. */
import { html } from "hono/html";
import { preview } from "toolwright/runtime";
import type { Markup } from "../components.js";

export interface Bar {
  label: string;
  /** Null leaves a gap. */
  value: number | null;
  tooltip: string;
  /** Drawn as an outline, because its value is not final. */
  isOpen: boolean;
}

export interface BarChart {
  /** For those who cannot see it. */
  description: string;
  axes: { x: string; y: string };
  bars: Bar[];
  /** The top of the scale, where it has a natural one. */
  top?: number;
  isWhole?: boolean;
}

const plot = { top: 34, bottom: 184 };
/** As many short labels as fit side by side on a phone. */
const mostLabels = 12;
const short = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 2 });
const exact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** Round values from zero to at least `highest`, in at most five steps. */
export function ticks(highest: number, isWhole = false): number[] {
  const reach = highest > 0 ? highest : 1;
  const magnitude = 10 ** Math.floor(Math.log10(reach / 5));
  const round = ([1, 2, 5, 10].find((factor) => factor * magnitude * 5 >= reach) ?? 10) * magnitude;
  const step = isWhole ? Math.max(round, 1) : round;
  return Array.from({ length: Math.ceil(reach / step - 1e-9) + 1 }, (_, index) => index * step);
}

/** `sprint-9` and `sprint-10` become 9 and 10, if that still tells them apart. */
function shortLabels(labels: string[]): string[] {
  const numbers = labels.map((label) => /(?<!\d)\d{1,4}$/.exec(label)?.[0] ?? "");
  return !numbers.includes("") && new Set(numbers).size === labels.length
    ? numbers
    : labels.map((label) => preview(label, 11));
}

export function barChart({ description, axes, bars, top, isWhole }: BarChart): Markup {
  const scale = ticks(top ?? Math.max(...bars.map(({ value }) => value ?? 0)), isWhole);
  const heightOf = (value: number): number =>
    Math.round((Math.max(value, 0) / (scale.at(-1) as number)) * (plot.bottom - plot.top));
  const across = (slots: number): string => `${((slots / bars.length) * 100).toFixed(2)}%`;
  const labels = shortLabels(bars.map(({ label }) => label));
  const longest = Math.max(...labels.map((label) => label.length), 2);
  const every = Math.ceil((bars.length * (longest + 1)) / (mostLabels * 3));
  const thickness = Math.min(0.68, bars.length * 0.14);

  const grid = scale.map((value) => {
    const y = plot.bottom - heightOf(value);
    return html`<line class="chart-grid" x1="0" x2="100%" y1="${y}" y2="${y}"></line><text x="-8" y="${y + 4}" text-anchor="end">${exact.format(value)}</text>`;
  });
  const marks = bars.map(({ value, tooltip, isOpen }, index) => {
    const [middle, height] = [across(index + 0.5), Math.max(heightOf(value ?? 0), 1)];
    const bar = html`<rect class="${isOpen ? "chart-open" : "chart-bar"}" x="${across(index + (1 - thickness) / 2)}" width="${across(thickness)}" y="${plot.bottom - height}" height="${height}" rx="2"></rect>`;
    const figure = value === null ? "–" : (value < 10 ? short : exact).format(value >= 10 ? Math.round(value) : value);
    return html`<g><title>${tooltip}</title>${value !== null && bar}
${bars.length <= mostLabels && html`<text class="chart-value" x="${middle}" y="${plot.bottom - height - 5}">${figure}</text>`}
${(bars.length - 1 - index) % every === 0 && html`<text x="${middle}" y="${plot.bottom + 16}" text-anchor="middle">${labels[index]}</text>`}</g>`;
  });
  return html`<div class="chart"><svg role="img" aria-label="${description}" width="100%" height="${plot.bottom + 38}">
<text x="-32" y="11">${axes.y}</text>${grid}${marks}<text x="50%" y="${plot.bottom + 34}" text-anchor="middle">${axes.x}</text></svg></div>`;
}

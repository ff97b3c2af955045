/** A mission's dependencies as a drawing, and the same in words. */
import type { Edge } from "@dagrejs/dagre";
import { html } from "hono/html";
import type { MissionCard, MissionGraphOutput } from "../../../generated/projects/types.js";
import { type Content, disclosure, empty, type Markup, meta } from "../components.js";
import { count } from "../text.js";
import { linkTo, type Place, pathTo } from "./frame.js";
import { line, nameOf, statusBadge, toneOf } from "./stored.js";

type Links = MissionGraphOutput["links"];
interface Point {
  x: number;
  y: number;
}

const box = { width: 176, height: 62 };
const mostSideBySide = 3;
/** A drawing up to this width shrinks to fit a phone. A wider one scrolls, or it could not be read. */
const widestToFit = 480;
const lineColumns = 22;
const graphemes = new Intl.Segmenter("en");

/** Few missions at each step fit a phone from top to bottom. Many fit a page only from left to right. */
function runsDownwards(focus: string, links: Links): boolean {
  const steps = new Map([[focus, 0]]);
  for (const [id, step] of steps) {
    for (const { waiting, awaited } of links) {
      if (waiting === id && !steps.has(awaited)) steps.set(awaited, step - 1);
      if (awaited === id && !steps.has(waiting)) steps.set(waiting, step + 1);
    }
  }
  const all = [...steps.values()];
  return all.every((step) => all.filter((other) => other === step).length <= mostSideBySide);
}

/** SVG does not wrap text. Wide characters count as two columns, and the box clips what is still too long. */
function wrapped(text: string): string[] {
  const lines = [""];
  let used = 0;
  for (const word of text.split(/(?<=\s)/)) {
    const letters = [...graphemes.segment(word)].map(({ segment }) => segment);
    const widthOf = (letter: string): number => (/^[\u2e80-\u{10ffff}]/u.test(letter) ? 2 : 1);
    for (const [index, letter] of letters.entries()) {
      const startsLongWord =
        index === 0 && used > 0 && lines.length === 1 && used + word.trimEnd().length > lineColumns;
      if (startsLongWord || (letter.trim() && used + widthOf(letter) > lineColumns)) {
        if (lines.length === 2) return [lines[0] as string, `${lines[1]?.trimEnd()}…`];
        lines.push("");
        used = 0;
      }
      lines[lines.length - 1] += letter;
      used += widthOf(letter);
    }
  }
  return lines;
}

const stateName = ({ state, status }: MissionCard): string => (state === "Unknown" ? line(status, 20) : state);

function node(place: Place, mission: MissionCard, { x, y }: Point, isFocus: boolean): Markup {
  const name = nameOf(mission.name, mission.id);
  const label = `${name} (${line(mission.id, 80)}): ${stateName(mission)}`;
  const lines = wrapped(line(name, 60)).map((text, index) => html`<text x="12" y="${19 + index * 15}">${text}</text>`);
  const shape = html`<title>${label}</title><rect width="${box.width}" height="${box.height}" rx="8"></rect>
<svg width="${box.width - 6}" height="${box.height}">${lines}<circle cx="16" cy="48" r="4"></circle><text class="graph-state" x="25" y="52">${stateName(mission)} · ${line(mission.id, 16)}</text></svg>`;
  const target = isFocus ? undefined : pathTo(place, "mission", mission.id);
  const [left, top] = [Math.round(x - box.width / 2), Math.round(y - box.height / 2)];
  return html`<g class="graph-node ${toneOf(mission.state)} ${isFocus && "graph-focus"}" transform="translate(${left} ${top})">${target ? html`<a href="${target}">${shape}</a>` : shape}</g>`;
}

/** A line from the first point to the last that rounds off the points between. */
function curve(points: Point[]): string {
  const at = ({ x, y }: Point): string => `${Math.round(x)} ${Math.round(y)}`;
  const bends = points.slice(1, -1).map((point, index) => {
    const next = points[index + 2] as Point;
    return `Q${at(point)} ${at({ x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 })}`;
  });
  return `M${at(points[0] as Point)}${bends.join("")}L${at(points.at(-1) as Point)}`;
}

async function drawing(place: Place, { missions, links }: MissionGraphOutput): Promise<Markup> {
  const { Graph, layout } = await import("@dagrejs/dagre");
  // The library keeps its nodes in plain objects, where an id such as "__proto__" would be lost.
  const keys = new Map(missions.map(({ id }, index) => [id, `n${index}`]));
  const rankdir = runsDownwards(missions[0]?.id as string, links) ? "TB" : "LR";
  const graph = new Graph().setGraph({ rankdir, nodesep: 14, edgesep: 10, ranksep: 44, marginx: 4, marginy: 4 });
  for (const key of keys.values()) graph.setNode(key, { ...box });
  for (const { awaited, waiting } of links) {
    const [from, to] = [keys.get(awaited), keys.get(waiting)];
    if (from && to && from !== to) graph.setEdge(from, to, {});
  }
  layout(graph);
  const [width, height] = [Math.ceil(graph.graph().width), Math.ceil(graph.graph().height)];
  const arrows = graph
    .edges()
    .map(
      (edge: Edge) =>
        html`<path class="graph-edge" d="${curve(graph.edge(edge).points)}" marker-end="url(#graph-arrow)"></path>`,
    );
  const nodes = missions.map((mission, index) => node(place, mission, graph.node(`n${index}`), index === 0));
  return html`<div class="graph ${width <= widestToFit && "graph-small"}" tabindex="0" role="group" aria-label="Dependency graph"><svg width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
<defs><marker id="graph-arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" orient="auto"><path d="M0 0L8 4L0 8z"></path></marker></defs>${arrows}${nodes}</svg></div>`;
}

function inWords(place: Place, { missions, links }: MissionGraphOutput): Markup {
  const mention = (id: string): Markup => {
    const mission = missions.find((each) => each.id === id);
    return html`${linkTo(place, "mission", id, nameOf(mission?.name, id))} ${mission && statusBadge(stateName(mission))}`;
  };
  const sentences = links.map(
    ({ fromId, toId, type }) => html`<li>${mention(fromId)} ${line(type, 40).toLowerCase()} ${mention(toId)}</li>`,
  );
  return html`<ul class="project-bullets">${sentences}</ul>`;
}

export async function dependencies(place: Place, graph: MissionGraphOutput): Promise<Content> {
  if (graph.links.length === 0) {
    const command = place.visit.isHub ? undefined : "toolwright projects mission depends ID OTHER";
    return empty("No dependencies", "It waits for no mission, and none waits for it.", command);
  }
  return [
    await drawing(place, graph),
    meta(
      "An arrow leads from a mission to one that waits for it.",
      graph.hasMore && `Only the nearest ${count(graph.missions.length)} are drawn. Open one of them to see further.`,
    ),
    disclosure("links", "The same in words", inWords(place, graph)),
  ];
}

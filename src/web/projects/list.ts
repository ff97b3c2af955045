import { html } from "hono/html";
import { isToolError } from "toolwright/runtime";
import { badge, type Content, card, empty, type Markup, meta, rows } from "../components.js";
import { page } from "../layout.js";
import type { Page } from "../pages.js";
import { count, href } from "../text.js";
import { progress } from "./board.js";
import { lastSync, numberedPager, type Place, pageNumber, pathIn } from "./frame.js";
import { nameOf } from "./stored.js";

const pageSize = 20;

async function currentWork({ visit, project }: Place): Promise<Content> {
  if (project.isMissing)
    return meta(badge("Database missing", "bad"), "Restore a backup, or unregister the project on the command line.");
  try {
    const { client } = await visit.projects.open(project.id);
    const { sprint, completionRate } = await client.sprint.board({ state: "Blocked", limit: 1 });
    if (sprint === null) return meta("No sprint yet");
    const blocked = sprint.blockedMissions > 0 && badge(`${count(sprint.blockedMissions)} blocked`, "bad");
    return meta(html`<strong>${nameOf(sprint.title, sprint.id)}</strong>`, progress(sprint, completionRate), blocked);
  } catch (error) {
    if (!isToolError(error)) throw error;
    return meta(badge("Cannot be read", "bad"), error.message);
  }
}

/** Opening a mirror loads all of it, so the list keeps to what the hub noted at the upload. */
function mirrorState(place: Place): Content {
  const counts = place.project.mirror?.copy?.counts;
  const sizes = (["sprint", "mission", "decision"] as const).map((noun) => counts && count(counts[`${noun}s`], noun));
  return meta(lastSync(place), ...sizes);
}

async function projectCard(place: Place): Promise<Markup> {
  const { project } = place;
  const state = project.mirror ? mirrorState(place) : await currentWork(place);
  const target = project.isMissing ? undefined : pathIn(place, []);
  return card(nameOf(project.name), target, [meta(html`<code>${project.place}</code>`), state]);
}

const noProjects = {
  hub: empty(
    "No projects yet",
    "In a project's folder, set CMOS_DASHBOARD_URL to this hub's address, sign in, and upload a mirror.",
    "toolwright projects auth login && toolwright projects db backfill",
  ),
  local: empty(
    "No projects yet",
    "Set one up in its folder. A project that already has a database is registered as it is.",
    "toolwright projects project init .",
  ),
};

export const listPage: Page = {
  method: "GET",
  path: "/projects",
  async handle(visit, fields) {
    const all = await visit.projects.list();
    const number = Math.min(pageNumber(fields), Math.ceil(all.length / pageSize));
    const shown = all.slice((number - 1) * pageSize, number * pageSize);
    const cards = await Promise.all(shown.map((project) => projectCard({ visit, project })));
    const pager = numberedPager(number, number * pageSize < all.length, (each) => href(["projects"], { page: each }));
    return page(visit, {
      title: "Projects",
      summary: visit.isHub ? "The mirrors that you have uploaded to this hub." : "The projects on this machine.",
      content: all.length === 0 ? noProjects[visit.isHub ? "hub" : "local"] : [rows(cards), pager],
    });
  },
};

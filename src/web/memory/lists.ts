/** The review queue, the search over all memories, and active state. */
import type { ReviewStatus } from "../../../generated/agents/types.js";
import { type Content, empty, filters, live, notice, rows } from "../components.js";
import { hidden, searchForm } from "../forms.js";
import { page } from "../layout.js";
import type { Page } from "../pages.js";
import { count } from "../text.js";
import { cursorPager, tabsOf, type Workspace, workspacePage } from "../workspace.js";
import { memoryCard } from "./parts.js";

const tabs = { Review: ["memory"], "All memories": ["memory", "all"], "Active state": ["memory", "state"] };
const views: Record<string, { label: string; reviewStatus?: ReviewStatus; includeSuperseded?: boolean }> = {
  "": { label: "Current" },
  approved: { label: "Approved", reviewStatus: "approved" },
  needs_review: { label: "Needs review", reviewStatus: "needs_review" },
  replaced: { label: "With replaced ones", includeSuperseded: true },
};

function memoryPage(workspace: Workspace, tab: keyof typeof tabs, content: Content): Promise<Response> {
  return page(workspace.visit, { title: "Memory", tabs: tabsOf(workspace, tabs, tab), content });
}

async function queuePage(workspace: Workspace): Promise<Response> {
  const { visit, slug, given } = workspace;
  const { memories, nextCursor } = await visit.agents.searchMemory({
    slug,
    reviewStatus: "needs_review",
    view: "full",
    limit: 20,
    cursor: given("cursor"),
  });
  const total =
    nextCursor || given("cursor")
      ? ((await visit.agents.getContext({ slug })).counts.needsReview as number)
      : memories.length;
  return memoryPage(workspace, "Review", [
    memories.length > 0
      ? [
          notice(
            `${count(total, "memory waits", "memories wait")} for a person. Approve what holds, and correct what does not.`,
          ),
          rows(memories.map((memory) => memoryCard(workspace, memory, true))),
        ]
      : empty(
          "Nothing to review",
          "A memory waits here when an agent writes it with the review status needs_review. All others are under All memories.",
        ),
    cursorPager(workspace, tabs.Review, nextCursor),
  ]);
}

async function searchPage(workspace: Workspace): Promise<Response> {
  const { visit, slug, at, given } = workspace;
  const [path, query, show] = [
    tabs["All memories"],
    given("q"),
    Object.keys(views).find((name) => name === given("show")) ?? "",
  ];
  const { reviewStatus, includeSuperseded } = views[show] ?? {};
  const found = await visit.agents.searchMemory({
    slug,
    query,
    reviewStatus,
    includeSuperseded,
    view: "full",
    limit: 30,
    cursor: given("cursor"),
  });
  const nothing =
    query || show
      ? empty("No memory matches", "Try other words, or another filter.")
      : empty(
          "No memories yet",
          "Agents keep here what should outlast a session. You can write one yourself:",
          'toolwright agents write-memory "Deploys run on Tuesdays"',
        );
  return memoryPage(workspace, "All memories", [
    searchForm(at(path), "Search in plain words", query, hidden({ show: show || undefined })),
    filters(
      "Show",
      Object.entries(views).map(([name, { label }]) => ({
        label,
        href: at(path, { q: query, show: name }),
        isCurrent: name === show,
      })),
    ),
    found.warnings?.map((warning) => notice(warning, "warn")),
    found.memories.length > 0 ? rows(found.memories.map((memory) => memoryCard(workspace, memory))) : nothing,
    cursorPager(workspace, path, found.nextCursor),
  ]);
}

async function statePage(workspace: Workspace): Promise<Response> {
  const { visit, slug, given } = workspace;
  const { states, nextCursor } = await visit.agents.getState({ slug, cursor: given("cursor") });
  const list =
    states.length > 0
      ? rows(states.map((memory) => memoryCard(workspace, memory)))
      : empty(
          "No active state",
          "Agents note here what is true right now of a pull request, a branch or a deployment:",
          'toolwright agents record-state pr:42 "Waiting for review"',
        );
  return memoryPage(
    workspace,
    "Active state",
    live("state", [list, cursorPager(workspace, tabs["Active state"], nextCursor)]),
  );
}

export const memoryListPages: Page[] = [
  workspacePage("GET", "/memory", queuePage),
  workspacePage("GET", "/memory/all", searchPage),
  workspacePage("GET", "/memory/state", statePage),
];

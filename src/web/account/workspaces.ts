/** The visitor's workspaces, and on a hub their members and invitations. */
import { html } from "hono/html";
import type { ToolError } from "toolwright/runtime";
import type { Member, Workspace, WorkspaceList } from "../../../generated/hub/types.js";
import { badge, type Content, card, disclosure, empty, meta, panel, problem, rows, table } from "../components.js";
import { button, field, hidden } from "../forms.js";
import { page } from "../layout.js";
import type { Page } from "../pages.js";
import { href, time, words } from "../text.js";
import { attempt, type Visit } from "../visit.js";

type Listed = Pick<Workspace, "slug" | "isPrimary" | "createdAt"> & Partial<Workspace>;

function removal(visit: Visit, slug: string, username: string | undefined, label: string): Content {
  return visit.form("/workspaces/remove", html`${hidden({ slug, username })}${button(label, "danger")}`);
}

async function members(visit: Visit, { slug, role }: Listed, place: number): Promise<Content> {
  const me = visit.access?.username;
  if (role === "removed")
    return [html`<p class="muted">Its owner no longer shares it with you.</p>`, removal(visit, slug, me, "Leave it")];
  const row = ({ username, role: theirs, since }: Member): Content[] => {
    const verb = username === me ? "Leave" : "Remove";
    const canEnd = theirs !== "owner" && (role === "owner" || username === me);
    const end = disclosure(
      `end-${place}-${username}`,
      `${verb}…`,
      removal(visit, slug, username, username === me ? "Leave the workspace" : `Remove ${username}`),
    );
    return [
      html`<span class="title">${username}</span>`,
      badge(words(theirs), theirs === "invited" ? "warn" : "neutral"),
      time(since, visit.now),
      canEnd && end,
    ];
  };
  const name = field("Invite an account", "username", {
    hint: "Members can read and change it",
    attributes: html`autocomplete="off" autocapitalize="none"`,
  });
  return [
    table(["Account", "Role", "Since", ""], (await visit.hub.workspaceMembers({ slug })).members.map(row)),
    role === "owner" &&
      visit.form("/workspaces/invite", html`${hidden({ slug })}${name}${button("Invite")}`, "inline invite"),
  ];
}

function invitationCard(
  visit: Visit,
  { invitationId, owner, name, createdAt }: WorkspaceList["invitations"][number],
): Content {
  const answers = [
    button("Accept", "primary"),
    html`<button formaction="/workspaces/decline" formnovalidate>Decline</button>`,
  ];
  return card(`${owner} invites you to ${name}`, undefined, [
    meta(time(createdAt, visit.now)),
    visit.form(
      "/workspaces/accept",
      html`${hidden({ invitationId })}${field("Your name for it", "slug", { value: name })}${answers}`,
      "inline invite",
    ),
  ]);
}

async function workspacesPage(visit: Visit, error?: ToolError): Promise<Response> {
  const { workspaces, invitations }: { workspaces: Listed[] } & Pick<WorkspaceList, "invitations"> = visit.isHub
    ? await visit.hub.workspaceList()
    : { ...(await visit.agents.workspaces()), invitations: [] };
  const panels = [];
  for (const [place, workspace] of workspaces.entries()) {
    const { slug, isPrimary, role, createdAt } = workspace;
    const title = role === "removed" ? slug : html`<a href="${href(["w", slug, "tasks"])}">${slug}</a>`;
    const aside = isPrimary
      ? badge("Primary", "info")
      : role !== "removed" && visit.form("/workspaces/primary", html`${hidden({ slug })}${button("Make primary")}`);
    panels.push(
      panel(
        title,
        visit.isHub ? await members(visit, workspace, place) : meta(html`Made ${time(createdAt, visit.now)}`),
        aside,
      ),
    );
  }
  return page(visit, {
    title: "Workspaces",
    summary: "Each has its own tasks, memory, skills and plans. An agent that names none uses the primary one.",
    status: error && visit.statusOf(error.code),
    content: [
      problem(error),
      invitations.length > 0 && panel("Invitations", rows(invitations.map((each) => invitationCard(visit, each)))),
      panels.length > 0
        ? panels
        : empty(
            "No workspaces yet",
            "The first write to a workspace makes it:",
            'toolwright agents task-create "Add refunds" --slug team',
          ),
    ],
  });
}

function action(
  name: string,
  done: string,
  work: (visit: Visit, text: (name: string) => string) => Promise<unknown>,
): Page {
  const handle: Page["handle"] = (visit, fields) =>
    attempt(
      () => work(visit, (field) => fields.get(field)?.trim() ?? "").then(() => visit.redirect("/workspaces", done)),
      (error) => workspacesPage(visit, error),
    );
  return { method: "POST", path: `/workspaces/${name}`, handle };
}

const sharing = [
  action("invite", "The invitation waits in that account.", ({ hub }, text) =>
    hub.workspaceShare({ slug: text("slug"), username: text("username") }),
  ),
  action("remove", "That access has ended.", ({ hub }, text) =>
    hub.workspaceUnshare({ slug: text("slug"), username: text("username") }),
  ),
  action("accept", "You have joined the workspace.", ({ hub }, text) =>
    hub.workspaceMount({ invitationId: text("invitationId"), slug: text("slug") }),
  ),
  action("decline", "The invitation is declined.", ({ hub }, text) =>
    hub.workspaceDecline({ invitationId: text("invitationId") }),
  ),
];

export const workspacePages: Page[] = [
  { method: "GET", path: "/workspaces", handle: (visit) => workspacesPage(visit) },
  action("primary", "It is now the primary workspace.", ({ agents }, text) =>
    agents.workspaces({ primary: text("slug") }),
  ),
  ...sharing.map((entry): Page => ({ ...entry, only: "hub" })),
];

/** A hub account's keys and password. */
import { html } from "hono/html";
import { ToolError } from "toolwright/runtime";
import type { Key } from "../../../generated/hub/types.js";
import { badge, type Content, disclosure, notice, panel, problem, table } from "../components.js";
import { button, field } from "../forms.js";
import { page } from "../layout.js";
import type { Page } from "../pages.js";
import { href, time } from "../text.js";
import { attempt, type Visit } from "../visit.js";

const origins = { device_code: "Device", registration_auto: "Project", manual_generate: "By hand" };

function keyRow(visit: Visit, { id, label, projectSlug, issuedVia, createdAt, lastUsedAt, revokeAt }: Key): Content[] {
  const revoke = visit.form(
    href(["account", "keys", id, "revoke"]),
    button(html`Revoke now<span class="unseen"> ${label}</span>`, "danger"),
  );
  return [
    html`<span class="title">${label}</span>${revokeAt && html`<p class="note">Ends ${time(revokeAt, visit.now)}</p>`}`,
    projectSlug === null ? badge("Whole account", "info") : `Project ${projectSlug}`,
    html`${origins[issuedVia]}, ${time(createdAt, visit.now)}`,
    lastUsedAt === null ? "Never" : time(lastUsedAt, visit.now),
    disclosure(`key-${id}`, "Revoke…", revoke),
  ];
}

function passwordForm(visit: Visit): Content {
  const secret = (label: string, name: string, kind: string, hint?: string): Content =>
    field(label, name, { type: "password", hint, attributes: html`autocomplete="${kind}-password"` });
  const controls = [
    secret("Current password", "currentPassword", "current"),
    secret("New password", "newPassword", "new", "12 characters or more"),
    secret("New password again", "repeated", "new"),
    button("Change the password"),
  ];
  return visit.form("/account/password", html`${controls}`);
}

async function accountPage(visit: Visit, top?: Content, status?: number): Promise<Response> {
  const [{ username, email }, { keys }] = [await visit.hub.accountGet(), await visit.hub.keyList()];
  const list =
    keys.length > 0
      ? table(
          ["Key", "Reaches", "Made", "Last used", ""],
          keys.map((key) => keyRow(visit, key)),
        )
      : html`<p class="muted">No keys yet. Make one for each machine that runs agents, and set it there as <code>KYNVER_API_KEY</code>.</p>`;
  const newKey = visit.form("/account/keys", html`${field("What the key is for", "label")}${button("Make a key")}`);
  return page(visit, {
    title: "Account",
    summary: [username, email && ` · ${email}`],
    actions: html`<a class="button" href="/workspaces">Workspaces and members</a><a class="button" href="/device">Approve a device</a>`,
    status,
    content: [
      top,
      panel("Keys", list),
      html`<div class="grid">${panel("A new key", newKey)}${panel("Password", passwordForm(visit))}</div>`,
    ],
  });
}

function action(path: string, work: Page["handle"]): Page {
  const handle: Page["handle"] = (visit, fields) =>
    attempt(
      () => work(visit, fields),
      (error) => accountPage(visit, problem(error), visit.statusOf(error.code)),
    );
  return { method: "POST", path, only: "hub", handle };
}

export const accountPages: Page[] = [
  { method: "GET", path: "/account", only: "hub", handle: (visit) => accountPage(visit) },
  // No redirect follows, so that the key is never in an address or a cookie.
  action("/account/keys", async (visit, fields) => {
    const { key, label } = await visit.hub.keyCreate({ label: fields.get("label") ?? "" });
    return accountPage(
      visit,
      notice(
        html`Copy the key <strong>${label}</strong> now. It is shown only this once. <code class="secret">${key}</code>`,
        "good",
      ),
    );
  }),
  action("/account/keys/:key/revoke", async (visit) => {
    await visit.hub.keyRevoke({ keyId: visit.param("key") });
    return visit.redirect("/account", "The key no longer works.");
  }),
  action("/account/password", async (visit, fields) => {
    const newPassword = fields.get("newPassword") ?? "";
    if (newPassword !== fields.get("repeated"))
      throw new ToolError({
        code: "INVALID_ARGUMENT",
        message: "The two new passwords differ.",
        suggestion: "Type them again.",
      });
    await visit.hub.accountPassword({ currentPassword: fields.get("currentPassword") ?? "", newPassword });
    return visit.redirect("/account", "Your password is changed, and your other sign-ins have ended.");
  }),
];

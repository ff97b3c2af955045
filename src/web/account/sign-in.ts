import { html } from "hono/html";
import { isToolError, type ToolError } from "toolwright/runtime";
import { notice, problem } from "../components.js";
import { button, field, hidden } from "../forms.js";
import { page } from "../layout.js";
import type { Page } from "../pages.js";
import type { Visit } from "../visit.js";

const cookieSeconds = 7 * 86_400;

/** Only a path of this site, so that a link cannot use the sign-in to send a person elsewhere. */
const localPath = (next: string | null): string => (next && /^\/(?!\/)[\w\-./?=&%+:~*!'()]*$/.test(next) ? next : "/");

async function signInPage(visit: Visit, fields: URLSearchParams, error?: ToolError): Promise<Response> {
  if (visit.access && !error) return visit.redirect(localPath(fields.get("next")));
  const form = visit.form(
    "/login",
    html`${hidden({ next: localPath(fields.get("next")) })}
${field("Name or email address", "name", { value: fields.get("name"), attributes: html`autocomplete="username" autocapitalize="none" autofocus` })}
${field("Password", "password", { type: "password", attributes: html`autocomplete="current-password"` })}
${button("Sign in", "primary")}`,
    "panel",
  );
  const content = html`${problem(error)}${form}<p class="muted">The hub's operator makes accounts and resets passwords.</p>`;
  return page(visit, { title: "Sign in", content, width: "narrow", status: error && visit.statusOf(error.code) });
}

async function signIn(visit: Visit, fields: URLSearchParams): Promise<Response> {
  try {
    const { data } = await visit.hub.login({ email: fields.get("name") ?? "", password: fields.get("password") ?? "" });
    visit.remember(data.token, cookieSeconds);
    return visit.redirect(localPath(fields.get("next")));
  } catch (error) {
    if (!isToolError(error)) throw error;
    return signInPage(visit, fields, error);
  }
}

async function signOut(visit: Visit): Promise<Response> {
  await visit.hub.keyRevoke({ keyId: (await visit.hub.accountGet()).keyId });
  for (const name of ["session", "workspace"]) visit.setCookie(name, undefined);
  return visit.redirect("/login");
}

/** The redirect takes the token out of the address bar. */
async function followLink(visit: Visit, query: URLSearchParams): Promise<Response> {
  const token = query.get("token");
  // A HEAD request, as a link preview sends, must not use the link up.
  const secret = token !== null && visit.context.req.method === "GET" ? visit.site.redeem?.(token) : undefined;
  if (secret !== undefined) visit.remember(secret);
  if (secret !== undefined || visit.access) return visit.redirect("/");
  const content = html`${token !== null && notice("This link has been used, or is from an earlier start.", "warn")}
<p class="panel">Open the newest link that <code>toolwright ui</code> has printed in its terminal. Each link works once, and then it prints the next.</p>`;
  return page(visit, { title: "A link is needed", content, width: "narrow", status: 401 });
}

export const signInPages: Page[] = [
  { method: "GET", path: "/login", only: "local", isPublic: true, handle: followLink },
  { method: "GET", path: "/login", only: "hub", isPublic: true, handle: signInPage },
  { method: "POST", path: "/login", only: "hub", isPublic: true, handle: signIn },
  { method: "POST", path: "/logout", only: "hub", handle: signOut },
];

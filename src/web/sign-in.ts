import { html } from "hono/html";
import { isToolError, type ToolError } from "toolwright/runtime";
import { page, problem } from "./layout.js";
import type { Visit } from "./session.js";

const cookieSeconds = 7 * 86_400;

/** Only a path of this site, so that a link cannot use the sign-in to send a person elsewhere. */
const localPath = (next: string | null): string => (next && /^\/(?!\/)[\w\-./?=&%+]*$/.test(next) ? next : "/");

export function signInPage(visit: Visit, fields: URLSearchParams, error?: ToolError): Promise<Response> {
  const form = visit.form(
    "/login",
    html`<input type="hidden" name="next" value="${localPath(fields.get("next"))}">
<label for="name">Name or email address</label>
<input id="name" name="name" value="${fields.get("name")}" autocomplete="username" autocapitalize="none" required autofocus>
<label for="password">Password</label>
<input id="password" name="password" type="password" autocomplete="current-password" required>
<button>Sign in</button>`,
  );
  const content = html`${problem(error)}${form}<p>The hub's operator makes accounts and resets passwords.</p>`;
  return page(visit.context, "Sign in", content, error && visit.statusOf(error.code));
}

export async function signIn(visit: Visit, fields: URLSearchParams): Promise<Response> {
  try {
    const { data } = await visit.hub.login({ email: fields.get("name") ?? "", password: fields.get("password") ?? "" });
    visit.remember(data.token, cookieSeconds);
    return visit.context.redirect(localPath(fields.get("next")), 303);
  } catch (error) {
    if (!isToolError(error)) throw error;
    return signInPage(visit, fields, error);
  }
}

export async function signOut(visit: Visit): Promise<Response> {
  await visit.hub.keyRevoke({ keyId: (await visit.hub.accountGet()).keyId });
  visit.forget();
  return visit.context.redirect("/login", 303);
}

export async function homePage(visit: Visit): Promise<Response> {
  const { username } = await visit.hub.accountGet();
  const content = html`<p>You are signed in as <strong>${username}</strong>.</p>
<p><a href="/device">Approve a device</a></p>
${visit.form("/logout", html`<button>Sign out</button>`)}`;
  return page(visit.context, "Toolwright hub", content);
}

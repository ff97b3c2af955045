/** One request of a browser: who is signed in, what they can reach, and whether a form came from one of our pages. */

import { createHmac, timingSafeEqual } from "node:crypto";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { html } from "hono/html";
import { isToolError, ToolError } from "toolwright/runtime";
import { type AppContext, readBytes } from "toolwright/runtime/http";
import type { Client as AgentsClient } from "../../generated/agents/client.js";
import type { Client as HubClient } from "../../generated/hub/client.js";
import { newSecret } from "../storage/secret.js";
import type { Markup } from "./components.js";
import { type Access, clientOn, type Projects, type Site } from "./site.js";

/** A signed-in person may post a whole memory. */
const largestForm = { stranger: 16_384, signedIn: 4 * 1024 * 1024 };

export function notFound(message: string, suggestion = "Check the address, or choose from the menu."): ToolError {
  return new ToolError({ code: "NOT_FOUND", message, suggestion });
}

export class Visit {
  /** The token of a sign-in, or before that a random text. Forms prove that they know it. */
  private secret: string | undefined;
  private hubClient: HubClient | undefined;
  access: Access | undefined;
  readonly now: number;

  constructor(
    readonly context: AppContext,
    readonly site: Site,
  ) {
    this.secret = this.cookie("session");
    this.now = site.now();
  }

  get isHub(): boolean {
    return this.site.hub !== undefined;
  }

  /** Whether an open page asks for itself again, to update. */
  get isRefresh(): boolean {
    return this.context.req.header("toolwright-refresh") !== undefined;
  }

  /** The hub's operations, as this visitor. */
  get hub(): HubClient {
    if (this.site.hub === undefined) throw new Error("Only a hub has this page.");
    this.hubClient ??= clientOn<HubClient>(this.site.hub, this.access?.origin ?? { peer: this.context.var.peer });
    return this.hubClient;
  }

  get agents(): AgentsClient {
    return (this.access as Access).agents;
  }

  get projects(): Projects {
    return (this.access as Access).projects;
  }

  /** A `:name` of the page's path. */
  param(name: string): string {
    return this.context.req.param(name) ?? "";
  }

  async identify(): Promise<void> {
    if (this.secret !== undefined) this.access = await this.site.admit(this.secret, this.context.var.peer);
  }

  cookie(name: string): string | undefined {
    return getCookie(this.context, this.cookieName(name)) || undefined;
  }

  /** Without a value, removes it. */
  setCookie(name: string, value: string | undefined, maxAge?: number): void {
    const options = { httpOnly: true, sameSite: "Lax", secure: this.site.isSecure } as const;
    if (value === undefined) deleteCookie(this.context, this.cookieName(name), options);
    else setCookie(this.context, this.cookieName(name), value, { ...options, maxAge });
  }

  remember(secret: string, maxAge?: number): void {
    this.secret = secret;
    this.setCookie("session", secret, maxAge);
  }

  /** After a form: goes to `path`, which shows `notice` once. */
  redirect(path: string, notice?: string): Response {
    if (notice !== undefined) this.setCookie("notice", notice, 30);
    return this.context.redirect(path, 303);
  }

  /** Every form that posts is made here. */
  form(action: string, fields: Markup, className = ""): Markup {
    if (this.secret === undefined) this.remember(newSecret());
    return html`<form method="post" action="${action}" class="${className}"><input type="hidden" name="csrf" value="${this.proof()}">${fields}</form>`;
  }

  /** The fields that were posted. Undefined unless `form` made them for this browser. */
  async readForm(): Promise<URLSearchParams | undefined> {
    const limit = this.access ? largestForm.signedIn : largestForm.stranger;
    const fields = new URLSearchParams(String(await readBytes(this.context.env.incoming, limit)));
    const [sent, expected] = [Buffer.from(fields.get("csrf") ?? ""), Buffer.from(this.proof())];
    if (!this.secret || sent.length !== expected.length || !timingSafeEqual(sent, expected)) return undefined;
    // Browsers send each line end of a text area as CRLF.
    return new URLSearchParams(
      [...fields].map(([name, value]) => [name, value.replaceAll("\r\n", "\n")] as [string, string]),
    );
  }

  statusOf(code: string): number {
    return this.site.statusOf(code) ?? 500;
  }

  private cookieName(name: string): string {
    // With the prefix, no other host of the domain can set the cookie.
    if (this.isHub) return `${this.site.isSecure ? "__Host-" : ""}toolwright_${name}`;
    // Cookies do not tell ports apart, and two dashboards must not sign each other out.
    return `toolwright_${this.context.env.incoming.socket.localPort}_${name}`;
  }

  private proof(): string {
    return createHmac("sha256", this.secret ?? "")
      .update("form")
      .digest("base64url");
  }
}

/** Does what a form asks. If an operation refuses, `again` shows the form with the reason and all that was typed. */
export async function attempt(
  work: () => Promise<Response>,
  again: (error: ToolError) => Promise<Response>,
): Promise<Response> {
  try {
    return await work();
  } catch (error) {
    if (!isToolError(error)) throw error;
    return again(error);
  }
}

/** A browser's visit: who is signed in, and whether a form came from one of our pages. */
import { createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { html } from "hono/html";
import { buildClient, type Dispatcher, isToolError, type Origin } from "toolwright/runtime";
import { type AppContext, readBytes } from "toolwright/runtime/http";
import type { Client } from "../../generated/hub/client.js";
import type { Markup } from "./layout.js";

export interface Site {
  hub: Dispatcher;
  /** Whether browsers come over https. */
  isSecure: boolean;
}

const largestForm = 16_384;

export class Visit {
  private readonly cookieName: string;
  /** The token of a sign-in, or before that a random text. Forms prove that they know it. */
  private secret: string | undefined;
  private origin: Origin;
  /** The hub's operations, as this visitor. */
  readonly hub: Client;

  constructor(
    readonly context: AppContext,
    private readonly site: Site,
  ) {
    // With the prefix, no other host of the domain can set the cookie.
    this.cookieName = `${site.isSecure ? "__Host-" : ""}toolwright_session`;
    this.secret = getCookie(context, this.cookieName) || undefined;
    this.origin = { peer: context.var.peer };
    this.hub = buildClient<Client>(site.hub.description, {
      call: (tool, input) => site.hub.call(tool, input, this.origin),
      close: async () => {},
    });
  }

  async isSignedIn(): Promise<boolean> {
    const { address, header } = this.context.var.peer;
    const peer = {
      address,
      header: (name: string) => (name === "authorization" ? `Bearer ${this.secret}` : header(name)),
    };
    try {
      this.origin = await this.site.hub.authenticate(peer);
      return true;
    } catch (error) {
      if (isToolError(error, "UNAUTHORIZED") || isToolError(error, "NOT_ALLOWED")) return false;
      throw error;
    }
  }

  remember(secret: string, maxAge?: number): void {
    this.secret = secret;
    setCookie(this.context, this.cookieName, secret, {
      httpOnly: true,
      sameSite: "Lax",
      secure: this.site.isSecure,
      maxAge,
    });
  }

  forget(): void {
    deleteCookie(this.context, this.cookieName, { secure: this.site.isSecure });
  }

  form(action: string, fields: Markup): Markup {
    if (this.secret === undefined) this.remember(randomBytes(32).toString("base64url"));
    return html`<form method="post" action="${action}"><input type="hidden" name="csrf" value="${this.proof()}">${fields}</form>`;
  }

  /** The fields that were posted. Undefined unless `form` made them for this browser. */
  async readForm(): Promise<URLSearchParams | undefined> {
    const fields = new URLSearchParams(String(await readBytes(this.context.env.incoming, largestForm)));
    const [sent, expected] = [Buffer.from(fields.get("csrf") ?? ""), Buffer.from(this.proof())];
    return this.secret && sent.length === expected.length && timingSafeEqual(sent, expected) ? fields : undefined;
  }

  statusOf(code: string): number {
    return this.site.hub.description.errors[code]?.status ?? 500;
  }

  private proof(): string {
    return createHmac("sha256", this.secret ?? "")
      .update("form")
      .digest("base64url");
  }
}

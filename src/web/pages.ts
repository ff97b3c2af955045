import { html } from "hono/html";
import type { App } from "toolwright/runtime/http";
import { decideDevice, devicePage } from "./device.js";
import { page, problem, stylePath, styleSheet } from "./layout.js";
import { type Site, Visit } from "./session.js";
import { homePage, signIn, signInPage, signOut } from "./sign-in.js";

/** `fields` is the query of a GET, or the form of a POST. */
type PageHandler = (visit: Visit, fields: URLSearchParams) => Promise<Response>;

const staleForm = {
  message: "This form is out of date, or did not come from this site.",
  suggestion: "Go back, reload the page and try again. Cookies must be allowed.",
};

/** A page needs a sign-in unless it says otherwise, and every POST the proof from `Visit.form`. */
export function mountPages(app: App, site: Site): void {
  const add = (method: "GET" | "POST", path: string, handle: PageHandler, { isPublic = false } = {}): void => {
    app.on(method, path, async (context) => {
      const visit = new Visit(context, site);
      const { search, searchParams } = new URL(context.req.url);
      const fields = method === "GET" ? searchParams : await visit.readForm();
      if (fields === undefined) return page(context, "Not sent", html`${problem(staleForm)}`, 403);
      if (isPublic || (await visit.isSignedIn())) return handle(visit, fields);
      const next = method === "GET" ? context.req.path + search : "/";
      return context.redirect(`/login?${new URLSearchParams({ next })}`, 303);
    });
  };
  app.get(stylePath, (context) => context.body(styleSheet, 200, { "content-type": "text/css; charset=utf-8" }));
  add("GET", "/login", signInPage, { isPublic: true });
  add("POST", "/login", signIn, { isPublic: true });
  add("POST", "/logout", signOut);
  add("GET", "/", homePage);
  add("GET", "/device", devicePage);
  add("POST", "/device", decideDevice);
}

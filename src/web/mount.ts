import { isToolError } from "toolwright/runtime";
import type { App, AppContext } from "toolwright/runtime/http";
import { assets } from "./assets.js";
import { type Problem, problem } from "./components.js";
import { page } from "./layout.js";
import { type Page, pagesOf } from "./pages.js";
import type { Site } from "./site.js";
import { href } from "./text.js";
import { notFound, Visit } from "./visit.js";

const staleForm = {
  message: "This form is out of date, or did not come from this site.",
  suggestion: "Go back, reload the page and try again. Cookies must be allowed.",
};

function refuse(visit: Visit, error: Problem, status: number): Promise<Response> {
  const title = status === 404 ? "Not found" : "That did not work";
  return page(visit, { title, content: problem(error), status, width: "narrow" });
}

async function answer(visit: Visit, { method, isPublic, handle }: Page): Promise<Response> {
  await visit.identify();
  const { pathname, search, searchParams } = new URL(visit.context.req.url);
  const fields = method === "GET" ? searchParams : await visit.readForm();
  if (fields === undefined) return refuse(visit, staleForm, 403);
  if (isPublic || visit.access) return handle(visit, fields);
  return visit.redirect(href(["login"], { next: method === "GET" ? pathname + search : "/" }));
}

async function serve(context: AppContext, site: Site, entry: Page): Promise<Response> {
  const visit = new Visit(context, site);
  try {
    return await answer(visit, entry);
  } catch (error) {
    const { code, ...said } = isToolError(error)
      ? { code: error.code, message: error.message, suggestion: error.suggestion }
      : site.explain(error);
    return refuse(visit, said, visit.statusOf(code));
  }
}

const missing: Page = {
  method: "GET",
  path: "*",
  isPublic: true,
  handle: () => Promise.reject(notFound("There is no such page.")),
};

/** A page needs a sign-in unless it says otherwise, and every POST the proof from `Visit.form`. Mount these last. */
export function mountPages(app: App, site: Site): void {
  for (const { path, type, body } of Object.values(assets())) {
    const headers = {
      "content-type": type,
      "cache-control": "max-age=31536000, immutable",
      "x-content-type-options": "nosniff",
    };
    app.get(path, (context) => context.body(body, 200, headers));
  }
  for (const entry of pagesOf(site.hub ? "hub" : "local"))
    app.on(entry.method, entry.path, (context) => serve(context, site, entry));
  app.get("*", (context, next) =>
    context.req.header("accept")?.includes("text/html") ? serve(context, site, missing) : next(),
  );
}

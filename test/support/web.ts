import { join } from "node:path";
import { processEnvironment } from "toolwright/runtime";
import { onTestFinished } from "vitest";
import { hashPassword } from "../../src/hub/accounts/passwords.js";
import { startUi } from "../../src/web/local.js";
import { testClock } from "./contract.js";
import { newFolder } from "./files.js";
import { callerOf } from "./hub.js";

export const password = "correct horse battery";
export const passwordHash = await hashPassword(password);

/** A browser without a browser: it keeps cookies, and posts the last page's hidden `csrf` with its own fields. */
export function visitorOf(url) {
  const visitor = { url, cookies: new Map(), csrf: "" };
  const send = async (method, path, body, headers) => {
    const cookie = [...visitor.cookies].map((pair) => pair.join("=")).join("; ");
    const reply = await callerOf(url).request(method, path, body, { cookie, accept: "text/html", ...headers });
    for (const line of reply.headers.getSetCookie()) visitor.cookies.set(...line.split(";")[0].split("="));
    visitor.csrf = reply.text.match(/name="csrf" value="([^"]*)"/)?.[1] ?? visitor.csrf;
    return { ...reply, location: reply.headers.get("location") };
  };
  const get = (path, headers) => send("GET", path, undefined, headers);
  const post = (path, fields, headers) =>
    send("POST", path, new URLSearchParams({ csrf: visitor.csrf, ...fields }), headers);
  /** Posts, and gives the page that follows. */
  const submit = (path, fields) => post(path, fields).then((reply) => (reply.location ? get(reply.location) : reply));
  return Object.assign(visitor, { get, post, submit });
}

/** A new account of `hub` (see `addUser`), with a `visitor` that is signed in to it. */
export async function signedIn(hub, name = "ann") {
  const user = await hub.addUser(name, { passwordHash });
  const visitor = visitorOf(hub.url);
  await visitor.get("/login");
  await visitor.submit("/login", { name, password });
  return { ...user, visitor };
}

/** `toolwright ui` in this process, until the test ends. `link()` is the one that works now. */
export async function newUi({ clock = testClock(), cwd = newFolder(), env = {} } = {}) {
  const settings = { TOOLWRIGHT_HOME: join(cwd, "home"), CMOS_CONFIG_DIR: join(cwd, "config"), ...env };
  const links = [];
  const ui = await startUi({
    port: 0,
    environment: processEnvironment({ env: settings, cwd, now: clock.now }),
    servers: {
      agents: () => import("../../src/agents/server.js"),
      projects: () => import("../../src/projects/server.js"),
    },
    onLink: (link) => links.push(link),
  });
  onTestFinished(ui.close);
  const visitor = visitorOf(ui.url);
  await visitor.get(links[0].slice(ui.url.length));
  return { ...ui, clock, cwd, env: settings, visitor, link: () => links.at(-1) };
}

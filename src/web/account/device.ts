import { html } from "hono/html";
import { isToolError, type ToolError } from "toolwright/runtime";
import { type Content, facts, problem } from "../components.js";
import { button, field, hidden } from "../forms.js";
import { page } from "../layout.js";
import type { Page } from "../pages.js";
import type { Visit } from "../visit.js";

function devicePage(visit: Visit, title: string, content: Content, error?: ToolError): Promise<Response> {
  const trail = [{ label: "Account", href: "/account" }];
  return page(visit, {
    title,
    trail,
    content: [problem(error), content],
    width: "narrow",
    status: error && visit.statusOf(error.code),
  });
}

/** A link only fills the code in: another site's link must not use up the person's attempts. */
function codePage(visit: Visit, fields: URLSearchParams, error?: ToolError): Promise<Response> {
  const attributes = html`class="code" autocomplete="off" autocapitalize="characters" spellcheck="false" autofocus`;
  const code = field("The code that your device shows", "user_code", { value: fields.get("user_code"), attributes });
  return devicePage(
    visit,
    "Approve a device",
    visit.form("/device", html`${code}${button("Continue", "primary")}`, "panel"),
    error,
  );
}

async function reviewPage(visit: Visit, typed: string): Promise<Response> {
  const { userCode, label, address } = await visit.hub.deviceReview({ userCode: typed });
  const content = html`${facts({ Code: html`<span class="code">${userCode}</span>`, "It calls itself": label, "It asked from": address })}
<p>It will get a key to everything in the account <strong>${visit.access?.username}</strong>. Approve only if you started this sign-in yourself.</p>
${hidden({ user_code: userCode })}
<div class="actions">${button("Approve", "primary", ["decision", "approve"])}${button("Deny", "plain", ["decision", "deny"])}</div>`;
  return devicePage(visit, "Approve this device?", visit.form("/device", content, "panel"));
}

async function decide(visit: Visit, fields: URLSearchParams): Promise<Response> {
  const [userCode, decision] = [fields.get("user_code") ?? "", fields.get("decision")];
  try {
    if (decision === null) return await reviewPage(visit, userCode);
    const { approved } = await visit.hub.deviceDecide({ userCode, approve: decision === "approve" });
    const content = html`<p class="panel">${approved ? "Go back to the device: it is signing in." : "It gets no key."}</p>`;
    return devicePage(visit, approved ? "Device approved" : "Device denied", content);
  } catch (error) {
    if (!isToolError(error)) throw error;
    return codePage(visit, fields, error);
  }
}

export const devicePages: Page[] = [
  { method: "GET", path: "/device", only: "hub", handle: codePage },
  { method: "POST", path: "/device", only: "hub", handle: decide },
];

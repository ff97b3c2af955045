import { html } from "hono/html";
import { isToolError, type ToolError } from "toolwright/runtime";
import { page, problem } from "./layout.js";
import type { Visit } from "./session.js";

function codePage(visit: Visit, code: string | null, error?: ToolError): Promise<Response> {
  const form = visit.form(
    "/device",
    html`<label for="code">The code that your device shows</label>
<input id="code" class="code" name="user_code" value="${code}" autocomplete="off" autocapitalize="characters" spellcheck="false" required autofocus>
<button>Continue</button>`,
  );
  return page(visit.context, "Approve a device", html`${problem(error)}${form}`, error && visit.statusOf(error.code));
}

/** A link only fills the code in: another site's link must not use up the person's attempts. */
export function devicePage(visit: Visit, query: URLSearchParams): Promise<Response> {
  return codePage(visit, query.get("user_code"));
}

async function reviewPage(visit: Visit, typed: string): Promise<Response> {
  const { userCode, label, address } = await visit.hub.deviceReview({ userCode: typed });
  const { username } = await visit.hub.accountGet();
  const buttons = html`<input type="hidden" name="user_code" value="${userCode}">
<button name="decision" value="approve">Approve</button><button name="decision" value="deny">Deny</button>`;
  const content = html`<dl><dt>Code</dt><dd class="code">${userCode}</dd>
<dt>It calls itself</dt><dd>${label}</dd><dt>It asked from</dt><dd>${address}</dd></dl>
<p>It will get a key to everything in the account <strong>${username}</strong>. Approve only if you started this sign-in yourself.</p>
${visit.form("/device", buttons)}`;
  return page(visit.context, "Approve this device?", content);
}

export async function decideDevice(visit: Visit, fields: URLSearchParams): Promise<Response> {
  const [userCode, decision] = [fields.get("user_code") ?? "", fields.get("decision")];
  try {
    if (decision === null) return await reviewPage(visit, userCode);
    const { approved } = await visit.hub.deviceDecide({ userCode, approve: decision === "approve" });
    const content = html`<p>${approved ? "Go back to the device: it is signing in." : "It gets no key."}</p><p><a href="/">Home</a></p>`;
    return page(visit.context, approved ? "Device approved" : "Device denied", content);
  } catch (error) {
    if (!isToolError(error)) throw error;
    return codePage(visit, userCode, error);
  }
}

/** What every page has: its frame, its style sheet and its headers. */
import { html } from "hono/html";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { ErrorBody } from "toolwright/runtime";
import type { AppContext } from "toolwright/runtime/http";

export type Markup = ReturnType<typeof html>;

export const stylePath = "/assets/style.css";
export const styleSheet = `:root { color-scheme: light dark; font: 100%/1.5 system-ui, sans-serif }
body { max-width: 28rem; margin: 3rem auto; padding: 0 1rem; overflow-wrap: anywhere }
label, dt { display: block; margin-top: 1rem; font-weight: 600 }
dd { margin: 0 }
input, button { font: inherit; padding: .5rem .75rem; box-sizing: border-box }
input { width: 100% }
button { margin: 1rem .5rem 0 0 }
[role=alert] { padding: .5rem .75rem; border-left: .25rem solid #d33 }
.code { font: 600 1.5rem ui-monospace, monospace }
`;

const headers = {
  "content-security-policy":
    "default-src 'none'; style-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
  // With no-referrer, browsers would send "Origin: null" with the page's own forms.
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
};

export async function page(context: AppContext, title: string, content: Markup, status = 200): Promise<Response> {
  const document = await html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Toolwright</title>
<link rel="stylesheet" href="${stylePath}">
</head>
<body><main><h1>${title}</h1>${content}</main></body>
</html>`;
  return context.html(document, status as ContentfulStatusCode, headers);
}

export function problem(error: Pick<ErrorBody, "message" | "suggestion"> | undefined): Markup {
  return error ? html`<p role="alert">${error.message} ${error.suggestion}</p>` : html``;
}

/** The controls of forms. `Visit.form` makes the form around them. */
import { html } from "hono/html";
import type { Content, Markup } from "./components.js";

interface FieldOptions {
  value?: string | null;
  /** Makes it a text area. */
  rows?: number;
  type?: "text" | "password" | "number";
  hint?: string;
  isOptional?: boolean;
  /** More attributes, as markup. */
  attributes?: Markup;
}

export function field(label: string, name: string, options: FieldOptions = {}): Markup {
  const { value, rows, type = "text", hint, isOptional, attributes } = options;
  const common = html`name="${name}" ${!isOptional && "required"} ${attributes}`;
  // A browser drops the line end that follows the tag, and would otherwise drop the text's own.
  const control = rows
    ? html`<textarea ${common} rows="${rows}">\n${value}</textarea>`
    : html`<input ${common} type="${type}" value="${value}">`;
  return html`<label class="field"><span>${label}${hint && html` <small>${hint}</small>`}</span>${control}</label>`;
}

export function select(
  label: string,
  name: string,
  choices: [value: string, label: string][],
  chosen?: string | null,
): Markup {
  const options = choices.map(
    ([value, text]) => html`<option value="${value}" ${value === chosen && "selected"}>${text}</option>`,
  );
  return html`<label class="field"><span>${label}</span><select name="${name}">${options}</select></label>`;
}

export function hidden(values: Record<string, string | number | null | undefined>): Markup {
  const given = Object.entries(values).filter(([, value]) => value !== undefined && value !== null);
  return html`${given.map(([name, value]) => html`<input type="hidden" name="${name}" value="${value}">`)}`;
}

export function button(
  label: Content,
  kind: "primary" | "plain" | "danger" = "plain",
  sends?: [name: string, value: string],
): Markup {
  return html`<button class="${kind}" ${sends && html`name="${sends[0]}" value="${sends[1]}"`}>${label}</button>`;
}

/** A form that asks for `action` again with `q`, and with whatever `more` holds. */
export function searchForm(action: string, label: string, query: string | null | undefined, more?: Content): Markup {
  return html`<form class="search" role="search" action="${action}"><input type="search" name="q" value="${query}" aria-label="${label}" placeholder="${label}">${more}<button>Search</button></form>`;
}

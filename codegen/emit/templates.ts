import Handlebars from "handlebars";
import type { ServerModel } from "../model/model.js";
import { AuthorError } from "../problems.js";
import { isObject, referencedName, type Schema, type SchemaObject } from "../schema/schema.js";
import type { Files } from "./print.js";
import { staticManifest } from "./static-manifest.js";

function luaString(text: string): string {
  const escaped = (character: string): string => `\\${String(character.charCodeAt(0)).padStart(3, "0")}`;
  return `"${text.replace(/["\\]/g, "\\$&").replace(/[^ -~\u0080-\uffff]/g, escaped)}"`;
}

function lua(value: unknown): string {
  if (typeof value === "string") return luaString(value);
  if (Array.isArray(value)) return `{${value.map(lua).join(", ")}}`;
  if (!isObject(value)) return String(value ?? "nil");
  const members = Object.entries(value).filter(([, item]) => item !== undefined);
  return `{${members.map(([key, item]) => `[${luaString(key)}] = ${lua(item)}`).join(", ")}}`;
}

/** Renders each `NAME.hbs` of a server's folder to `NAME`, for tables that another language needs. */
export function emitTemplates(model: ServerModel): Files {
  if (model.templates.size === 0) return {};
  const resolved = (schema: Schema | undefined): SchemaObject => {
    if (typeof schema !== "object") return {};
    const { $ref, ...own } = schema;
    return $ref === undefined ? own : { ...resolved(model.definitions.get(referencedName($ref))), ...own };
  };
  const handlebars = Handlebars.create();
  handlebars.registerHelper({
    lua,
    json: (value: unknown) => JSON.stringify(value ?? null),
    fields: (schema: Schema) => {
      const { properties = {}, required = [] } = resolved(schema);
      return Object.entries(properties).map(([name, field]) => ({
        name,
        schema: resolved(field),
        required: required.includes(name),
      }));
    },
  });
  const view = staticManifest(model);
  const files: Files = {};
  for (const [name, { source, place }] of model.templates) {
    try {
      files[`${model.name}/${name}`] = handlebars.compile(source.replaceAll("\r\n", "\n"), { noEscape: true })(view);
    } catch (error) {
      throw new AuthorError(`${place}: ${(error as Error).message}`);
    }
  }
  return files;
}

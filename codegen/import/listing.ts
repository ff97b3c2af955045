/** Fits what `tools/list` shows of a tool to the limits of clients. What validates does not change. */
import { bytes, largestSchema, longestFieldText, longestToolText, portableName } from "../check/portability.js";
import { plain } from "../model/advertise.js";
import { sentences } from "../schema/describe.js";
import { objectSchema } from "../schema/expand.js";
import { type Definitions, mapValues, type SchemaObject } from "../schema/schema.js";
import { type Shape, shapeOf } from "../schema/shape.js";
import type { DraftTool } from "./draft.js";
import type { Note } from "./report.js";
import { abridge, inWords } from "./text.js";

const mostValuesInOutline = 30;

function isShowable({ fields = {}, items }: Shape): boolean {
  const showable = ([name, field]: [string, Shape]): boolean =>
    portableName.test(name) && (field.description ?? "").length <= longestFieldText && isShowable(field);
  return Object.entries(fields).every(showable) && (items === undefined || isShowable(items));
}

/** A shape to `levels` of fields, with descriptions of `textBytes`. An object with a name that clients refuse is bare. */
export function outline(shape: Shape, levels: number, textBytes = 0): SchemaObject {
  const { types, values, fields, items, required } = shape;
  const node: SchemaObject = types?.length ? { type: types.length === 1 ? types[0] : types } : {};
  if (values?.length && (levels > 0 || values.length <= mostValuesInOutline)) node.enum = values;
  if (items) node.items = outline(items, levels, textBytes);
  if (fields) node.type ??= "object";
  const names = Object.keys(fields ?? {});
  if (levels === 0 || names.length === 0 || !names.every((name) => portableName.test(name))) return node;
  node.properties = mapValues(fields ?? {}, (field) => {
    const description = textBytes > 0 && abridge(field.description ?? "", textBytes);
    return { ...outline(field, levels - 1, textBytes), ...(description && { description }) };
  });
  return required.length > 0 ? { ...node, required } : node;
}

/** The names inside a field that is listed without them. */
function namesInside({ fields, items }: Shape): string | undefined {
  if (fields === undefined) return items && namesInside(items);
  return abridge(`Fields: ${Object.keys(fields).join(", ")}.`, 300);
}

export function fitListing(tool: DraftTool, definitions: Definitions, note: Note): void {
  if (tool.description === "") {
    tool.description = inWords(tool.name);
    note("repaired", "it had no description, so its name stands in.");
  }
  if (bytes(tool.hint ?? tool.description) > longestToolText) {
    tool.hint = abridge(tool.description, longestToolText);
    note("listed", `its description is cut to ${longestToolText} bytes.`);
  }
  const whole = shapeOf({ ...objectSchema(tool.fields), ...tool.rules }, definitions, true);
  const entries = [...tool.fields].map(([name, { schema, required }]) => {
    const shape = whole.fields?.[name] ?? shapeOf(schema, definitions, true);
    if (!shape.description?.trim()) note("repaired", "fields with no description are described by their names.");
    // Clients are shown no null type, and a model cannot guess that null would clear the value.
    const mayBeNull = tool.http && shape.types?.includes("null") && !/null/i.test(shape.description ?? "");
    const text = sentences(shape.description?.trim() || inWords(name), mayBeNull && "May be null.");
    if (text !== shape.description) schema.description = text;
    return { name, schema, required, shape, text, size: 0, textBytes: longestFieldText };
  });
  type Entry = (typeof entries)[number];
  const measure = (entry: Entry): void => {
    const { name, schema, shape, text, textBytes } = entry;
    const listed = schema["x-listAs"];
    const listAs = listed === undefined ? undefined : shapeOf(listed, definitions, true);
    const inside = listAs && namesInside(listAs) === undefined && textBytes > 100 ? namesInside(shape) : undefined;
    const short = bytes(text) > textBytes ? abridge(text, textBytes) : text;
    const hint = inside ? abridge(sentences(short, inside), longestFieldText) : short;
    if (hint === text) delete schema["x-hint"];
    else schema["x-hint"] = hint;
    const shown = plain({ ...shape, listAs, hint }, false);
    entry.size = listed === false ? 0 : bytes(shown) + (name.length + 4) * (entry.required ? 2 : 1);
  };
  for (const entry of entries) {
    if (!isShowable(entry.shape)) {
      entry.schema["x-listAs"] = outline(entry.shape, 4, 300);
      note("listed", `"${entry.name}" holds names or texts that some clients refuse.`);
    }
    measure(entry);
  }
  const fits = (): boolean => entries.reduce((sum, { size }) => sum + size, 100) <= largestSchema;
  if (fits()) return;
  note("listed", `its schema was over ${largestSchema} bytes.`);
  const shorten = (textBytes: number) => (entry: Entry) => Object.assign(entry, { textBytes });
  const simplify = (levels: number, textBytes?: number) => (entry: Entry) => {
    const { fields, items, values = [] } = entry.shape;
    if (fields ?? items?.fields ?? (items?.values ?? values).length > mostValuesInOutline)
      entry.schema["x-listAs"] = outline(entry.shape, levels, textBytes);
  };
  const steps = [
    shorten(300),
    simplify(3, 80),
    shorten(150),
    simplify(2),
    simplify(1),
    simplify(0),
    shorten(60),
    shorten(24),
  ];
  for (const step of steps) {
    for (const entry of entries.toSorted((a, b) => b.size - a.size)) {
      step(entry);
      measure(entry);
      if (fits()) return;
    }
  }
  const hidden: string[] = [];
  for (const entry of entries.toReversed().sort((a, b) => Number(a.required) - Number(b.required))) {
    if (fits()) break;
    entry.schema["x-listAs"] = false;
    measure(entry);
    hidden.unshift(entry.name);
  }
  note("listed", `${hidden.length} fields are named only in its description.`);
  tool.hint = abridge(`${abridge(tool.description, 400)} Also takes: ${hidden.join(", ")}`, longestToolText);
}

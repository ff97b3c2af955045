/** Limits that real MCP clients impose. Breaking one drops a tool, or fails every request, on some of them. */
import type { ServerModel } from "../model/model.js";
import { Place, type Problems } from "../problems.js";
import type { Shape } from "../schema/shape.js";

export const longestNames = 55;
export const largestSchema = 5000;
export const longestToolText = 2048;
export const longestFieldText = 1024;

export const portableName: RegExp = /^\w{1,64}$/;
export const reservedServerNames: string[] = ["workspace", "docs", "serve", "help"];

export const bytes = (value: unknown): number =>
  Buffer.byteLength(typeof value === "string" ? value : JSON.stringify(value));

function checkFields(shape: Shape, fallback: Place, model: ServerModel, problems: Problems): void {
  const shown = shape.listAs ?? shape;
  if (shown.items) checkFields(shown.items, fallback, model, problems);
  for (const [name, field] of Object.entries(shown.fields ?? {})) {
    const place = (field.origin && model.places.get(field.origin)) ?? fallback;
    if (!portableName.test(name)) {
      problems.report(
        place,
        `some clients refuse the property name "${name}". Use 1 to 64 letters, digits and _; "aliases" can keep the old name.`,
      );
    }
    if ((field.hint ?? field.description ?? "").length > longestFieldText) {
      problems.report(
        place,
        `some clients cut a description after ${longestFieldText} characters. Shorten it, or add a "hint".`,
      );
    }
    checkFields(field, place, model, problems);
  }
}

function checkNames(model: ServerModel, problems: Problems): void {
  if (!/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(model.name) || reservedServerNames.includes(model.name)) {
    const remedy = "Name its folder in lower case with hyphens, and not workspace, docs, serve or help.";
    problems.report(new Place(`manifests/${model.name}`), `"${model.name}" cannot be a server's name. ${remedy}`);
  }
  for (const { name, place, operations } of model.tools) {
    if (!/^[\w-]*[A-Za-z0-9][\w-]*$/.test(name))
      problems.report(place, `some clients refuse the tool name "${name}". Use letters, digits, _ and -.`);
    const length = model.name.length + name.length;
    if (length > longestNames) {
      problems.report(
        place,
        `the server's and the tool's names take ${length} characters; some clients drop the tool above ${longestNames}. Shorten one.`,
      );
    }
    for (const { action, place } of operations) {
      if (action !== undefined && !/^[A-Za-z0-9][\w.-]*$/.test(action))
        problems.report(place, "an action's name takes letters, digits, _, . and -. Rename it.");
    }
  }
}

function checkDescriptions(model: ServerModel, problems: Problems): void {
  for (const { source, place } of [...model.tools, ...model.operations]) {
    if (!source.description?.trim())
      problems.report(place, 'has no description. Add "description": a model picks tools by it.');
  }
  for (const { shape, place } of model.operations) {
    for (const [name, field] of Object.entries(shape.fields ?? {})) {
      if (field.description?.trim() || field.types?.length === 0) continue;
      const here = (field.origin && model.places.get(field.origin)) ?? place;
      problems.report(here, `the parameter "${name}" has no description. Add one, as in "string: What it is".`);
    }
    checkFields(shape, place, model, problems);
  }
  if (bytes(model.instructions) > longestToolText) {
    problems.report(
      model.place.at("instructions"),
      `some clients cut instructions after ${longestToolText} bytes. Shorten them.`,
    );
  }
}

function checkSizes(model: ServerModel, problems: Problems): void {
  for (const { name, description, inputSchema } of model.advertised) {
    const { place } = model.tools.find((tool) => tool.name === name) ?? model;
    if (bytes(inputSchema) > largestSchema) {
      const remedy = 'Split the tool, or give long fields a "hint" or a "listAs".';
      problems.report(
        place,
        `its advertised schema takes ${bytes(inputSchema)} bytes; some clients strip one above ${largestSchema}. ${remedy}`,
      );
    }
    if (bytes(description) > longestToolText) {
      problems.report(
        place,
        `its advertised description takes ${bytes(description)} bytes; some clients cut it after ${longestToolText}. Add a "hint".`,
      );
    }
  }
  const total = bytes({ tools: model.advertised });
  if (total > (model.toolListBudget ?? total)) {
    const largest = model.advertised.toSorted((a, b) => bytes(b) - bytes(a)).slice(0, 3);
    const named = largest.map((tool) => `${tool.name} (${bytes(tool)})`).join(", ");
    problems.report(
      model.place.at("toolListBudget"),
      `tools/list takes ${total} bytes, over the budget of ${model.toolListBudget}. Shorten the largest: ${named}.`,
    );
  }
}

export function checkPortability(model: ServerModel, problems: Problems): void {
  checkNames(model, problems);
  checkDescriptions(model, problems);
  checkSizes(model, problems);
}

import { callArguments, callName, isOn, type OperationModel, type ServerModel } from "../model/model.js";
import { renderTemplate } from "../render-template.js";
import { describeLimits, describeType, sentences } from "../schema/describe.js";
import { type Shape, shapeOf } from "../schema/shape.js";
import type { Files } from "./print.js";

interface Row {
  name: string;
  type: string;
  required: boolean;
  description: string;
}

const levelsShown = 3;

/** A row for each field, followed by rows for the fields inside it. */
function rows(shape: Shape, prefix = ""): Row[] {
  if (shape.items) return rows(shape.items, `${prefix.slice(0, -1)}[].`);
  return Object.entries(shape.fields ?? {}).flatMap(([name, field]) => {
    const aliases = field.aliases && `Also accepted as ${field.aliases.map((alias) => `\`${alias}\``).join(", ")}.`;
    const description = sentences(field.description, describeLimits(field), aliases);
    return [
      { name: prefix + name, type: describeType(field), required: shape.required.includes(name), description },
      ...rows(field, `${prefix}${name}.`),
    ];
  });
}

const anchor = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

function operationView(operation: OperationModel, model: ServerModel): object {
  const [example] = operation.examples;
  const { route, surfaces } = operation;
  const isCommon = ({ name }: Row): boolean => operation.commonFields.includes(name);
  const parameters = rows(shapeOf(operation.input, model.definitions, true, levelsShown));
  return {
    heading: callName(operation),
    ...{ tool: operation.tool, description: operation.description, effect: operation.effect },
    method: isOn(operation, "client") && operation.id,
    route: route && `${route.method} ${route.path}`,
    surfaces: surfaces?.join(", "),
    parameters: parameters.filter((row) => !isCommon(row)),
    commonParameters: parameters.filter(isCommon),
    result: rows(shapeOf(operation.output, model.definitions, true, levelsShown)),
    errors: operation.errors.map((code) => ({ code, anchor: anchor(code) })),
    example:
      example &&
      isOn(operation, "mcp") &&
      JSON.stringify({ name: operation.tool, arguments: callArguments(operation, example.input) }),
    command: model.commandOf.get(operation)?.entry.example,
  };
}

export function emitDocs(model: ServerModel): Files {
  const { name, description, operations } = model;
  const link = (operation: OperationModel): object => ({
    heading: callName(operation),
    label: operation.action ?? operation.tool,
    anchor: anchor(callName(operation)),
  });
  const commonParameters = new Map(
    operations.flatMap(({ shape, commonFields }) =>
      rows(shape).flatMap((row) => (commonFields.includes(row.name) ? [[row.name, row] as const] : [])),
    ),
  );
  const reference = renderTemplate("reference.md", {
    ...{ name, description },
    tools: model.tools.map((tool) => ({
      name: tool.name,
      description: tool.source.description,
      operations: tool.operations.map(link),
    })),
    commonParameters: [...commonParameters.values()],
    envelope: model.envelope && { members: rows(shapeOf(model.envelope, model.definitions, true)) },
    operations: operations.map((operation) => operationView(operation, model)),
  });
  const errors = model.errors
    .toSorted((a, b) => (a.code < b.code ? -1 : 1))
    .map((error) => ({
      ...error,
      common: operations.some(({ commonErrors }) => commonErrors.includes(error.code)),
      operations: operations.filter((operation) => operation.errors.includes(error.code)).map(link),
    }));
  return { [`docs/${name}.md`]: reference, [`docs/${name}-errors.md`]: renderTemplate("errors.md", { name, errors }) };
}

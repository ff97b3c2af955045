import { type OperationModel, routed, type ServerModel } from "../model/model.js";
import { type Place, type Problems, suggest } from "../problems.js";
import { whyInvalid, whyRejected } from "../schema/ajv.js";
import { type Shape, shapeOf } from "../schema/shape.js";

function checkAliases({ fields = {}, items }: Shape, place: Place, problems: Problems): void {
  const taken = new Set(Object.keys(fields));
  for (const [name, field] of Object.entries(fields)) {
    for (const alias of field.aliases ?? []) {
      if (taken.has(alias))
        problems.report(place, `the alias "${alias}" of "${name}" also names another field. Remove it.`);
      taken.add(alias);
    }
    checkAliases(field, place, problems);
  }
  if (items) checkAliases(items, place, problems);
}

function checkOperation(operation: OperationModel, model: ServerModel, problems: Problems): void {
  const { place, shape, input } = operation;
  const fields = Object.keys(shape.fields ?? {});
  if (operation.action !== undefined && fields.includes("action")) {
    problems.report(place, 'the field "action" chooses the action, so no action can have it. Rename the field.');
  }
  for (const name of [...Object.keys(input.properties ?? {}), ...(shape.closed ? shape.required : [])]) {
    if (!fields.includes(name))
      problems.report(
        place,
        `"additionalProperties": false shuts out the field "${name}". Declare the field beside that keyword.`,
      );
  }
  if (shapeOf(operation.output, model.definitions, true, 0).types?.join() !== "object") {
    problems.report(place.at("output"), "a result must be an object, as clients require. Wrap the value in a field.");
  }
  checkAliases(shape, place, problems);
  for (const example of operation.examples) {
    const reason = whyRejected(example.input, model.validators.of(operation));
    if (reason) problems.report(example.place, `the input schema rejects this example: ${reason}. Change one of them.`);
  }
  if (operation.traits ?? model.traits) {
    const reason = model.traits
      ? whyInvalid(operation.traits ?? {}, model.traits, model.definitions)
      : "the server declares none";
    if (reason)
      problems.report(place.at("traits"), `these traits are not valid: ${reason}. See "traits" at ${model.place}.`);
  }
}

function checkRoutes(model: ServerModel, problems: Problems): void {
  const owners = new Map<string, Place>();
  for (const { route, place } of routed(model)) {
    const key = `${route.method} ${route.path.replace(/\{[^}]*\}/g, "{}")}`;
    if (owners.has(key))
      problems.report(place.at("http"), `this route is also declared at ${owners.get(key)}. Change one.`);
    owners.set(key, place);
  }
}

/** Checks each call that a text spells out as `tool(name="value")`: a model will make it as written. */
function checkSuggestedCalls(text: string, place: Place, model: ServerModel, problems: Problems): void {
  for (const [, name = "", list = ""] of text.matchAll(/([\w-]+)\((\w+=(?:"[^"]*"|[^")])*|)\)/g)) {
    const tool = model.tools.find((candidate) => candidate.name === name);
    const given = new Map(
      [...list.matchAll(/(\w+)=(?:"([^"]*)"|\[[^\]]*\]|\{[^}]*\}|[^,]*)/g)].map((match) => [
        match[1] as string,
        match[2],
      ]),
    );
    const operation = tool?.operations.find(({ action }) => action === undefined || action === given.get("action"));
    if (operation === undefined) {
      const remedy = tool
        ? "Name one of its actions."
        : suggest(
            name,
            model.tools.map((each) => each.name),
            "Name one of this server's tools.",
          );
      problems.report(place, `the call ${name}(${list}) reaches no operation. ${remedy}`);
      continue;
    }
    if (operation.action !== undefined) given.delete("action");
    const unknown = [...given.keys()].find((field) => !Object.hasOwn(operation.shape.fields ?? {}, field));
    const missing = operation.shape.required.find((field) => !given.has(field));
    if (unknown ?? missing)
      problems.report(
        place,
        `the call ${name}(${list}) would fail. ${unknown ? `Remove "${unknown}"` : `Add "${missing}"`}.`,
      );
  }
}

export function checkOperations(model: ServerModel, problems: Problems): void {
  for (const operation of model.operations) checkOperation(operation, model, problems);
  checkRoutes(model, problems);
  checkSuggestedCalls(model.instructions, model.place.at("instructions"), model, problems);
  for (const { suggestion = "", place } of model.errors)
    checkSuggestedCalls(suggestion, place.at("suggestion"), model, problems);
  for (const flag of ["tools", "read-only", "compact", "http", "port", "host", "public-url", "no-auth", "help"]) {
    if (flag in model.options)
      problems.report(model.place.at("options", flag), `"serve" has its own --${flag}. Rename the option.`);
  }
}

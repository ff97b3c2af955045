import { commandArguments } from "../model/commands.js";
import { callArguments, type ServerModel } from "../model/model.js";
import { reachable, type Schema, withoutKeywords } from "../schema/schema.js";
import type { Files } from "./print.js";

const published = (schema: Schema): Schema =>
  withoutKeywords(schema, (keyword) => keyword === "x-hint" || keyword === "x-listAs");

/** The whole server as JSON, for hosts that cannot start it and for tools that compare or test it. */
export function staticManifest(model: ServerModel): object {
  const operations = model.operations.map((operation) => {
    const { id, tool, action, description, effect, surfaces, traits, route } = operation;
    const command = model.commandOf.get(operation);
    return {
      ...{ id, tool, action, description, effect, surfaces, traits, route },
      inputSchema: published(operation.input),
      outputSchema: published(operation.output),
      errors: [...new Set([...operation.errors, ...operation.commonErrors])],
      examples: operation.examples.map(({ input }) => ({
        arguments: callArguments(operation, input),
        command: command && [...command.words, ...commandArguments(command.entry, input)],
      })),
    };
  });
  const envelope = model.envelope && published(model.envelope);
  const used = reachable(
    [...operations.flatMap((each) => [each.inputSchema, each.outputSchema]), envelope ?? true],
    model.definitions,
  );
  return {
    name: model.name,
    version: model.version,
    description: model.description,
    instructions: model.instructions,
    tools: model.advertised,
    envelope,
    operations,
    errors: Object.fromEntries(
      model.errors.map(({ code, description, status, exit }) => [code, { description, status, exit }]),
    ),
    $defs: Object.fromEntries([...used].map(([name, schema]) => [name, published(schema)])),
  };
}

export function emitStaticManifest(model: ServerModel): Files {
  return { [`${model.name}/manifest.json`]: `${JSON.stringify(staticManifest(model), null, 2)}\n` };
}

import { StructureKind } from "ts-morph";
import type { OperationModel, ServerModel } from "../model/model.js";
import { shapeOf } from "../schema/shape.js";
import { docText, type Files, header, printStatements, propertyName } from "./print.js";

function handlerInput({ typeName, input }: OperationModel, model: ServerModel): string {
  const { fields = {} } = shapeOf(input, model.definitions, false, 1);
  const filled = Object.keys(fields).filter((name) => fields[name]?.default !== undefined);
  const type = `types.${typeName}Input`;
  return filled.length === 0
    ? type
    : `WithDefaults<${type}, ${filled.map((name) => JSON.stringify(name)).join(" | ")}>`;
}

export function emitHandlers(model: ServerModel): Files {
  const properties = model.operations.map((operation) => ({
    name: propertyName(operation.id),
    type: `Handler<${handlerInput(operation, model)}, types.${operation.typeName}Output, Services>`,
    docs: [docText(operation.description)],
  }));
  const usesDefaults = properties.some(({ type }) => type.includes("WithDefaults<"));
  const text = printStatements([
    `import type { Handler, Implementation${usesDefaults ? ", WithDefaults" : ""} } from "toolwright/runtime";`,
    'import type * as types from "./types.js";',
    {
      kind: StructureKind.Interface,
      name: "Handlers",
      isExported: true,
      typeParameters: ["Services"],
      docs: ["One function for each operation. `Services` is what the server's `setup` returns."],
      properties,
    },
    {
      kind: StructureKind.Function,
      name: "defineServer",
      isExported: true,
      docs: ["Checks the hand-written part of the server: a missing or extra handler does not compile."],
      typeParameters: ["Services extends object"],
      parameters: [{ name: "server", type: "Implementation<Services, Handlers<Services>>" }],
      returnType: "Implementation<Services, Handlers<Services>>",
      statements: "return server;",
    },
  ]);
  return { [`${model.name}/handlers.ts`]: header(model) + text };
}

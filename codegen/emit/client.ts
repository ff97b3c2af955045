import { type MethodSignatureStructure, type OptionalKind, StructureKind, Writers } from "ts-morph";
import { isOn, type OperationModel, routed, type ServerModel } from "../model/model.js";
import { docText, type Files, header, indentCode, printStatements } from "./print.js";

function method({ id, typeName, description, shape }: OperationModel): OptionalKind<MethodSignatureStructure> {
  const name = id.split(".").at(-1) as string;
  return {
    // Unquoted, `new(...)` would declare a constructor.
    name: name === "new" ? '"new"' : name,
    docs: [docText(description)],
    parameters: [
      { name: "input", type: `types.${typeName}Input`, hasQuestionToken: shape.required.length === 0 },
      { name: "options", type: "ClientCallOptions", hasQuestionToken: true },
    ],
    returnType: `Promise<types.${typeName}Output>`,
  };
}

export function emitClient(model: ServerModel): Files {
  const offered = model.tools.map(({ source, operations }) => ({
    source,
    operations: operations.filter((each) => isOn(each, "client")),
  }));
  const properties = offered.flatMap(({ source, operations }) => {
    const [first] = operations;
    if (first?.action === undefined) return [];
    const type = Writers.objectType({ methods: operations.map(method) });
    return {
      name: first.id.split(".")[0] as string,
      isReadonly: true,
      docs: [docText(source.description ?? "")],
      type,
    };
  });
  const methods = offered.flatMap(({ operations }) =>
    operations.filter(({ action }) => action === undefined).map(method),
  );
  const text = printStatements([
    'import { buildClient, type ClientBase, type ClientCallOptions, type Transport } from "toolwright/runtime";',
    'import { description } from "./server.js";',
    'import type * as types from "./types.js";',
    "",
    'export { type ErrorCode, isError } from "./errors.js";',
    'export type * from "./types.js";',
    ...(routed(model).length > 0 ? ['export type { paths as Routes } from "./routes.js";'] : []),
    {
      kind: StructureKind.Interface,
      name: "Client",
      isExported: true,
      extends: ["ClientBase"],
      docs: [docText(`${model.description}\nA method returns the operation's data, or throws a \`ToolError\`.`)],
      properties,
      methods,
    },
    {
      kind: StructureKind.Function,
      name: "createClient",
      isExported: true,
      parameters: [{ name: "transport", type: "Transport" }],
      returnType: "Client",
      statements: "return buildClient<Client>(description, transport);",
    },
  ]);
  return { [`${model.name}/client.ts`]: header(model) + indentCode(text) };
}

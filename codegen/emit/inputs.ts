import standaloneCode from "ajv/dist/standalone/index.js";
import type { InputShape } from "../../src/runtime/description.js";
import type { OperationModel, ServerModel } from "../model/model.js";
import { whyInvalid } from "../schema/ajv.js";
import { mapValues } from "../schema/schema.js";
import { admits, type Shape, shapeOf } from "../schema/shape.js";
import { Code, type Files, header, literal } from "./print.js";

function refusesEmptyText({ values, limits }: Shape): boolean {
  if (values) return !values.includes("");
  if (Number(limits.minLength) > 0) return true;
  const { pattern, format } = limits;
  return (
    (pattern ?? format) !== undefined && whyInvalid("", { type: "string", pattern, format }, new Map()) !== undefined
  );
}

function repairShape(shape: Shape): InputShape {
  return {
    types: shape.types,
    nonEmpty: (admits(shape, "string") && refusesEmptyText(shape)) || undefined,
    default: shape.default,
    aliases: shape.aliases,
    closed: shape.closed || undefined,
    required: shape.required.length > 0 ? shape.required : undefined,
    fields: shape.fields && mapValues(shape.fields, repairShape),
    items: shape.items && repairShape(shape.items),
  };
}

function validatorsModule(operations: OperationModel[], model: ServerModel): string {
  const ajv = model.validators.ofDomain((operations[0] as OperationModel).domain);
  const exported = operations.map(({ typeName }) => [`validate${typeName}`, typeName]);
  const generate = (standaloneCode.default ?? standaloneCode) as typeof standaloneCode.default;
  const code = generate(ajv, Object.fromEntries(exported))
    .replace('"use strict";', "")
    .replace(/require\("ajv\/dist\/runtime\/(equal|ucs2length)"\)\.default/g, "validatorSupport.$1")
    .replace(/export const (validate\w+) =/g, "\nexport const $1: Validator =");
  const names = code.includes("validatorSupport.") ? "type Validator, validatorSupport" : "type Validator";
  return `// @ts-nocheck: ajv writes plain JavaScript.\nimport { ${names} } from "toolwright/runtime";\n${code}\n`;
}

/** For each manifest file, what repair and validation need. The runtime loads it on the first call that needs it. */
export function emitInputs(model: ServerModel): Files {
  const files: Files = {};
  for (const domain of new Set(model.operations.map((operation) => operation.domain))) {
    const operations = model.operations.filter((operation) => operation.domain === domain);
    const top = header(model, operations[0]?.place.file);
    const inputs = operations.map(({ id, typeName, input }) => {
      const shape = repairShape(shapeOf(input, model.definitions, false));
      return [id, { validate: new Code(`validators.validate${typeName}`), shape }];
    });
    files[`${model.name}/validators/${domain}.ts`] = top + validatorsModule(operations, model);
    files[`${model.name}/inputs/${domain}.ts`] = `${top}import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/${domain}.js";

export const inputs: Record<string, InputRules> = ${literal(Object.fromEntries(inputs))};
`;
  }
  return files;
}

import { Ajv2020, type Options, type ValidateFunction } from "ajv/dist/2020.js";
import { fullFormats } from "ajv-formats/dist/formats.js";
import { type Definitions, type SchemaObject, standalone } from "./schema.js";

/** The manifest format has already checked every keyword, so ajv's own strictness would only refuse valid schemas. */
export function createAjv(options: Options = {}): Ajv2020 {
  const formats = fullFormats as Options["formats"];
  return new Ajv2020({ strict: false, strictNumbers: true, meta: false, validateSchema: false, formats, ...options });
}

/** A schema with only what validates. */
export function forValidation(schema: SchemaObject, definitions: Definitions): SchemaObject {
  const isNote = (keyword: string): boolean => /^(x-|description$|default$|deprecated$)/.test(keyword);
  return standalone(schema, definitions, isNote);
}

export function whyRejected(value: unknown, validate: ValidateFunction): string | undefined {
  if (validate(value)) return undefined;
  const [issue] = validate.errors ?? [];
  const detail = issue?.params.additionalProperty ?? issue?.params.allowedValues?.join(", ");
  return `${issue?.instancePath || "it"} ${issue?.message}${detail ? ` (${detail})` : ""}`;
}

const checker = createAjv({ ownProperties: true, code: { optimize: false } });
/** By the schema's text. Compiling is most of the cost, and many fields share one schema. */
const compiled = new Map<string, ValidateFunction>();

/** Why `value` does not satisfy `schema`, or undefined if it does. */
export function whyInvalid(value: unknown, schema: SchemaObject, definitions: Definitions): string | undefined {
  const bare = forValidation(schema, definitions);
  const text = JSON.stringify(bare);
  const validate = compiled.get(text) ?? checker.compile(bare);
  compiled.set(text, validate);
  return whyRejected(value, validate);
}

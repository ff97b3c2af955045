import { _, type Ajv2020, type ValidateFunction } from "ajv/dist/2020.js";
import { createAjv, forValidation } from "../schema/ajv.js";
import type { Definitions } from "../schema/schema.js";
import type { OperationModel } from "./model.js";

/** The operations' input validators. Each is compiled once, to check its examples and then to be written out. */
export class Validators {
  private readonly byDomain = new Map<string, Ajv2020>();

  constructor(
    private readonly operations: OperationModel[],
    private readonly definitions: Definitions,
  ) {}

  /** An ajv that holds the schemas of one manifest file, under their operations' type names. */
  ofDomain(domain: string): Ajv2020 {
    const known = this.byDomain.get(domain);
    if (known) return known;
    const schemas = this.operations
      .filter((operation) => operation.domain === domain)
      .map(({ typeName, input }) => [typeName, forValidation(input, this.definitions)] as const);
    const text = JSON.stringify(schemas);
    // Without this option a field called `constructor` would always seem present; with it the code is larger.
    const ownProperties = Object.getOwnPropertyNames(Object.prototype).some((name) => text.includes(`"${name}"`));
    const ajv = createAjv({ ownProperties, code: { source: true, esm: true, formats: _`validatorSupport.formats` } });
    for (const [typeName, schema] of schemas) ajv.addSchema(schema, typeName);
    this.byDomain.set(domain, ajv);
    return ajv;
  }

  of({ domain, typeName }: OperationModel): ValidateFunction {
    return this.ofDomain(domain).getSchema(typeName) as ValidateFunction;
  }
}

import * as fc from "fast-check";

const small = fc.integer({ min: 0, max: 3 });
const scalars = fc.constantFrom(
  null,
  true,
  false,
  0,
  1,
  2,
  -1,
  1.5,
  "",
  "a",
  "ab",
  "5",
  "true",
  "null",
  "[1]",
  "--x",
  "🙂",
  '"\\`${*/',
);
const some = (fields, requiredKeys = ["type"]) => fc.record(fields, { requiredKeys, noNullPrototype: true });
const keyed = (names, value) => fc.array(fc.tuple(names, value), { maxLength: 3 }).map(Object.fromEntries);

/** JSON values over few keys and scalars, so that random schemas often take them. */
export function values(names) {
  return fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      { weight: 3, arbitrary: scalars },
      fc.array(tie("value"), { maxLength: 3 }),
      keyed(names, tie("value")),
    ),
  })).value;
}

/** JSON Schemas of the kinds that people write. Without `open`, an object takes only the properties that it declares. */
export function schemas({ names, open = true, oneOf = true, more = [] }) {
  return fc.letrec((tie) => {
    const members = fc.array(tie("schema"), { minLength: 1, maxLength: 3 });
    const object = fc
      .tuple(keyed(names, tie("schema")), small, open ? fc.oneof(fc.boolean(), tie("schema")) : fc.constant(false))
      .map(([properties, count, additionalProperties]) => ({
        type: "object",
        properties,
        required: Object.keys(properties).slice(0, count),
        additionalProperties,
      }));
    return {
      schema: fc.oneof(
        { maxDepth: 3, depthSize: "small" },
        fc.oneof(
          some({
            type: fc.constant("string"),
            minLength: small,
            maxLength: small,
            pattern: fc.constantFrom("^a", "b$", "^[^/]*$"),
          }),
          some({ type: fc.constantFrom("number", "integer"), minimum: small, exclusiveMaximum: small }),
          some({ type: fc.constantFrom("boolean", "null", ["string", "null"], ["integer", "boolean"]) }),
          some({ enum: fc.uniqueArray(scalars, { minLength: 1, maxLength: 4 }) }, ["enum"]),
          some({ const: scalars }, []),
          ...more,
        ),
        object,
        some({ type: fc.constant("array"), items: tie("schema"), minItems: small, uniqueItems: fc.boolean() }),
        some({ type: fc.constant("array"), prefixItems: members, items: fc.boolean() }),
        fc
          .tuple(fc.constantFrom("anyOf", "allOf", ...(oneOf ? ["oneOf"] : [])), members)
          .map(([keyword, list]) => ({ [keyword]: list })),
        some({ not: tie("schema") }, ["not"]),
      ),
    };
  }).schema;
}

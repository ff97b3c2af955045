import type { Place, Problems } from "../problems.js";
import { whyInvalid } from "../schema/ajv.js";
import { type Definitions, isObject, referencedName, type Schema, type SchemaObject } from "../schema/schema.js";

/** The definitions that apply to the very value that `schema` does, not to a part of it. */
function sameValueReferences(schema: Schema | undefined): string[] {
  if (!isObject(schema)) return [];
  const conditions = [
    schema.not,
    schema.if,
    schema.then,
    schema.else,
    ...Object.values(schema.dependentSchemas ?? {}),
  ] as Schema[];
  const members = [...(schema.allOf ?? []), ...(schema.anyOf ?? []), ...(schema.oneOf ?? []), ...conditions];
  return [...(schema.$ref ? [referencedName(schema.$ref)] : []), ...members.flatMap(sameValueReferences)];
}

/** A type may hold itself in a field or an item. One that simply is itself would never finish validating. */
export function checkCycles(definitions: Definitions, places: Map<SchemaObject, Place>, problems: Problems): void {
  const cleared = new Set<string>();
  const visit = (name: string, path: string[]): void => {
    const schema = definitions.get(name);
    if (path.includes(name)) {
      const cycle = [...path.slice(path.indexOf(name)), name].join(" -> ");
      problems.report(
        places.get(schema as SchemaObject) as Place,
        `this is defined as itself (${cycle}). Put the reference inside a field or an array.`,
      );
    } else if (!cleared.has(name)) {
      for (const next of sameValueReferences(schema)) visit(next, [...path, name]);
      cleared.add(name);
    }
  };
  for (const name of definitions.keys()) visit(name, []);
}

/** The runtime hands defaults to handlers unvalidated, so they are validated here. */
export function checkDefaults(definitions: Definitions, places: Map<SchemaObject, Place>, problems: Problems): void {
  const checked = new Set<string>();
  for (const [schema, place] of places) {
    if (schema.default === undefined || checked.has(String(place))) continue;
    checked.add(String(place));
    const reason = whyInvalid(schema.default, schema, definitions);
    if (reason)
      problems.report(place.at("default"), `its own schema rejects this default: ${reason}. Change or remove it.`);
  }
}

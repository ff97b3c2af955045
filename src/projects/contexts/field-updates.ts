import { echo, isJsonObject, type JsonObject, ownValue } from "toolwright/runtime";
import { errors } from "../../../generated/projects/errors.js";

const forbiddenKeys = ["__proto__", "constructor", "prototype"];

function merged(earlier: unknown, value: unknown): unknown {
  if (!isJsonObject(earlier) || !isJsonObject(value)) return value;
  return {
    ...earlier,
    ...Object.fromEntries(Object.entries(value).map(([key, item]) => [key, merged(ownValue(earlier, key), item)])),
  };
}

/** Sets each dotted path in `document`, making missing parents. Returns the paths. */
export function applyFieldUpdates(
  document: JsonObject,
  updates: { path: string; value: unknown }[],
  deepest = 32,
): string[] {
  return updates.map(({ path, value }, index) => {
    const refuse = (reason: string): never => {
      const suggestion = 'Write keys joined by dots, as in "stack.database".';
      throw errors.invalidParameter({
        message: `The path "${echo(path)}" ${reason}.`,
        suggestion,
        field: `fieldUpdates[${index}].path`,
      });
    };
    const keys = path.split(".").map((key) => key.trim());
    if (keys.includes("")) refuse("has an empty part");
    if (keys.some((key) => forbiddenKeys.includes(key))) refuse(`may not hold ${forbiddenKeys.join(", ")}`);
    if (keys.length > deepest) refuse(`goes more than ${deepest} levels deep`);
    const last = keys.pop() as string;
    const parent = keys.reduce((object, key) => {
      const child = ownValue(object, key) ?? {};
      object[key] = child;
      return isJsonObject(child) ? child : refuse(`leads through "${key}", which is not an object`);
    }, document);
    parent[last] = merged(ownValue(parent, last), value);
    return path;
  });
}

import type { JsonObject, ValidationIssue } from "../description.js";
import { CallFailure, echo } from "../errors.js";
import { didYouMean } from "../nearest.js";
import { joinPath } from "./repair.js";

interface Place {
  field: string;
  value: unknown;
}

function locate(input: unknown, pointer: string): Place {
  let place: Place = { field: "", value: input };
  for (const escaped of pointer.split("/").slice(1)) {
    const key = escaped.replaceAll("~1", "/").replaceAll("~0", "~");
    const field = Array.isArray(place.value) ? `${place.field}[${key}]` : joinPath(place.field, echo(key));
    place = { field, value: (place.value as JsonObject)[key] };
  }
  return place;
}

function shortValue(value: unknown): unknown {
  if (typeof value === "string") return echo(value);
  const json = JSON.stringify(value) ?? "";
  return echo(json) === json ? value : echo(json);
}

function typeName(value: unknown): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}

/** The values that the failed branches of a union give for one parameter, each once. */
function gather(issues: ValidationIssue[], ...params: string[]): unknown[] {
  const values = issues.flatMap((issue) =>
    params.flatMap((name) => {
      if (!(name in issue.params)) return [];
      return name === "allowedValue" ? [issue.params[name]] : issue.params[name];
    }),
  );
  return [...new Set(values)];
}

function missing(issues: ValidationIssue[], { field }: Place): CallFailure {
  const names = gather(issues, "missingProperty").map((name) => joinPath(field, String(name)));
  const listed = names.map((name) => `"${name}"`).join(" or ");
  return new CallFailure("missingArgument", {
    message: `${listed} is required.`,
    suggestion: `Repeat the call with ${listed}.`,
    field: names[0],
  });
}

/** Turns a validator's findings into one failure that names the field and the way to mend it. */
export function explain(issues: ValidationIssue[], input: unknown): CallFailure {
  // In a union the branch that got furthest is most likely the one that the caller meant.
  const depth = (issue: ValidationIssue): number => issue.instancePath.split("/").length;
  const deepest = issues.reduce((best, issue) => (depth(issue) > depth(best) ? issue : best));
  const here = issues.filter((issue) => issue.instancePath === deepest.instancePath);
  const place = locate(input, deepest.instancePath);
  const subject = place.field === "" ? "The arguments" : `"${place.field}"`;
  const invalid = (message: string, suggestion: string, validValues?: unknown[]): CallFailure =>
    new CallFailure("invalidArgument", {
      message: `${subject} ${message}.`,
      suggestion,
      field: place.field || undefined,
      providedValue: shortValue(place.value),
      validValues,
    });

  if (here.some((issue) => Array.isArray(issue.params.passingSchemas))) {
    return invalid("must use only one of the alternatives, not several", "Leave out all but one of them.");
  }
  if (here.some((issue) => "missingProperty" in issue.params)) return missing(here, place);
  const allowed = gather(here, "allowedValues", "allowedValue");
  if (allowed.length > 0) {
    const hint = typeof place.value === "string" ? didYouMean(place.value, allowed.map(String)) : "";
    const given = JSON.stringify(shortValue(place.value));
    return invalid(`cannot be ${given}`, `${hint}Use one of: ${allowed.map(String).join(", ")}.`, allowed);
  }
  const specific = here.find((issue) => !["type", "anyOf", "oneOf"].includes(issue.keyword));
  if (specific === undefined) {
    const wanted = gather(here, "type").join(" or ");
    return invalid(`must be of type ${wanted}, not ${typeName(place.value)}`, `Send a value of type ${wanted}.`);
  }
  const extra = gather([specific], "additionalProperty", "unevaluatedProperty")[0];
  if (extra !== undefined) return invalid(`must not have the field "${echo(String(extra))}"`, "Leave it out.");
  const empty = specific.keyword.startsWith("min") && specific.params.limit === 1 && !("comparison" in specific.params);
  const rule = empty ? "must not be empty" : (specific.message ?? "is not valid").replace("NOT", "not");
  return invalid(rule, `Repeat the call with a value that meets this rule: it ${rule}.`);
}

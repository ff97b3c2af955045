import { Ajv2020, type ErrorObject, type ValidateFunction } from "ajv/dist/2020.js";
import { printParseErrorCode, visit } from "jsonc-parser";
import type { JsonObject } from "../src/runtime/description.js";
import type { ManifestFile } from "./manifest.js";
import { readPackageFile } from "./package-files.js";
import { Place, type Problems, suggest } from "./problems.js";

const maxDepth = 200;
const unsupported: Record<string, string> = {
  $anchor: 'Refer to the schema by pointer instead: "$ref": "#/$defs/Name".',
  $dynamicAnchor: 'Use a plain "$ref".',
  $dynamicRef: 'Use a plain "$ref".',
  $recursiveAnchor: 'Use a plain "$ref".',
  $recursiveRef: 'Use a plain "$ref".',
};

let format: { validate: ValidateFunction; operationKeys: string[] } | undefined;

function manifestFormat(): NonNullable<typeof format> {
  if (format) return format;
  const schema = JSON.parse(readPackageFile("manifests/manifest.schema.json"));
  const ajv = new Ajv2020({
    allErrors: true,
    verbose: true,
    strict: false,
    validateSchema: false,
    ownProperties: true,
  });
  format = { validate: ajv.compile(schema), operationKeys: Object.keys(schema.$defs.operationKeys.properties) };
  return format;
}

/** Finds what `JSON.parse` would misplace or pass over: the line of a syntax error, and a repeated key. */
function checkSyntax(text: string, file: Place, problems: Problems): boolean {
  const keys: Set<string>[] = [];
  let fault: string | undefined;
  const enter = (): boolean => {
    keys.push(new Set());
    if (keys.length > maxDepth)
      throw new RangeError(`is nested deeper than ${maxDepth} levels. Move parts to "types".`);
    return true;
  };
  const leave = (): void => void keys.pop();
  try {
    visit(
      text,
      {
        onObjectBegin: enter,
        onArrayBegin: enter,
        onObjectEnd: leave,
        onArrayEnd: leave,
        onObjectProperty: (key, _offset, _length, _line, _column, path) => {
          const siblings = keys.at(-1) as Set<string>;
          if (siblings.has(key)) problems.report(file.at(...path(), key), `"${key}" appears twice. Keep one.`);
          if (key === "__proto__") problems.report(file.at(...path(), key), `"${key}" cannot be a name. Rename it.`);
          siblings.add(key);
        },
        onError: (code, _offset, _length, line, column) => {
          const cause = printParseErrorCode(code)
            .replace(/\B[A-Z]/g, " $&")
            .toLowerCase();
          fault ??= `is not valid JSON at line ${line + 1}, column ${column + 1}: ${cause}. Save it as UTF-8, with no comments or trailing commas.`;
        },
      },
      { disallowComments: true },
    );
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    fault = error.message;
  }
  if (fault !== undefined) problems.report(file, fault);
  return fault === undefined;
}

function reportIssue(issue: ErrorObject, file: Place, problems: Problems): void {
  const place = new Place(file.file, issue.instancePath);
  const { params, keyword } = issue;
  const unknownKey: string | undefined = params.additionalProperty ?? params.unevaluatedProperty;
  if (unknownKey !== undefined) {
    const known =
      keyword === "unevaluatedProperties"
        ? manifestFormat().operationKeys
        : Object.keys((issue.parentSchema as JsonObject).properties ?? {});
    // An operation that fails for another reason has all its keys counted as unknown.
    if (known.includes(unknownKey)) return;
    const isSchema = known.includes("$ref");
    const remedy = isSchema
      ? 'Put the fields of an object under "fields", and start a note of your own with "x-".'
      : `The keys here are: ${known.join(", ")}.`;
    const advice = unsupported[unknownKey] ?? suggest(unknownKey, known, remedy);
    problems.report(place.at(unknownKey), `"${unknownKey}" is not supported here. ${advice}`);
  } else if (keyword === "enum") {
    const subject = issue.propertyName === undefined ? place : place.at(issue.propertyName);
    problems.report(
      subject,
      `${JSON.stringify(issue.data)} is not allowed. Use one of: ${params.allowedValues.join(", ")}.`,
    );
  } else if (issue.propertyName !== undefined) {
    problems.report(place.at(issue.propertyName), `this name ${issue.message}. Rename it.`);
  } else if (keyword !== "if" && keyword !== "propertyNames") {
    problems.report(place, `${issue.message}. See manifest.schema.json.`);
  }
}

/** The content of one manifest file, or undefined when its problems have been reported. */
export function parseManifest(text: string, file: Place, problems: Problems): ManifestFile | undefined {
  if (!checkSyntax(text, file, problems)) return undefined;
  const content: unknown = JSON.parse(text);
  const { validate } = manifestFormat();
  if (validate(content)) return content as ManifestFile;
  for (const issue of validate.errors ?? []) reportIssue(issue, file, problems);
  return undefined;
}

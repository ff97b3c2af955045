import type { ErrorEntry, Failure, JsonObject } from "./description.js";

/** What an error may say beside its code. */
export interface ErrorFields {
  message?: string;
  suggestion?: string;
  field?: string;
  providedValue?: unknown;
  validValues?: readonly unknown[];
  currentState?: unknown;
  validTransitions?: readonly string[];
  correlationId?: string;
  details?: JsonObject;
}

export interface ErrorBody<Code extends string = string> extends ErrorFields {
  code: Code;
  message: string;
}

// A server's bundle and a client's copy of the runtime each have their own class, so `instanceof` would not do.
const brand = Symbol.for("toolwright.ToolError");

/** A declared error: thrown by handlers, and by the typed client when a call fails. */
export class ToolError<Code extends string = string> extends Error {
  override readonly name = "ToolError";
  readonly [brand] = true;
  readonly code: Code;
  readonly suggestion: string | undefined;

  constructor(readonly body: ErrorBody<Code>) {
    super(body.message);
    this.code = body.code;
    this.suggestion = body.suggestion;
  }
}

export function isToolError<Code extends string>(error: unknown, code?: Code): error is ToolError<Code> {
  return error instanceof Error && brand in error && (code === undefined || (error as ToolError).code === code);
}

/** One of the runtime's own failures, before it has been given the server's code for it. */
export class CallFailure extends Error {
  constructor(
    readonly failure: Failure,
    readonly fields: ErrorFields & { message: string },
  ) {
    super(fields.message);
  }
}

/** A command cannot start as it was given. The program prints the message and exits with 2. */
export class UsageError extends Error {}

const placeholder = /\{(\w+)\}/g;
const longestEcho = 200;

/** Shortens a caller's text before an error repeats it. */
export function echo(text: string): string {
  return text.length <= longestEcho ? text : `${text.slice(0, longestEcho).replace(/[\ud800-\udbff]$/, "")}…`;
}

function fill(template: string, values: JsonObject): string {
  return template.replace(placeholder, (_match, name: string, offset: number) => {
    const text = echo(String(values[name]));
    // Between quotes the value is part of a suggested call, which must stay well formed.
    return template[offset - 1] === '"' ? JSON.stringify(text).slice(1, -1) : text;
  });
}

/** Makes the constructor of one declared error. `Values` are the placeholders of its templates. */
export function errorConstructor<Code extends string, Values extends object>(
  code: Code,
  entry: ErrorEntry,
): (init: Values & ErrorFields) => ToolError<Code> {
  return (init) => {
    const { field, providedValue, validValues, currentState, validTransitions, details } = init;
    const values = init as JsonObject;
    return new ToolError({
      code,
      message: init.message ?? fill(entry.message ?? code, values),
      suggestion: init.suggestion ?? (entry.suggestion && fill(entry.suggestion, values)),
      ...{ field, providedValue, validValues, currentState, validTransitions, details },
    });
  };
}

/** The error as it goes on the wire: no empty members, and each field also under its other names. */
export function wireError(body: ErrorBody, entry: ErrorEntry | undefined): JsonObject {
  const wire: JsonObject = {};
  for (const [name, value] of Object.entries(body)) {
    if (value === undefined) continue;
    for (const alias of [name, ...(entry?.fieldAliases?.[name] ?? [])]) wire[alias] = value;
  }
  return wire;
}

import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect } from "vitest";

const ajv = new Ajv2020({ strict: false, validateFormats: false });

/** Holds a server's replies to its static manifest: the output schema, or an error code that the operation declares. */
export function contractOf(server) {
  const manifest = JSON.parse(readFileSync(`generated/${server}/manifest.json`, "utf8"));
  const validators = new Map();
  const expectValid = (schema, value, label) => {
    if (!validators.has(schema)) validators.set(schema, ajv.compile({ ...schema, $defs: manifest.$defs }));
    const validate = validators.get(schema);
    expect(validate(value) || ajv.errorsText(validate.errors, { dataVar: label })).toBe(true);
  };
  const check = (tool, input, body) => {
    const operation = manifest.operations.find(
      (each) => each.tool === tool && (each.action === undefined || each.action === input?.action),
    );
    const { success, data, error, ...members } = body;
    if (manifest.envelope) expectValid(manifest.envelope, members, "envelope");
    if (success === false) {
      expect(operation?.errors ?? Object.keys(manifest.errors), error.message).toContain(error.code);
      expect(error.correlationId, "an internal error").toBeUndefined();
      expect(error.suggestion, error.message).toBeTruthy();
    } else {
      expectValid(operation.outputSchema, manifest.envelope ? data : body, operation.id);
    }
    return body;
  };
  const checked = (transport) => ({
    close: () => transport.close(),
    async call(tool, input, options) {
      const reply = await transport.call(tool, input, options);
      check(tool, input, reply.body);
      return reply;
    },
  });
  return { manifest, check, checked };
}

/** The calls that a text spells out as `tool(name="value")`. */
export function callsIn(text) {
  return [...text.matchAll(/\b([a-z]+_\w+)\(((?:"(?:[^"\\]|\\.)*"|[^")])*)\)/g)].map(([, tool, fields]) => ({
    tool,
    input: JSON.parse(
      `{${fields.replace(/"(?:[^"\\]|\\.)*"|(\w+)=/g, (match, name) => (name ? `"${name}":` : match))}}`,
    ),
  }));
}

/** What a promise rejects with: the body of a declared error. */
export async function failure(promise) {
  const outcome = await promise.then(
    (value) => ({ value }),
    (error) => ({ error }),
  );
  if (outcome.error?.body === undefined)
    throw outcome.error ?? new Error(`It succeeded: ${JSON.stringify(outcome.value)}`);
  return outcome.error.body;
}

/** A clock that the test moves. */
export function testClock(start = "2027-03-01T09:00:00.000Z") {
  let time = Date.parse(start);
  return {
    now: () => time,
    advance: ({ days = 0, hours = 0, ms = 0 }) => {
      time += (days * 24 + hours) * 3_600_000 + ms;
    },
  };
}

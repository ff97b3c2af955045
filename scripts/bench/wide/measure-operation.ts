/** Which calls stand for an operation, and what they cost. */
import type { JsonObject } from "toolwright/runtime";
import { median } from "../measure.js";
import { type Caller, type InterfaceName, interfaceNames } from "./interfaces.js";
import type { Operation, World } from "./world.js";

export type Definitions = Record<string, { enum?: unknown[] }>;

export interface Cost {
  /** The slowest form of the call, on each interface. */
  ms: Partial<Record<InterfaceName, number>>;
  slowestForm: string;
  /** The longest reply to an example, or to a call with no arguments. */
  bytes: number;
}

interface Form {
  label: string;
  input: JsonObject;
  isDefault: boolean;
}

/** Each example. For a read also no arguments, and each value of each switch, choice and known filter. */
function formsOf(operation: Operation, world: World, definitions: Definitions): Form[] {
  const examples = operation.examples.map(({ arguments: { ...input } }) => {
    if (operation.action !== undefined) delete input.action;
    return input;
  });
  const forms = examples.map((input, index) => ({ label: `example ${index + 1}`, input, isDefault: true }));
  if (operation.effect !== "read") return forms;
  const { properties = {}, required = [] } = operation.inputSchema;
  const extra = (label: string, input: JsonObject, isDefault = false): Form => ({ label, input, isDefault });
  const filtered = Object.entries(properties).flatMap(([field, { type, enum: own, $ref = "" }]) => {
    const choices = own ?? definitions[$ref.replace("#/$defs/", "")]?.enum ?? (type === "boolean" ? [true] : []);
    const given = choices.map((value) => extra(`${field}=${value}`, { ...examples[0], [field]: value }));
    const isKnown = field in world.fields && !(field in (examples[0] ?? {}));
    return isKnown ? [...given, extra(field, { ...examples[0], [field]: "" })] : given;
  });
  const isOptional = required.length === 0 && examples.every((input) => Object.keys(input).length > 0);
  return [...forms, ...(isOptional ? [extra("no arguments", {}, true)] : []), ...filtered];
}

async function sample(operation: Operation, form: Form, world: World, call: Caller, rounds: number) {
  const samples = [];
  let bytes = 0;
  for (let round = 0; round < rounds; round++) {
    const input = { ...form.input };
    for (const field of Object.keys(input)) if (field in world.fields) input[field] = await world.fields[field]?.();
    Object.assign(input, await world.prepare[operation.id]?.(input));
    const started = performance.now();
    const reply = await call(operation, input);
    samples.push(performance.now() - started);
    bytes = Math.max(bytes, Buffer.byteLength(reply.trim()));
  }
  return { ms: median(samples), bytes };
}

/** Every form is timed on the first interface, and the slowest on the others. Throws if an example fails. */
export async function measureOperation(
  operation: Operation,
  world: World,
  callers: Partial<Record<InterfaceName, Caller>>,
  definitions: Definitions,
  rounds: number,
): Promise<Cost> {
  const offered = interfaceNames.filter((name) => callers[name] && (operation.surfaces?.includes(name) ?? true));
  const [first, ...others] = offered as [InterfaceName, ...InterfaceName[]];
  const on = (name: InterfaceName, form: Form) =>
    sample(operation, form, world, callers[name] as Caller, name === "cli" ? 1 : rounds);
  await world.before?.(operation);
  const timings = [];
  for (const form of formsOf(operation, world, definitions)) {
    // A made-up combination of fields may be one that the operation refuses.
    const timing = await on(first, form).catch((error) =>
      form.label.startsWith("example") ? Promise.reject(error) : undefined,
    );
    if (timing) timings.push({ ...timing, form });
  }
  const slowest = timings.reduce((worst, each) => (each.ms > worst.ms ? each : worst));
  const ms: Cost["ms"] = { [first]: slowest.ms };
  for (const name of others) ms[name] = (await on(name, slowest.form)).ms;
  const bytes = Math.max(...timings.filter(({ form }) => form.isDefault).map((each) => each.bytes));
  return { ms, slowestForm: slowest.form.label, bytes };
}

import type { Effect, Route, Surface } from "../../src/runtime/description.js";
import { callName, isOn, type OperationModel, type ServerModel } from "../model/model.js";
import { type SchemaChange, SchemaComparison } from "./schemas.js";

export interface Change {
  breaking: boolean;
  server: string;
  kind: "server" | "tool" | "action" | "input" | "output" | "error" | "effect" | "route" | "command";
  /** The operation, error code or option, and for a field its path. */
  subject: string;
  message: string;
}

type Report = (kind: Change["kind"], subject: string, message: string, breaking: boolean) => void;

const effects: Effect[] = ["read", "write", "destructive"];
const surfaces: Surface[] = ["mcp", "cli", "http", "client"];
const differ = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);

/** Reports what only one side has, and returns the pairs. */
function paired<Item>(
  was: Item[],
  now: Item[],
  nameOf: (item: Item) => string,
  report: (name: string, message: string, breaking: boolean) => void,
): [Item, Item][] {
  const [olds, news] = [was, now].map((items) => new Map(items.map((item) => [nameOf(item), item]))) as [
    Map<string, Item>,
    Map<string, Item>,
  ];
  for (const name of olds.keys()) if (!news.has(name)) report(name, "was removed", true);
  for (const name of news.keys()) if (!olds.has(name)) report(name, "was added", false);
  return [...olds].flatMap(([name, old]): [Item, Item][] => (news.has(name) ? [[old, news.get(name) as Item]] : []));
}

function compareRoutes(
  was: Route | undefined,
  now: Route | undefined,
  report: (message: string, breaking: boolean) => void,
): void {
  const text = ({ method, path }: Route): string => `${method} ${path}`;
  if (was === undefined || now === undefined) {
    if (was ?? now) report(`${text((was ?? now) as Route)} was ${was ? "removed" : "added"}`, was !== undefined);
    return;
  }
  const onWire = (route: Route): string => text(route).replace(/\{[^}]*\}/g, "{}");
  if (text(was) !== text(now))
    report(
      `went from ${text(was)} to ${text(now)}`,
      onWire(was) !== onWire(now) || Object.keys(was.fields).every((field) => field in now.fields),
    );
  for (const [field, old] of Object.entries(was.fields)) {
    const current = Object.hasOwn(now.fields, field) ? now.fields[field] : old;
    if (differ(old, current))
      report(`"${field}" went from the ${old.in} as "${old.name}" to the ${current?.in} as "${current?.name}"`, true);
  }
  const { method: _method, path: _path, fields: _fields, ...options } = { ...was, ...now };
  for (const key of Object.keys(options) as (keyof typeof options)[]) {
    const [from, to] = [was[key], now[key]].map(
      (value) => value ?? { status: 200, public: false, maxBytes: 2 ** 24 }[key as string],
    );
    const isWider = (key === "public" || key === "maxBytes") && Number(to) > Number(from);
    if (differ(from, to))
      report(`${key} went from ${JSON.stringify(from) ?? "none"} to ${JSON.stringify(to) ?? "none"}`, !isWider);
  }
}

function compareCommands(
  [earlier, later]: [ServerModel, ServerModel],
  was: OperationModel,
  now: OperationModel,
  report: (message: string, breaking: boolean) => void,
): void {
  const [old, current] = [earlier.commandOf.get(was), later.commandOf.get(now)];
  if (old === undefined || current === undefined) return;
  if (differ(old.words, current.words))
    report(`went from "${old.words.join(" ")}" to "${current.words.join(" ")}"`, true);
  const [from = [], to = []] = [old.entry.positional, current.entry.positional];
  if (differ(from, to))
    report(`positional arguments went from [${from}] to [${to}]`, differ(from, to.slice(0, from.length)));
  for (const { field, flag } of old.entry.flags ?? []) {
    const same = current.entry.flags?.find((each) => each.field === field);
    if (same && ![same.flag, ...(same.aliases ?? [])].includes(flag)) report(`--${flag} is now --${same.flag}`, true);
  }
}

function compareOperations(
  models: [ServerModel, ServerModel],
  was: OperationModel,
  now: OperationModel,
  report: Report,
): void {
  const name = callName(now);
  const kind = now.action === undefined ? "tool" : "action";
  if (was.description !== now.description) report(kind, name, "has a new description", false);
  if (was.id !== now.id && isOn(was, "client"))
    report(kind, name, `its client method went from ${was.id} to ${now.id}`, true);
  for (const surface of surfaces.filter((each) => isOn(was, each) !== isOn(now, each)))
    report(kind, name, `is ${isOn(now, surface) ? "now" : "no longer"} offered through ${surface}`, isOn(was, surface));
  for (const [flag, { selects }] of Object.entries(models[0].options)) {
    const [from = [], to = []] = [was, now].map(({ traits }) =>
      [(selects && traits?.[selects]) || []].flat().map(String),
    );
    paired(from, to, String, (value, _message, lost) =>
      report(kind, name, `is ${lost ? "no longer" : "now"} offered with --${flag} ${value}`, lost),
    );
  }
  if (was.effect !== now.effect)
    report(
      "effect",
      name,
      `went from ${was.effect} to ${now.effect}`,
      effects.indexOf(now.effect) > effects.indexOf(was.effect),
    );
  const [wasRepeatable, isRepeatable] = [was, now].map(({ source }) => source.idempotent === true);
  if (wasRepeatable !== isRepeatable)
    report(
      "effect",
      name,
      `is ${isRepeatable ? "now" : "no longer"} idempotent`,
      !isRepeatable && now.effect !== "read",
    );
  const [oldCodes = [], codes = []] = [was, now].map(({ errors, commonErrors }) => [...errors, ...commonErrors]);
  paired(oldCodes, codes, String, (code, _message, lost) => {
    // A change to what all operations share is reported once, for the code.
    if ((lost ? was : now).errors.includes(code))
      report("error", name, `${lost ? "no longer gives" : "can now give"} ${code}`, lost);
  });
  compareRoutes(was.route, now.route, (message, breaking) => report("route", name, message, breaking));
  compareCommands(models, was, now, (message, breaking) => report("command", name, message, breaking));
}

function compareServer(earlier: ServerModel, later: ServerModel, report: Report): void {
  const [inputs, outputs] = (["input", "output"] as const).map(
    (direction) => new SchemaComparison(earlier.definitions, later.definitions, direction),
  ) as [SchemaComparison, SchemaComparison];
  const fields = (kind: "input" | "output", name: string, changes: SchemaChange[]): void => {
    for (const { path, message, breaking } of changes)
      report(kind, `${name} ${path.slice(1)}`.trim(), message, breaking);
  };
  if (earlier.envelope && later.envelope)
    fields("output", "the envelope", outputs.compare(earlier.envelope, later.envelope));
  else if (earlier.envelope ?? later.envelope)
    report("output", "the envelope", later.envelope ? "was added" : "was removed", true);

  for (const [was, now] of paired(
    earlier.tools,
    later.tools,
    ({ name }) => name,
    (...found) => report("tool", ...found),
  )) {
    for (const [old, current] of paired(was.operations, now.operations, callName, (...found) =>
      report("action", ...found),
    )) {
      compareOperations([earlier, later], old, current, report);
      fields("input", callName(current), inputs.compare(old.input, current.input));
      fields("output", callName(current), outputs.compare(old.output, current.output));
    }
  }
  for (const [was, now] of paired(
    earlier.errors,
    later.errors,
    ({ code }) => code,
    (...found) => report("error", ...found),
  ))
    for (const key of ["status", "exit"] as const)
      if (was[key] !== now[key]) report("error", now.code, `its ${key} went from ${was[key]} to ${now[key]}`, true);
  for (const [failure, code] of Object.entries(earlier.failures)) {
    const current = later.failures[failure as keyof typeof later.failures];
    if (code !== current) report("error", code, `is now ${current} for the failure ${failure}`, true);
  }
  const optionsOf = ({ options }: ServerModel): string[] =>
    Object.entries(options).flatMap(([flag, { choices = [] }]) => [
      `serve --${flag}`,
      ...choices.map((choice) => `serve --${flag} ${choice}`),
    ]);
  paired(optionsOf(earlier), optionsOf(later), String, (...found) => report("command", ...found));
}

/** Every change that callers can notice, the breaking ones first. */
export function compareServers(earlier: ServerModel[], later: ServerModel[]): Change[] {
  const changes: Change[] = [];
  const reportFor =
    (server: string): Report =>
    (kind, subject, message, breaking) =>
      changes.push({ breaking, server, kind, subject, message });
  for (const [was, now] of paired(
    earlier,
    later,
    ({ name }) => name,
    (name, ...rest) => reportFor(name)("server", name, ...rest),
  ))
    compareServer(was, now, reportFor(now.name));
  return changes.sort((a, b) => Number(b.breaking) - Number(a.breaking));
}

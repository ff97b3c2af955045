import type { JsonType } from "../../src/runtime/description.js";
import { type Definitions, type Schema, standalone } from "../schema/schema.js";
import { type Shape, shapeOf } from "../schema/shape.js";
import { type Form, formsOf, isLowerBound, schemaOf } from "./forms.js";

export interface SchemaChange {
  /** Such as `.owner.tags[]`. */
  path: string;
  message: string;
  breaking: boolean;
}

/** An input breaks callers when it takes less. An output breaks them when it may hold more, or lacks a field. */
export type Direction = "input" | "output";

const without = <Item>(items: Item[], others: Item[]): Item[] =>
  [...new Set(items)].filter((item) => !others.includes(item));
const listed = (items: string[]): string =>
  items.slice(0, 8).join(", ").slice(0, 300) + (items.length > 8 ? ", …" : "");
const under = (step: string, changes: SchemaChange[]): SchemaChange[] =>
  changes.map((each) => ({ ...each, path: step + each.path }));
const kindOf = ({ type }: Form): JsonType => (type === "integer" ? "number" : type);

/** Compares the schemas of two versions of a server. */
export class SchemaComparison {
  private readonly known = new Map<string, SchemaChange[]>();
  private readonly open = new Set<string>();
  private cycles = 0;

  constructor(
    private readonly earlier: Definitions,
    private readonly later: Definitions,
    private readonly direction: Direction,
  ) {}

  compare(was: Schema, now: Schema): SchemaChange[] {
    const key = JSON.stringify([was, now]);
    const known = this.known.get(key);
    if (known) return known;
    // A type that holds itself is reported where it first stands.
    if (this.open.has(key)) {
      this.cycles++;
      return [];
    }
    const whole = (schema: Schema, definitions: Definitions): string =>
      JSON.stringify(standalone({ allOf: [schema] }, definitions, (keyword) => keyword === "description"));
    const cycles = this.cycles;
    this.open.add(key);
    const changes =
      whole(was, this.earlier) === whole(now, this.later)
        ? []
        : this.compareUnions(formsOf(was, this.earlier), formsOf(now, this.later));
    this.open.delete(key);
    // A clean result inside a cycle may only mean that the change is reported further out.
    if (changes.length > 0 || cycles === this.cycles) this.known.set(key, changes);
    return changes;
  }

  private narrower(message: string): SchemaChange {
    return { path: "", message, breaking: this.direction === "input" };
  }

  private wider(message: string): SchemaChange {
    return { path: "", message, breaking: this.direction === "output" };
  }

  private compareUnions(was: Form[], now: Form[]): SchemaChange[] {
    const [kindsWere, kinds] = [was.map(kindOf), now.map(kindOf)];
    const [lost, gained] = [without(kindsWere, kinds), without(kinds, kindsWere)];
    const changes = [
      ...(lost.length > 0 ? [this.narrower(`can no longer be ${listed(lost)}`)] : []),
      ...(gained.length > 0 ? [this.wider(`can now be ${listed(gained)}`)] : []),
    ];
    for (const kind of without(kinds, gained)) {
      const [olds, news] = [was, now].map((forms) => joinValues(forms.filter((form) => kindOf(form) === kind))) as [
        Form[],
        Form[],
      ];
      if (olds.length + news.length === 2) changes.push(...this.compareForms(olds[0] as Form, news[0] as Form));
      else changes.push(...this.compareAlternatives(olds, news));
    }
    return changes;
  }

  /** Each form that callers rely on needs a counterpart. The nearest one says what changed. */
  private compareAlternatives(olds: Form[], news: Form[]): SchemaChange[] {
    const table = olds.map((old) => news.map((form) => this.compareForms(old, form)));
    const columns = news.map((_form, index) => table.map((row) => row[index] as SchemaChange[]));
    const cost = (changes: SchemaChange[]): number =>
      changes.length + 1000 * changes.filter(({ breaking }) => breaking).length;
    const [relied, others] = this.direction === "input" ? [table, columns] : [columns, table];
    const nearest = relied.map((pairs) => pairs.reduce((best, pair) => (cost(pair) < cost(best) ? pair : best)));
    const unmatched = others.filter(
      (pairs) => !pairs.some((pair) => pair.length === 0 || nearest.includes(pair)),
    ).length;
    const message = this.direction === "input" ? "can take a new form" : "no longer takes one of its forms";
    const changes = [...nearest.flat(), ...(unmatched > 0 ? [{ path: "", message, breaking: false }] : [])];
    return [...new Map(changes.map((change) => [JSON.stringify(change), change])).values()];
  }

  private compareForms(was: Form, now: Form): SchemaChange[] {
    const changes: SchemaChange[] = [];
    if (was.values && now.values) {
      const [lost, gained] = [without(was.values, now.values), without(now.values, was.values)];
      if (lost.length > 0) changes.push(this.narrower(`can no longer be ${listed(lost)}`));
      if (gained.length > 0) changes.push(this.wider(`can now be ${listed(gained)}`));
    } else if (now.values) changes.push(this.narrower(`is now only ${listed(now.values)}`));
    else if (was.values) changes.push(this.wider(`is no longer only ${listed(was.values)}`));
    if (was.type !== now.type)
      changes.push(now.type === "integer" ? this.narrower("must now be whole") : this.wider("can now have a fraction"));
    for (const keyword of Object.keys({ ...was.bounds, ...now.bounds })) {
      const none = /^min[A-Z]/.test(keyword) ? 0 : isLowerBound(keyword) ? -Infinity : Infinity;
      const [from = none, to = none] = [was.bounds[keyword], now.bounds[keyword]];
      const message = `${keyword} went from ${was.bounds[keyword] ?? "none"} to ${now.bounds[keyword] ?? "none"}`;
      if (from !== to) changes.push(to > from === isLowerBound(keyword) ? this.narrower(message) : this.wider(message));
    }
    for (const rule of without(now.rules, was.rules)) changes.push(this.narrower(`has the new rule ${listed([rule])}`));
    for (const rule of without(was.rules, now.rules)) changes.push(this.wider(`lost the rule ${listed([rule])}`));
    if (now.type === "array") changes.push(...under("[]", this.compare(was.rest, now.rest)));
    if (now.type === "object") changes.push(...this.compareObjects(was, now));
    return changes;
  }

  private compareObjects(was: Form, now: Form): SchemaChange[] {
    const isInput = this.direction === "input";
    const shape = (form: Form, name: string): Shape =>
      shapeOf(schemaOf(form, name), form === was ? this.earlier : this.later, true, 0);
    const has = (form: Form, name: string): boolean =>
      Object.hasOwn(form.properties, name) && form.properties[name] !== false;
    const successor = (name: string): string | undefined =>
      has(now, name)
        ? name
        : Object.keys(now.properties).find((other) => isInput && shape(now, other).aliases?.includes(name));
    const changes: SchemaChange[] = [];
    const add = (name: string, ...found: SchemaChange[]): number => changes.push(...under(`.${name}`, found));
    const change = (message: string, breaking: boolean): SchemaChange => ({ path: "", message, breaking });
    const matched = new Set<string>();
    for (const name of Object.keys(was.properties).filter((each) => has(was, each))) {
      const newName = successor(name);
      if (newName === undefined) {
        add(name, change("was removed", true));
        continue;
      }
      matched.add(newName);
      if (newName !== name) add(name, change(`is now "${newName}", and still accepted under its old name`, false));
      const [wasRequired, isRequired] = [was.required.includes(name), now.required.includes(newName)];
      if (wasRequired !== isRequired)
        add(name, isRequired ? this.narrower("is now required") : this.wider("is now optional"));
      add(name, ...this.compare(schemaOf(was, name), schemaOf(now, newName)));
      if (!isInput) continue;
      const [old, current] = [shape(was, name), shape(now, newName)];
      const [from, to] = [old.default, current.default].map((value) => JSON.stringify(value) ?? "none");
      if (from !== to) add(name, change(`default went from ${from} to ${to}`, old.default !== undefined));
      for (const alias of without(old.aliases ?? [], [newName, ...(current.aliases ?? [])]))
        add(name, change(`is no longer accepted as "${alias}"`, true));
      for (const alias of without(current.aliases ?? [], [name, ...(old.aliases ?? [])]))
        add(name, change(`is also accepted as "${alias}"`, false));
    }
    for (const name of Object.keys(now.properties).filter((each) => has(now, each) && !matched.has(each))) {
      const isRequired = isInput && now.required.includes(name) && !was.required.includes(name);
      add(name, change(isRequired ? "was added, and is required" : "was added", isRequired));
    }
    const undeclared = (form: Form): string[] => form.required.filter((name) => !has(was, name) && !has(now, name));
    for (const name of without(undeclared(now), was.required)) add(name, this.narrower("is now required"));
    for (const name of without(undeclared(was), now.required)) add(name, this.wider("is now optional"));
    if ((was.rest === false) === (now.rest === false)) changes.push(...under(".*", this.compare(was.rest, now.rest)));
    else
      changes.push(
        now.rest === false ? change("no longer has other fields", true) : change("can now have other fields", false),
      );
    return changes;
  }
}

/** `anyOf` of constants says the same as an `enum`. */
function joinValues(forms: Form[]): Form[] {
  const [first] = forms;
  const isPlain = ({ values, rules, bounds }: Form): boolean =>
    values !== undefined && rules.length + Object.keys(bounds).length === 0;
  return first && forms.every(isPlain)
    ? [{ ...first, type: kindOf(first), values: forms.flatMap(({ values = [] }) => values) }]
    : forms;
}

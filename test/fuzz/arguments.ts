/** Arguments from an operation's schema: mostly valid, so that calls get deep, and sometimes not. */
import { join } from "node:path";
import { fillers, fractions, keys, numbers, texts, times, words } from "./awkward.js";

/** These name files or databases, so they only ever get a path inside the campaign's folder. */
const pathFields = /^(projectRoot|project_root|file_path|game_root|instances|database|file|ref|localDbPath)$/;
/** These say how long a call may take. */
const waitFields = /^(wait_seconds|timeout_seconds|maxWaitSeconds|pollIntervalSeconds)$/;
const timeFields = /(At|_at|For|[dD]ate|[tT]ime|[sS]ince|[uU]ntil|timestamp|duration)$/;
const idFields = /(id|ids|guid|guids|slug|key|token|cursor|code|address|username|version|revision|supersedes|By)$/i;
const remembered = 12;

const kindOf = (name) => name.toLowerCase().replaceAll("_", "").replace(/s$/, "");

export class ArgumentMaker {
  /** What replies have held, by the name of the member. */
  private readonly seen = new Map();
  private oddness = 0;

  constructor(
    private readonly dice,
    private readonly definitions,
    private readonly paths: { folder: string; usual: Record<string, string[]> },
  ) {}

  /** Keeps the ids, cursors and names of a reply for later calls. `owner` is what a bare `id` is the id of. */
  learn(value, owner, name = owner) {
    if (Array.isArray(value)) for (const item of value.slice(0, 10)) this.learn(item, owner, name);
    else if (value !== null && typeof value === "object") {
      const kind = /^(data|result|items|results|operation)$/.test(name) ? owner : name;
      for (const [key, member] of Object.entries(value)) this.learn(member, kind, key);
    } else if (Number.isInteger(value) || (typeof value === "string" && value.length < 300)) {
      const own = /^(id|guid|slug|name)$/.test(name) ? [kindOf(owner) + name] : [];
      const general = /cursor$/i.test(name) ? ["cursor"] : /id$/i.test(name) ? ["anyid"] : [];
      for (const kind of [kindOf(name), ...own, ...general])
        this.seen.set(kind, [...new Set([value, ...(this.seen.get(kind) ?? [])])].slice(0, remembered));
    }
  }

  /** An example of the manifest with a few fields changed, or arguments from the schema alone. */
  argumentsFor({ inputSchema, examples, action }) {
    const { dice } = this;
    this.oddness = dice.pick([0, 0.1, 0.3, 0.7]);
    const made = this.value(inputSchema, "", 0);
    const example = Object.entries(dice.chance(0.4) ? (dice.pick(examples)?.arguments ?? {}) : {}).filter(
      ([name]) => !pathFields.test(name) && !waitFields.test(name) && !idFields.test(name),
    );
    const kept = Object.entries(made).filter(
      ([name]) => example.length === 0 || idFields.test(name) || dice.chance(0.4),
    );
    const input = Object.fromEntries([...example, ...kept]);
    const names = Object.keys(inputSchema.properties ?? {});
    for (const name of names.filter((each) => waitFields.test(each)))
      input[name] = name === "timeout_seconds" ? 0.2 : Math.max(inputSchema.properties[name].minimum ?? 0, 0.2);
    const spoilt = dice.pick([...names, "unknown"]);
    if (dice.chance(0.1) && !pathFields.test(spoilt) && !waitFields.test(spoilt)) input[spoilt] = this.anything(0);
    return action === undefined ? input : { ...input, action };
  }

  text(longest = 200_000) {
    const { dice } = this;
    // A database's index has a limit that a text which compresses well would not reach.
    if (dice.chance(this.oddness / 20))
      return Array.from({ length: Math.min(longest, 4000) }, () =>
        String.fromCharCode(0x4e00 + dice.below(20_000)),
      ).join("");
    const plain = () => [dice.pick(words), ...dice.several(3, () => dice.pick(words))].join(" ");
    if (!dice.chance(this.oddness)) return plain();
    if (dice.chance(0.12))
      return (
        dice
          .pick(fillers)
          .repeat(longest)
          .slice(0, longest - 1) + dice.pick(["x", " ", "!"])
      );
    return dice.chance(0.5) ? dice.pick(texts) : plain() + dice.pick(texts) + dice.pick(["", " ", dice.pick(texts)]);
  }

  /** A copy with one member, at any depth, dropped or replaced: often by another value of its type. */
  mutated(value) {
    const { dice } = this;
    this.oddness = 1;
    const names = value !== null && typeof value === "object" ? Object.keys(value) : [];
    const name = dice.pick(names.filter((each) => !pathFields.test(each) && !waitFields.test(each)));
    if (name === undefined) {
      if (typeof value === "number" && dice.chance(0.7)) return dice.pick([...numbers, ...fractions]);
      if (typeof value !== "string" || dice.chance(0.3)) return this.anything(0);
      return dice.chance(0.3) ? dice.pick(times) : this.text(dice.pick([60, 300, 4000]));
    }
    const changed = dice.chance(0.1) ? undefined : dice.chance(0.1) ? this.anything(0) : this.mutated(value[name]);
    return Array.isArray(value) ? value.with(Number(name), changed) : { ...value, [name]: changed };
  }

  private value(given, name, depth) {
    const { dice } = this;
    const { $ref, ...own } = given;
    if ($ref) return this.value({ ...this.definitions[$ref.split("/").pop()], ...own }, name, depth);
    const { anyOf, oneOf = anyOf, ...schema } = own;
    if (oneOf) {
      const choice = dice.pick(oneOf);
      return this.value({ ...schema, ...choice, properties: schema.properties ?? choice.properties }, name, depth);
    }
    if ("const" in schema) return schema.const;
    if (schema.enum) return dice.pick(schema.enum);
    const type = dice.pick([schema.type ?? (schema.properties && "object")].flat());
    if (type === "object") return this.object(schema, name, depth);
    if (type === "array") {
      const isLong = depth < 2 && dice.chance(this.oddness / 8);
      const length = Math.min(schema.maxItems ?? 300, isLong ? 300 : (schema.minItems ?? 0) + dice.below(3));
      const item = () => this.value(schema.items ?? {}, name, depth + (isLong ? 3 : 1));
      return Array.from({ length }, item);
    }
    if (pathFields.test(name)) return this.path(name);
    if (type === "string") return this.string(schema, name, depth);
    if (type === "integer" || type === "number") return this.number(schema, name, type);
    if (type === "boolean") return dice.chance(/dry/.test(name) ? 0.2 : 0.6);
    return type === "null" ? null : this.anything(depth);
  }

  private object({ properties = {}, required = [], additionalProperties = true }, name, depth) {
    const { dice } = this;
    const odds = dice.pick([0.1, 0.3, 0.6]);
    const members = Object.entries(properties)
      .filter(([key]) => required.includes(key) || dice.chance(odds))
      .map(([key, schema]) => [key, this.value(schema, key, depth + 1)]);
    const extra = () => [
      dice.pick([...keys, ...words]),
      this.value(additionalProperties === true ? {} : additionalProperties, name, depth + 1),
    ];
    return Object.fromEntries([...members, ...(additionalProperties ? dice.several(2, extra) : [])]);
  }

  private known(name, type) {
    const { dice, seen } = this;
    const isId = idFields.test(name);
    if (!dice.chance(isId ? 0.9 - this.oddness / 3 : 0.15)) return undefined;
    const wanted = kindOf(name);
    const near = [...seen.keys()].filter((kind) => kind.length > 2 && (kind.endsWith(wanted) || wanted.endsWith(kind)));
    const kinds = seen.has(wanted) && dice.chance(0.7) ? [wanted] : near.length > 0 ? near : isId ? ["anyid"] : [];
    return dice.pick((seen.get(dice.pick(kinds)) ?? []).filter((value) => typeof value === type));
  }

  private string({ pattern, maxLength }, name, depth) {
    const { dice } = this;
    const known = this.known(name, "string");
    if (known !== undefined) return dice.chance(this.oddness / 5) ? known.slice(0, -1) + dice.pick(texts) : known;
    const candidate = (attempt) => {
      if ((timeFields.test(name) && dice.chance(0.9)) || attempt % 4 === 3) return dice.pick(times);
      if (attempt % 4 === 2) return String(dice.pick(numbers));
      if (attempt % 4 === 1) return dice.pick(words) + dice.pick(["", dice.below(9), "@example.test"]);
      return this.text(Math.min(maxLength ?? 200_000, depth > 2 ? 300 : 200_000));
    };
    for (let attempt = 0; ; attempt++) {
      const text = candidate(attempt);
      if (attempt > 40 || new RegExp(pattern ?? "", "u").test(text)) return text;
    }
  }

  private number({ minimum = -Infinity, maximum = Infinity }, name, type) {
    const { dice } = this;
    const odd = [minimum, maximum, ...numbers, ...(type === "number" ? fractions : [])];
    const choices = dice.chance(this.oddness) ? odd : [1, 1, 2, 3, 5, 20, minimum];
    const fitting = choices.filter((each) => Number.isFinite(each) && each >= minimum && each <= maximum);
    return this.known(name, "number") ?? dice.pick(fitting) ?? 0;
  }

  private path(name) {
    const { dice, paths } = this;
    const usual = dice.pick(paths.usual[name] ?? []);
    if (usual !== undefined && !dice.chance(this.oddness)) return usual;
    return join(dice.pick([paths.folder, usual ?? paths.folder]), `odd${this.text(dice.pick([300, 5000]))}`);
  }

  private anything(depth) {
    const { dice } = this;
    const nested = (levels) => (levels === 0 ? 1 : dice.chance(0.5) ? [nested(levels - 1)] : { a: nested(levels - 1) });
    const scalars = [() => this.text(300), () => dice.pick([...numbers, ...fractions]), () => dice.pick([null, true])];
    const containers = [
      () => dice.several(3, () => this.anything(depth + 1)),
      () => this.object({}, "", depth + 1),
      () => nested(dice.pick([5, 55, 70])),
    ];
    return dice.pick(depth > 3 ? scalars : [...scalars, ...containers])();
  }
}

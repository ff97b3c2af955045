import { isDeepStrictEqual } from "node:util";
import { isJsonObject, parseJson } from "toolwright/runtime";
import { readText } from "./changes.js";
import { type Format, type KeyPath, valueAt } from "./formats/format.js";
import { json } from "./formats/json.js";
import { toml } from "./formats/toml.js";
import { Refusal } from "./refusal.js";

const byteOrderMark = "\ufeff";

/** All of `value` but what lies at `path`, and but what is empty without that. */
function apartFrom(value: unknown, [key, ...below]: KeyPath): unknown {
  if (key === undefined || typeof value !== "object" || value === null) return undefined;
  const members = Object.entries(value)
    .map(([name, each]) => [name, name === String(key) ? apartFrom(each, below) : each])
    .filter(([, each]) => each !== undefined);
  if (members.length === 0) return undefined;
  return Array.isArray(value) ? members.map(([, each]) => each) : Object.fromEntries(members);
}

/** A client's configuration in memory. Each edit is parsed again, to see that it did what was meant and no more. */
export class ConfigFile {
  private readonly format: Format;
  private readonly mark: string;
  private body: string;
  private value: unknown;

  /** `before` is undefined if there is no such file. */
  constructor(
    readonly path: string,
    readonly before: string | undefined,
  ) {
    this.format = path.endsWith(".toml") ? toml : json;
    this.mark = before?.startsWith(byteOrderMark) ? byteOrderMark : "";
    this.body = before?.slice(this.mark.length) ?? "";
    this.value = this.refusing(() => this.format.read(this.body));
    this.objectAt([]);
  }

  static open(path: string): ConfigFile {
    return new ConfigFile(path, readText(path));
  }

  get text(): string {
    return this.mark + this.body;
  }

  get isEmpty(): boolean {
    return this.body === "";
  }

  /** Whether a reader of plain JSON would fail on it. */
  get hasCommentsOrTrailingCommas(): boolean {
    return this.format === json && parseJson(this.body) === undefined;
  }

  get(path: KeyPath): unknown {
    return valueAt(this.value, path);
  }

  /** What is absent counts as empty. */
  objectAt(path: KeyPath): Record<string, unknown> {
    const found = this.get(path);
    if (found === undefined || isJsonObject(found)) return found ?? {};
    throw this.refusal(`${path.length > 0 ? `"${path.join(".")}"` : "its top level"} is not an object`);
  }

  set(path: KeyPath, value: unknown): void {
    if (isDeepStrictEqual(this.get(path), value)) return;
    this.edit(
      () => this.format.set(this.body, path, value),
      (now) =>
        isDeepStrictEqual(valueAt(now, path), value) &&
        isDeepStrictEqual(apartFrom(now, path), apartFrom(this.value, path)),
    );
  }

  remove(path: KeyPath): void {
    const rest = apartFrom(this.value, path);
    this.edit(
      () => this.format.remove(this.body, path),
      // What has become empty may stay, for its comments.
      (now) => isDeepStrictEqual(now, rest) || isDeepStrictEqual(apartFrom(now, path), rest),
    );
  }

  private edit(change: () => string, isRight: (value: unknown) => boolean): void {
    const body = this.refusing(change);
    const value = this.refusing(() => this.format.read(body));
    if (!isRight(value)) throw this.refusal("it is laid out in a way that cannot be edited safely");
    [this.body, this.value] = [body, value];
  }

  private refusing<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (error instanceof RangeError) throw this.refusal("it is nested too deeply");
      throw error instanceof SyntaxError ? this.refusal(error.message) : error;
    }
  }

  private refusal(cause: string): Refusal {
    return new Refusal(
      `${this.path} is not a usable ${this.format.name} configuration: ${cause}.`,
      "Correct the file, or move it away.",
    );
  }
}

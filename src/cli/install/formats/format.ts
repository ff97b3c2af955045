export type KeyPath = (string | number)[];

/** Edits that touch only the characters of one value. `read` throws a SyntaxError that quotes nothing of the text. */
export interface Format {
  name: string;
  read(text: string): unknown;
  /** Makes what is missing on the way. An index past the end of a list appends. */
  set(text: string, path: KeyPath, value: unknown): string;
  /** Also takes what this leaves empty, unless it holds a comment. */
  remove(text: string, path: KeyPath): string;
}

export const splice = (text: string, from: number, to: number, inserted = ""): string =>
  text.slice(0, from) + inserted + text.slice(to);

export const lineEndOf = (text: string): string => /\r\n|\n|\r/.exec(text)?.[0] ?? "\n";

/** Where the white space before `offset` starts. */
export function spaceBefore(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && " \t\r\n".includes(text.charAt(start - 1))) start--;
  return start;
}

export function endOfLine(text: string, offset: number): number {
  const length = text.slice(offset).search(/[\r\n]/);
  return length < 0 ? text.length : offset + length;
}

export function valueAt(value: unknown, path: KeyPath): unknown {
  return path.reduce<unknown>(
    (holder, key) =>
      typeof holder === "object" && holder !== null && Object.hasOwn(holder, key)
        ? Reflect.get(holder, key)
        : undefined,
    value,
  );
}

/** The parsers' objects have other prototypes, and TOML has dates and long integers. */
export const asJson = (value: unknown): unknown =>
  JSON.parse(JSON.stringify(value, (_key, each) => (typeof each === "bigint" ? String(each) : each)));

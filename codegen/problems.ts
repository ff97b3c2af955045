import { distance } from "fastest-levenshtein";

/** A place in a manifest: its file, relative to the project, and a JSON pointer into it. */
export class Place {
  constructor(
    readonly file: string,
    readonly pointer = "",
  ) {}

  at(...keys: (string | number)[]): Place {
    const escaped = keys.map((key) => `/${String(key).replaceAll("~", "~0").replaceAll("/", "~1")}`);
    return new Place(this.file, this.pointer + escaped.join(""));
  }

  toString(): string {
    return this.pointer === "" ? this.file : `${this.file}#${this.pointer}`;
  }
}

export function pointerKeys(pointer: string): string[] {
  return pointer
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}

/** Stops generation or a build for reasons that the author can mend. Each line has a place and a remedy. */
export class AuthorError extends Error {
  override readonly name = "AuthorError";
}

/** Gathers what is wrong, so that one run shows every problem of a step. */
export class Problems {
  private readonly lines = new Set<string>();

  report(place: Place, message: string): void {
    this.lines.add(`${place}: ${message}`);
  }

  throwIfAny(): void {
    if (this.lines.size > 0) throw new AuthorError([...this.lines].join("\n"));
  }
}

/** A sentence that names the closest of `known`, or else `otherwise`. */
export function suggest(given: string, known: Iterable<string>, otherwise: string): string {
  const cost = (name: string): number => distance(given.toLowerCase(), name.toLowerCase());
  const [best] = [...known].sort((a, b) => cost(a) - cost(b));
  return best !== undefined && cost(best) <= Math.max(2, given.length / 4) ? `Did you mean "${best}"?` : otherwise;
}

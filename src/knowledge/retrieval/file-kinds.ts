/** People who ask about code mostly want where it is implemented, not where it is tested, shown or described. */
import { extensionOf } from "../parse/languages.js";
import type { Signals } from "./weights.js";

const kinds: [signal: keyof Signals, isOfKind: RegExp, isAskedFor: RegExp][] = [
  [
    "test",
    /(^|\/)([\w.]*[._-]|__)?([Tt]ests?|specs?|testdata|fixtures?|mocks?|e2e)(__)?\/|(^|\/)(test_|conftest)[^/]*$|[._-](test|spec|tests|test-d)\.\w+$|[a-z](Tests?|Spec)\.\w+$/,
    /\b(tests?|tested|specs?|mocks?|fixtures?)\b/i,
  ],
  [
    "aside",
    /(^|\/)_?(examples?|samples?|demos?|bench\w*|vendor|third[_-]?party|legacy|deprecated|compat|locales?|i18n|dist|generated|docs?_src)(\/|\.\w+$)|(^|\/)(changelog|changes|history|license)[^/]*$/i,
    /\b(examples?|samples?|demos?|bench\w*|vendor\w*|legacy|deprecated|compat\w*|locales?|i18n|translat\w+|generated|change ?log|licen[cs]e)\b/i,
  ],
  ["declarations", /\.(d\.[cm]?ts|pyi)$/, /\b(typings?|declarations?|stubs?)\b/i],
];
const proseExtensions = ["md", "mdx", "markdown", "rst", "txt", "adoc", "html"];
const dataExtensions = ["json", "yaml", "yml", "toml", "xml", "csv", "ini", "log", "snap", "stderr"];

export function kindSignals(path: string, query: string): Signals {
  const extension = extensionOf(path);
  const signals: Signals = {
    prose: Number(
      proseExtensions.includes(extension) && !/\b(docs?|documentation|readme|guide|tutorial|why)\b/i.test(query),
    ),
    data: Number(
      dataExtensions.includes(extension) && !/\b(config\w*|settings?|workflow|manifest|ya?ml|toml)\b/i.test(query),
    ),
  };
  for (const [signal, isOfKind, isAskedFor] of kinds)
    signals[signal] = Number(isOfKind.test(path) && !isAskedFor.test(query));
  return signals;
}

/** The paths under a folder such as `v1/` that has a `v2/` beside it, unless the query names that version. */
export function outdatedPaths(paths: string[], query: string): Set<string> {
  const versioned = paths.flatMap((path) => {
    const [, parent, version] = /^((?:.*\/)?)v(\d+)\//.exec(path) ?? [];
    return parent === undefined ? [] : { path, parent, version: Number(version) };
  });
  const named = [...query.matchAll(/\bv(\d+)\b/gi)].map((match) => Number(match[1]));
  const isOutdated = ({ parent, version }: (typeof versioned)[number]): boolean =>
    !named.includes(version) &&
    versioned.some((other) => other.parent === parent && (other.version > version || named.includes(other.version)));
  return new Set(versioned.filter(isOutdated).map(({ path }) => path));
}

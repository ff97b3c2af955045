/** Which file an import means. It is decided when asked, so a file added later is found without a new index. */
import { posix } from "node:path";
import { extensionOf, languageOf } from "../parse/languages.js";

const sourceExtension = /\.(d\.ts|[cm]?[jt]sx?|pyi?|rb|rs|go|java|cs|php|json|[ch]|cc|[ch]pp|[ch]xx|hh)$/;

/** A path without its extension. A file that stands for its folder has the folder's. */
export function modulePath(path: string): string {
  const bare = path.replace(sourceExtension, "");
  return path.endsWith(".go") ? posix.dirname(path) : bare.replace(/(^|\/)(index|__init__|mod)$/, "") || ".";
}

/** The module paths that an import may mean, likeliest first. One that starts with `*` may lie under any folder. */
function meanings(from: string, specifier: string): string[] {
  const folder = posix.dirname(from);
  const beside = (path: string): string => modulePath(posix.join(folder, path).replace(/\/$/, ""));
  const extension = extensionOf(from);
  const isScript = /script|tsx/.test(languageOf(from)?.grammar ?? "");
  if (isScript)
    return specifier.startsWith(".")
      ? [beside(specifier)]
      : /^[@~#]\//.test(specifier)
        ? [`*${modulePath(specifier.slice(2))}`]
        : [];
  if (extension === "go")
    return specifier
      .split("/")
      .slice(1)
      .map((_part, at, parts) => parts.slice(at).join("/"));
  if (/^pyi?$/.test(extension) && specifier.startsWith(".")) {
    const dots = /^\.+/.exec(specifier)?.[0].length ?? 1;
    const parent = `${"../".repeat(dots - 1)}./`;
    return [beside(parent + specifier.slice(dots).replaceAll(".", "/")), beside(parent)];
  }
  if (/^(rb|rake|[ch]\w*)$/.test(extension) && extension !== "cs")
    return [beside(specifier), `*${modulePath(specifier)}`];
  if (specifier.includes("/") || specifier.endsWith(".php")) return [beside(specifier)];
  // A dotted name may end in a member of the module, and may start with a package that is no folder.
  const parts = specifier.split(/\.|::|\\/).filter((part) => !["", "crate", "self", "super"].includes(part));
  const paths = [parts, parts.slice(0, -1), parts.slice(1), parts.slice(1, -1)]
    .filter(({ length }, at) => length > (at < 2 ? 0 : Number(extension !== "php")))
    .map((some) => some.join("/"));
  return paths.flatMap((path) => [beside(path), `*${path}`]);
}

/** The last parts of what an import may mean, under which it is indexed. */
export function importKey(from: string, specifier: string): string[] {
  return meanings(from, specifier).map((meaning) => posix.basename(meaning.replace(/^\*/, "")));
}

export const endsInPath = (path: string, end: string): boolean => path === end || path.endsWith(`/${end}`);

/** Whether an import could lead to a module path, whatever other files there are. */
export function mayMean(from: string, specifier: string, module: string): boolean {
  return meanings(from, specifier).some((meaning) =>
    meaning.startsWith("*") ? endsInPath(module, meaning.slice(1)) : meaning === module,
  );
}

/** The paths that the import leads to: one file, or the files of a Go package. */
export function resolveImport(
  from: string,
  specifier: string,
  layout: { filesOf(module: string, anywhere: boolean): string[] },
): string[] {
  const family = (path: string): string | undefined => languageOf(path)?.imports.source;
  for (const meaning of meanings(from, specifier)) {
    const wanted = meaning.replace(/^\*/, "");
    const found = layout
      .filesOf(wanted, meaning !== wanted)
      .filter((path) => path !== from && (family(path) ?? family(from)) === family(from));
    const exact = found.filter((path) => path.endsWith(posix.basename(specifier)));
    if (found.length > 0) return from.endsWith(".go") ? found : (exact.length > 0 ? exact : found).slice(0, 1);
  }
  return [];
}

import { isScalar, isSeq, parseDocument, visit, type YAMLMap } from "yaml";

/** An unquoted `1.0` or `007` in a string's schema is the text as it was written, not a number. */
function keepSpelling(schema: YAMLMap): void {
  if (schema.get("type") !== "string") return;
  for (const keyword of ["enum", "const", "default", "example"]) {
    const node = schema.get(keyword, true);
    for (const item of isSeq(node) ? node.items : [node])
      if (isScalar(item) && ["number", "boolean"].includes(typeof item.value)) item.value = item.source;
  }
}

export function parseYaml(text: string): unknown {
  const document = parseDocument(text.replace(/\r(?!\n)/g, "\n"), { merge: true, uniqueKeys: false });
  if (document.errors[0]) throw document.errors[0];
  visit(document, { Map: (_key, map) => keepSpelling(map) });
  // The library's own bound on aliases refuses ordinary documents; `checkSize` has one on their total size.
  return document.toJS({ maxAliasCount: 1_000_000 });
}

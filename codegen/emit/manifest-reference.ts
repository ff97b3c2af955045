import { Place, Problems } from "../problems.js";
import { renderTemplate } from "../render-template.js";
import type { Files } from "./print.js";

/** As much of JSON Schema as `manifest.schema.json` uses. */
interface Node {
  $ref?: string;
  $defs?: Record<string, Node>;
  description?: string;
  type?: string | string[];
  enum?: string[];
  pattern?: string;
  minimum?: number;
  maximum?: number;
  required?: string[];
  properties?: Record<string, Node>;
  additionalProperties?: Node | boolean;
  propertyNames?: Node;
  items?: Node;
  then?: Node;
  else?: Node;
}

interface Row {
  key: string;
  type: string;
  required: boolean;
  description: string;
}

const code = (values: string[]): string => values.map((value) => `\`${value}\``).join(", ");
const titleOf = (definition: string): string =>
  definition.replace(/^.|[A-Z]/g, (letter, at) => (at === 0 ? letter.toUpperCase() : ` ${letter.toLowerCase()}`));
const link = (definition: string): string =>
  `[${titleOf(definition).toLowerCase()}](#${titleOf(definition).toLowerCase().replaceAll(" ", "-")})`;
const referenced = ({ $ref }: Node): string => $ref?.replace("#/$defs/", "") ?? "";
const valuesOf = ({ additionalProperties }: Node): Node | undefined =>
  typeof additionalProperties === "object" ? additionalProperties : undefined;

/** The page on the manifest format: a section for each definition that has keys, and a row for each key. */
export function emitManifestReference(format: Node): Files {
  const problems = new Problems();
  const { $defs = {} } = format;
  const hasSection = (definition: string): boolean => $defs[definition]?.properties !== undefined;
  const resolved = (node: Node): Node => ({ ...$defs[referenced(node)], ...node, $ref: undefined });

  const typeOf = (given: Node): string => {
    if (hasSection(referenced(given))) return link(referenced(given));
    const node = resolved(given);
    const values = valuesOf(node);
    if (node.then && node.else) return `${typeOf(node.else)}; or ${typeOf(node.then)}`;
    if (node.enum) return code(node.enum);
    if (node.items) return `list of ${typeOf(node.items)}`;
    if (values) return `map to ${typeOf(values)}`;
    const type = [node.type ?? "any"].flat().join(" or ");
    if (node.minimum === undefined) return type;
    return `${type} from ${node.minimum}${node.maximum === undefined ? "" : ` to ${node.maximum}`}`;
  };
  const rowsOf = (parent: Node, place: Place, prefix: string): Row[] =>
    Object.entries(parent.properties ?? {}).flatMap(([key, child]) => {
      const here = place.at("properties", key);
      const { description, pattern, propertyNames = {} } = resolved(child);
      if (!description) problems.report(here, 'has no "description", which the reference and editors show.');
      const names = resolved(propertyNames);
      const notes = [
        description,
        pattern && `It matches \`${pattern}\`.`,
        names.enum && `Its keys: ${code(names.enum)}.`,
        names.pattern && `Its keys match \`${names.pattern}\`.`,
      ];
      const required = parent.required?.includes(key) ?? false;
      return [
        { key: prefix + key, type: typeOf(child), required, description: notes.filter(Boolean).join(" ") },
        ...rowsOf(child, here, `${prefix}${key}.`),
        ...rowsOf(valuesOf(child) ?? {}, here.at("additionalProperties"), `${prefix}${key}.*.`),
      ];
    });
  const section = (title: string, node: Node, place: Place): object => ({
    ...{ title, description: node.description, rows: rowsOf(node, place, "") },
    base: node.$ref && link(referenced(node)),
  });

  const file = new Place("manifests/manifest.schema.json");
  const sections = [
    section("File", format, file),
    ...Object.entries($defs).flatMap(([name, node]) =>
      hasSection(name) ? section(titleOf(name), node, file.at("$defs", name)) : [],
    ),
  ];
  problems.throwIfAny();
  return { "docs/manifest-reference.md": renderTemplate("manifest-reference.md", { sections }) };
}

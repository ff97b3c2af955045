/** The tools of `projects`, rebuilt in a peer's schema library. Each one echoes its arguments. */
import { readFileSync } from "node:fs";

interface Node {
  type?: string;
  enum?: string[];
  items?: Node;
  anyOf?: Node[];
  properties?: Record<string, Node>;
  required?: string[];
  description?: string;
}

/** What zod and valibot have in common. */
export interface Library<Schema> {
  string(): Schema;
  number(): Schema;
  boolean(): Schema;
  array(item: Schema): Schema;
  union(members: Schema[]): Schema;
  object(fields: Record<string, Schema>): Schema;
  optional(schema: Schema): Schema;
}

export function toolsIn<Schema>(library: Library<Schema>, choice: (values: string[]) => Schema) {
  const fields = ({ properties = {}, required = [] }: Node): Record<string, Schema> =>
    Object.fromEntries(
      Object.entries(properties).map(([name, node]) => [
        name,
        required.includes(name) ? build(node) : library.optional(build(node)),
      ]),
    );
  const build = (node: Node): Schema => {
    if (node.enum) return choice(node.enum);
    if (node.anyOf) return library.union(node.anyOf.map(build));
    if (node.items) return library.array(build(node.items));
    if (node.type === "object") return library.object(fields(node));
    return node.type === "string" || node.type === "boolean" ? library[node.type]() : library.number();
  };
  const tools: { name: string; description: string; inputSchema: Node }[] = JSON.parse(
    readFileSync(process.argv[2] as string, "utf8"),
  );
  return tools.map(({ name, description, inputSchema }) => ({ name, description, fields: fields(inputSchema) }));
}

export function echo(input: unknown): { content: { type: "text"; text: string }[] } {
  return { content: [{ type: "text", text: JSON.stringify(input) }] };
}

/** `serve --compact`: any number of tools behind three. Listing them loads no server. */
import type { AdvertisedTool } from "../description.js";
import type { Dispatcher } from "../dispatch.js";
import type { Mounted } from "../mcp/mounted.js";
import type { Directory } from "./directory.js";

const text = (description: string): object => ({ type: "string", description });
const name = text("A name from find_tools");

function compactTools(subject: string, readOnly: boolean): AdvertisedTool[] {
  const tool = (name: string, description: string, properties: object, required?: string[]): AdvertisedTool => ({
    ...{ name, description, annotations: { readOnlyHint: true } },
    inputSchema: { type: "object", properties, required, additionalProperties: false },
  });
  const offset = { type: "integer", description: "nextOffset of the page before" };
  const fields = { type: "object", description: "The tool's own arguments, with its action if it has actions" };
  return [
    tool(
      "find_tools",
      `Search this server's tools by what they do. Without a query, list them all. They cover: ${subject}`,
      { query: text("Plain words"), offset },
    ),
    tool(
      "describe_tool",
      "Show what a tool takes. Do this before you first call it.",
      { name, action: text("Only this action") },
      ["name"],
    ),
    {
      ...tool("call_tool", "Call a tool and return its result.", { name, arguments: fields }, ["name"]),
      annotations: readOnly ? { readOnlyHint: true } : { destructiveHint: true },
    },
  ];
}

export interface CompactOptions {
  servers: { summary: string; instructions: string }[];
  readOnly: boolean;
  load: () => Promise<Dispatcher[]>;
}

export function compactly({ servers, readOnly, load }: CompactOptions): Mounted {
  // Cut by bytes, so that the list stays under 2,000 whatever the servers say of themselves.
  const summaries = Buffer.from(servers.map(({ summary }) => summary.replace(/["\\\s]+/g, " ")).join("; "));
  const subject = new TextDecoder().decode(summaries.subarray(0, 600), { stream: true });
  const instructions = [
    "Each tool that is named here or in a reply is called through call_tool. find_tools and describe_tool show them.",
    ...servers.map((server) => server.instructions),
  ].join("\n\n");
  let opening: Promise<Directory> | undefined;
  let directory: Directory | undefined;
  return {
    tools: compactTools(subject, readOnly),
    dispatcher: {
      description: { instructions },
      async call(tool, input, options) {
        opening ??= Promise.all([import("./directory.js"), load()]).then(([{ Directory }, all]) => new Directory(all));
        directory = await opening;
        return directory.call(tool, input, options);
      },
      refuse: (error) => (directory as Directory).refuse(error),
      close: async () => directory?.close(),
    },
  };
}

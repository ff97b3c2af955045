import { ValibotJsonSchemaAdapter } from "@tmcp/adapter-valibot";
import { StdioTransport } from "@tmcp/transport-stdio";
import { McpServer } from "tmcp";
import * as v from "valibot";
import { echo, toolsIn } from "./tools.js";

const server = new McpServer(
  { name: "peer", version: "1.0.0", description: "peer" },
  { adapter: new ValibotJsonSchemaAdapter(), capabilities: { tools: {} } },
);
for (const { name, description, fields } of toolsIn<v.GenericSchema>(v, v.picklist))
  server.tool({ name, description, schema: v.object(fields) }, echo);
new StdioTransport(server).listen();

import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import * as z from "zod";
import { echo, toolsIn } from "./tools.js";

const server = new McpServer({ name: "peer", version: "1.0.0" });
for (const { name, description, fields } of toolsIn<z.ZodType>(z, z.enum))
  server.registerTool(name, { description, inputSchema: fields }, echo);
await server.connect(new StdioServerTransport());

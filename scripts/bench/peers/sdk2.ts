import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import * as z from "zod";
import { echo, toolsIn } from "./tools.js";

serveStdio(() => {
  const server = new McpServer({ name: "peer", version: "1.0.0" });
  for (const { name, description, fields } of toolsIn<z.ZodType>(z, z.enum))
    server.registerTool(name, { description, inputSchema: z.object(fields) }, echo);
  return server;
});

import { FastMCP } from "fastmcp";
import * as z from "zod";
import { echo, toolsIn } from "./tools.js";

const server = new FastMCP({ name: "peer", version: "1.0.0" });
for (const { name, description, fields } of toolsIn<z.ZodType>(z, z.enum)) {
  server.addTool({ name, description, parameters: z.object(fields), execute: async (input) => echo(input) });
}
await server.start({ transportType: "stdio" });

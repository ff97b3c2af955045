import type { ProgramDescription } from "../../src/runtime/description.js";
import { isOn, routed, type ServerModel } from "../model/model.js";
import { Code, type Files, header, literal } from "./print.js";

/** TypeScript gives up on an array literal with about a thousand kinds of object, but checks arguments one by one. */
function listOf(type: string, items: unknown[]): unknown {
  return items.length < 250 ? items : new Code(`Array.of<${type}>(${literal(items).slice(1, -1)})`);
}

export function emitToolList(model: ServerModel): Files {
  const text = `${header(model)}import type { AdvertisedTool } from "toolwright/runtime";

export const tools: AdvertisedTool[] = ${literal(listOf("AdvertisedTool", model.advertised))};

export const readOnlyVariants: AdvertisedTool[] = ${literal(model.readOnlyVariants)};
`;
  return { [`${model.name}/tools.ts`]: text };
}

export function emitCommands(model: ServerModel): Files {
  const text = `${header(model)}import type { CommandEntry } from "toolwright/runtime";

export const commands: CommandEntry[] = ${literal(listOf("CommandEntry", model.commands))};
`;
  return { [`${model.name}/commands.ts`]: text };
}

/** The dispatch table, and the entry to everything else that the runtime reads. */
export function emitDescription(model: ServerModel): Files {
  const { name, version, description, instructions, options, listen, failures } = model;
  const operations = model.operations.map(({ id, tool, action, effect, source, surfaces, traits, route, domain }) => ({
    ...{ id, tool, action, effect, idempotent: source.idempotent, surfaces, traits, route },
    loadInputs: new Code(`() => import("./inputs/${domain}.js")`),
  }));
  const table = {
    ...{ name, version, description, instructions, envelope: model.envelope !== undefined, options, listen, failures },
    tools: new Code("tools"),
    readOnlyVariants: new Code("readOnlyVariants"),
    errors: new Code("catalogue"),
    loadCommands: new Code('() => import("./commands.js")'),
    loadOpenApi:
      routed(model).length > 0 ? new Code('() => import("./openapi.json", { with: { type: "json" } })') : undefined,
    operations: listOf('ServerDescription["operations"][number]', operations),
  };
  const text = `${header(model)}import type { ServerDescription } from "toolwright/runtime";
import { catalogue } from "./errors.js";
import { readOnlyVariants, tools } from "./tools.js";

export const description: ServerDescription = ${literal(table)};
`;
  return { [`${name}/server.ts`]: text };
}

export function emitProgram(program: Omit<ProgramDescription, "servers">, models: ServerModel[]): Files {
  const servers = models.map(({ name, description, instructions, options, operations }) => [
    name,
    {
      ...{ summary: description, instructions, options },
      hasTools: operations.some((each) => isOn(each, "mcp")),
      describe: new Code(`() => import("./${name}/server.js")`),
    },
  ]);
  const text = `// Generated from manifests/. Change the manifests, then run \`toolwright generate\`.
import type { ProgramDescription } from "toolwright/runtime";

export type ServerName = ${models.map(({ name }) => `"${name}"`).join(" | ")};

export const program: ProgramDescription<ServerName> = ${literal({ ...program, servers: Object.fromEntries(servers) })};
`;
  return { "program.ts": text };
}

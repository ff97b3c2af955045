import { leadingItems, preview, replyBytes, withinBudget } from "../bounded.js";
import type { AdvertisedTool, CommandEntry, InputShape, JsonObject, JsonType, Operation } from "../description.js";
import type { CallOptions, Dispatcher, Origin, Reply } from "../dispatch.js";
import { CallFailure, echo } from "../errors.js";
import { repair } from "../input/repair.js";
import { isJsonObject } from "../json.js";
import { didYouMean } from "../nearest.js";
import { isOffered, offeredTools } from "../selection.js";
import { type Described, searchOver } from "./rank.js";

interface Offer {
  tool: AdvertisedTool;
  dispatcher: Dispatcher;
}

interface Entry extends Described {
  operation: Operation;
  command?: CommandEntry;
}

const of = (type: JsonType, ...aliases: string[]): InputShape => ({ types: [type], nonEmpty: true, aliases });
const fieldsOf: Record<string, Record<string, InputShape>> = {
  find_tools: { query: of("string"), offset: of("integer") },
  describe_tool: { name: of("string", "tool"), action: of("string") },
  call_tool: { name: of("string", "tool"), arguments: of("object", "args", "input"), action: of("string") },
};
const matchesAtOnce = 10;

function checked(
  tool: string,
  given: unknown,
): { query?: string; offset?: number; name?: string; action?: string; arguments?: JsonObject } {
  const fields = fieldsOf[tool] as Record<string, InputShape>;
  const input = repair(given ?? {}, { types: ["object"], fields, closed: true }) as JsonObject;
  for (const [field, value] of Object.entries(input)) {
    const [type] = fields[field]?.types ?? [];
    const fits =
      type === "object"
        ? isJsonObject(value)
        : type === "string"
          ? typeof value === type
          : Number.isInteger(value) && Number(value) >= 0;
    if (!fits)
      throw new CallFailure("invalidArgument", {
        message: `"${field}" must be of the type ${type}.`,
        suggestion: "Correct it.",
        field,
      });
  }
  return input;
}

/** A switch that the person must allow could be allowed for good along with `call_tool`. */
const asksPerson = ({ _meta }: AdvertisedTool): boolean => _meta?.["anthropic/requiresUserInteraction"] === true;

/** What the three tools of `--compact` do. It knows only the tools that the servers would list by themselves. */
export class Directory {
  private readonly offers: Map<string, Offer>;
  private entries: Promise<Entry[]> | undefined;
  private search: ((query: string) => Entry[]) | undefined;

  constructor(private readonly dispatchers: Dispatcher[]) {
    this.offers = new Map(
      dispatchers.flatMap((dispatcher) =>
        offeredTools(dispatcher.description, dispatcher.selection).map(
          (tool) => [tool.name, { tool, dispatcher }] as const,
        ),
      ),
    );
  }

  async call(tool: string, given: unknown, options?: CallOptions & Origin): Promise<Reply> {
    try {
      const { query, offset = 0, name, action, arguments: input } = checked(tool, given);
      if (tool === "find_tools") return { ok: true, body: await this.find(query, offset) };
      const offer = this.offer(name);
      if (tool === "describe_tool") return { ok: true, body: await this.describe(offer, action) };
      return await offer.dispatcher.call(offer.tool.name, { action, ...input }, options);
    } catch (error) {
      return this.refuse(error);
    }
  }

  refuse(error: unknown): Reply {
    return (this.dispatchers[0] as Dispatcher).refuse(error);
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.dispatchers.map((dispatcher) => dispatcher.close()));
  }

  private offer(name: string | undefined): Offer {
    const suggestion = "Look for one with find_tools.";
    if (name === undefined)
      throw new CallFailure("missingArgument", { message: '"name" is missing.', suggestion, field: "name" });
    const offer = this.offers.get(name);
    if (offer && !asksPerson(offer.tool)) return offer;
    if (offer) {
      throw new CallFailure("notAllowed", {
        message: `${name} needs the person's consent, which a client cannot ask for through call_tool.`,
        suggestion:
          "Ask the person to start the server without --compact, or with the option that has the same effect.",
      });
    }
    const message = `This server offers no tool "${echo(name)}".`;
    throw new CallFailure("unknownAction", {
      message,
      suggestion: didYouMean(name, [...this.offers.keys()]) + suggestion,
      field: "name",
    });
  }

  /** The command table has the whole descriptions, which a brief tool list leaves out. */
  private all(): Promise<Entry[]> {
    const entriesOf = async ({ description, selection }: Dispatcher): Promise<Entry[]> => {
      const { commands } = await description.loadCommands();
      const leaves = new Map(
        commands.flatMap((each) => each.subcommands ?? each).map((each) => [`${each.tool} ${each.action}`, each]),
      );
      return description.operations.flatMap((operation) => {
        const { tool, action, surfaces } = operation;
        const listed = this.offers.get(tool)?.tool;
        if (!listed || asksPerson(listed) || surfaces?.includes("mcp") === false || !isOffered(operation, selection))
          return [];
        const command = leaves.get(`${tool} ${action}`);
        return {
          operation,
          command,
          title: `${tool} ${action ?? ""}`,
          description: command?.description ?? listed.description,
        };
      });
    };
    this.entries ??= Promise.all(this.dispatchers.map(entriesOf)).then((lists) => lists.flat());
    return this.entries;
  }

  private async find(query: string | undefined, offset: number): Promise<JsonObject> {
    const all = await this.all();
    this.search ??= searchOver(all);
    const found = query?.trim() ? this.search(query) : all;
    const shown = found
      .slice(offset, offset + (found === all ? 200 : matchesAtOnce))
      .map(({ operation, description }) => ({
        ...{ name: operation.tool, action: operation.action, effect: operation.effect },
        description: preview(description, found === all ? 80 : 200),
      }));
    const tools = leadingItems(shown, replyBytes - 100);
    const nextOffset = offset + tools.length < found.length ? offset + tools.length : undefined;
    return {
      tools,
      total: found.length,
      nextOffset,
      hint: found.length === 0 ? "Try other words, or no query." : undefined,
    };
  }

  private async describe({ tool, dispatcher }: Offer, action: string | undefined): Promise<JsonObject> {
    const own = (await this.all()).filter(({ operation }) => operation.tool === tool.name);
    const actions = own.flatMap(({ operation }) => operation.action ?? []);
    const chosen = own.find(({ operation }) => operation.action === action);
    if (chosen === undefined && action !== undefined) {
      const message = `${tool.name} offers no action "${echo(action)}".`;
      throw new CallFailure("unknownAction", {
        message,
        suggestion: "Leave it out to see the whole tool.",
        field: "action",
        validValues: actions,
      });
    }
    if (chosen === undefined) {
      return withinBudget(
        (length) => ({
          ...{ name: tool.name, description: tool.description, inputSchema: tool.inputSchema },
          actions: Object.fromEntries(
            own.map(({ operation, description }) => [operation.action, preview(description, length)]),
          ),
          hint: "Give action to see just its fields, with what they mean.",
        }),
        replyBytes,
      );
    }
    const { operation, command, description } = chosen;
    const { fields = {}, required = [] } = (await dispatcher.rulesOf(operation)).shape;
    const listed = Object.entries(tool.inputSchema.properties as Record<string, JsonObject>).filter(([name]) =>
      Object.hasOwn(fields, name),
    );
    const selector = action === undefined ? [] : [["action", { type: "string", enum: [action] }] as const];
    return withinBudget((length) => {
      const properties = listed.map(([name, schema]) => {
        const meaning = command?.flags?.find(({ field }) => field === name)?.description || schema.description;
        return [name, { ...schema, description: meaning && preview(meaning as string, 3 * length) }];
      });
      const inputSchema = {
        ...tool.inputSchema,
        properties: Object.fromEntries([...selector, ...properties]),
        required: [...selector.map(([name]) => name), ...required],
      };
      return {
        name: tool.name,
        action,
        description: preview(description, 10 * length),
        effect: operation.effect,
        inputSchema,
      };
    }, replyBytes);
  }
}

import type { InputRules, JsonObject, Operation, ServerDescription, Surface } from "./description.js";
import { CallFailure, echo, isToolError, ToolError } from "./errors.js";
import { explain } from "./input/explain.js";
import { checkLimits } from "./input/limits.js";
import { applyDefaults, repair } from "./input/repair.js";
import { isJsonObject, ownValue } from "./json.js";
import { Lifecycle } from "./lifecycle.js";
import { didYouMean } from "./nearest.js";
import { cancelled, errorBody, refusal } from "./refusal.js";
import { isOffered, type Selection, selectedTraits } from "./selection.js";
import type { CallContext, Environment, Handler, Peer, Progress, ServerModule } from "./server.js";

export interface CallOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Uploads, for a route that declares `files`. */
  files?: Record<string, Blob | undefined>;
}

/** Who calls. Only a surface says this, never the caller. */
export interface Origin {
  peer?: Peer;
  identity?: unknown;
}

/** A call's outcome. `body` is the JSON that every surface sends. */
export interface Reply {
  ok: boolean;
  body: JsonObject;
  status?: number;
  file?: Blob;
}

function ignoreProgress(): void {}

/** The one path of every call: repair, validate, handler, then a result or a declared error. */
export class Dispatcher {
  readonly description: ServerDescription;
  private readonly byTool = new Map<string, Operation[]>();
  private readonly rules = new Map<Operation, InputRules>();
  readonly selection: Selection;
  private neverAborted: AbortSignal | undefined;

  constructor(
    private readonly module: ServerModule,
    private readonly environment: Environment,
    private readonly surface: Surface,
    selection: Selection = {},
    private readonly lifecycle: Lifecycle = new Lifecycle(module, environment),
  ) {
    this.description = module.description;
    this.selection = { ...selection, traits: selectedTraits(this.description, environment.options) };
    for (const operation of this.description.operations) {
      if (operation.surfaces && !operation.surfaces.includes(surface)) continue;
      this.byTool.set(operation.tool, [...(this.byTool.get(operation.tool) ?? []), operation]);
    }
  }

  /** The same running server, as another surface sees it. */
  on(surface: Surface): Dispatcher {
    return new Dispatcher(this.module, this.environment, surface, this.selection, this.lifecycle);
  }

  /** Whether the server decides by itself who may call it. */
  async authenticates(): Promise<boolean> {
    return (await this.module.load(this.environment)).default.authenticate !== undefined;
  }

  /** Asks the server who sends a request. Give what it throws to `refuse`. */
  async authenticate(peer: Peer, operation?: Operation): Promise<Origin> {
    if (operation?.route?.public) return { peer };
    const { implementation, services } = await this.lifecycle.start();
    return { peer, identity: await implementation.authenticate?.(peer, services, operation) };
  }

  /** Never rejects: whatever goes wrong comes back as an error reply. */
  async call(tool: string, given: unknown, options: CallOptions & Origin = {}): Promise<Reply> {
    const envelope: JsonObject = {};
    try {
      const { operation, input, rules } = await this.validate(tool, given);
      const { implementation, services } = await this.lifecycle.start();
      const signal = options.signal ?? this.idleSignal();
      signal.throwIfAborted();
      const progress = options.onProgress ?? ignoreProgress;
      const { peer, identity, files = {} } = options;
      const caller = { surface: this.surface, readOnly: this.selection.readOnly === true, peer, identity };
      const response: CallContext["response"] = {};
      const context: CallContext = {
        operation,
        inputShape: rules.shape,
        caller,
        signal,
        progress,
        envelope,
        files,
        response,
        validate: this.validateForHandler,
      };
      const handlers = implementation.handlers as Record<string, Handler<unknown, JsonObject, unknown>>;
      const handler = ownValue(handlers, operation.id);
      if (handler === undefined) throw new Error(`The server has no handler for "${operation.id}".`);
      // Spreading two objects takes thirty times as long.
      const data = await handler(input, Object.assign({}, services, context));
      return { ok: true, body: this.description.envelope ? { success: true, data, ...envelope } : data, ...response };
    } catch (error) {
      const reply = this.refuse(options.signal?.aborted && !isToolError(error) ? cancelled() : error);
      if (this.description.envelope) Object.assign(reply.body, envelope);
      return reply;
    }
  }

  /** The error reply for a throw. Surfaces use it for their own failures, such as an unknown flag. */
  refuse(error: unknown): Reply {
    return refusal(this.description, error, this.environment.onInternalError);
  }

  close(): Promise<void> {
    return this.lifecycle.close();
  }

  async rulesOf(operation: Operation): Promise<InputRules> {
    const rules = this.rules.get(operation) ?? ((await operation.loadInputs()).inputs[operation.id] as InputRules);
    this.rules.set(operation, rules);
    return rules;
  }

  private async validate(
    tool: string,
    given: unknown,
  ): Promise<{ operation: Operation; input: JsonObject; rules: InputRules }> {
    const { operation, fields } = this.choose(tool, given ?? {});
    const rules = this.rules.get(operation) ?? (await this.rulesOf(operation));
    const input = repair(fields, rules.shape) as JsonObject;
    // After repair, since JSON that was sent as a string has a depth of its own.
    checkLimits(input);
    if (!rules.validate(input)) throw explain(rules.validate.errors ?? [], input);
    applyDefaults(input, rules.shape);
    return { operation, input, rules };
  }

  private readonly validateForHandler: CallContext["validate"] = (tool, given) =>
    this.validate(tool, given).catch((error: unknown) => {
      throw new ToolError(errorBody(this.description, error, this.environment.onInternalError));
    });

  private choose(tool: string, given: unknown): { operation: Operation; fields: JsonObject } {
    const operations = this.byTool.get(tool) ?? [];
    const [first] = operations;
    if (first === undefined) {
      const suggestion = `${didYouMean(tool, [...this.byTool.keys()])}List the tools to see their names.`;
      throw new CallFailure("unknownAction", { message: `There is no tool "${echo(tool)}".`, suggestion });
    }
    if (!isJsonObject(given)) {
      const message = "The arguments must be an object.";
      throw new CallFailure("invalidArgument", { message, suggestion: "Send the fields by name." });
    }
    if (first.action === undefined) return { operation: this.permit(first), fields: given };
    const { action, ...fields } = given;
    const operation = operations.find((candidate) => candidate.action === action);
    if (operation !== undefined) return { operation: this.permit(operation), fields };

    const actions = operations.filter((each) => isOffered(each, this.selection)).map((each) => each.action as string);
    const name = typeof action === "string" ? echo(action) : undefined;
    throw new CallFailure("unknownAction", {
      message: name ? `${tool} has no action "${name}".` : `${tool} needs an "action", given as a string.`,
      suggestion: `${didYouMean(name ?? "", actions)}Use one of: ${actions.join(", ")}.`,
      field: "action",
      providedValue: name,
      validValues: actions,
    });
  }

  private permit(operation: Operation): Operation {
    if (isOffered(operation, this.selection)) return operation;
    const name = [operation.tool, operation.action].join(" ").trim();
    throw new CallFailure("notAllowed", {
      message: `${name} is not offered: this server was started with an option, such as --read-only or --tools, that leaves it out.`,
      suggestion: "Use what the tool list shows, or ask the person to start the server without that option.",
    });
  }

  private idleSignal(): AbortSignal {
    this.neverAborted ??= new AbortController().signal;
    return this.neverAborted;
  }
}

import type { InputRules, JsonObject, Operation, ServerDescription, Surface } from "./description.js";
import { CallFailure, type ErrorBody, echo, isToolError, wireError } from "./errors.js";
import { explain } from "./input/explain.js";
import { checkLimits } from "./input/limits.js";
import { applyDefaults, repair } from "./input/repair.js";
import { isJsonObject, ownValue } from "./json.js";
import { didYouMean } from "./nearest.js";
import { isOffered, type Selection } from "./selection.js";
import type { AnyImplementation, CallContext, Environment, Handler, Progress, ServerModule } from "./server.js";

export interface CallOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** A call's outcome. `body` is the JSON that every surface sends. */
export interface Reply {
  ok: boolean;
  body: JsonObject;
}

interface Running {
  implementation: AnyImplementation;
  services: unknown;
}

function ignoreProgress(): void {}

/** The one path of every call: repair, validate, handler, then a result or a declared error. */
export class Dispatcher {
  readonly description: ServerDescription;
  private readonly byTool = new Map<string, Operation[]>();
  private readonly rules = new Map<Operation, InputRules>();
  private running: Promise<Running> | undefined;
  private neverAborted: AbortSignal | undefined;

  constructor(
    private readonly module: ServerModule,
    private readonly environment: Environment,
    private readonly surface: Surface,
    private readonly selection: Selection = {},
  ) {
    this.description = module.description;
    for (const operation of this.description.operations) {
      if (operation.surfaces && !operation.surfaces.includes(surface)) continue;
      this.byTool.set(operation.tool, [...(this.byTool.get(operation.tool) ?? []), operation]);
    }
  }

  /** Never rejects: whatever goes wrong comes back as an error reply. */
  async call(tool: string, given: unknown, options: CallOptions = {}): Promise<Reply> {
    const envelope: JsonObject = {};
    try {
      const { operation, fields } = this.choose(tool, given ?? {});
      const rules = this.rules.get(operation) ?? (await this.loadRules(operation));
      const input = repair(fields, rules.shape);
      // After repair, since JSON that was sent as a string has a depth of its own.
      checkLimits(input);
      if (!rules.validate(input)) throw explain(rules.validate.errors ?? [], input);
      applyDefaults(input, rules.shape);

      const { implementation, services } = await this.start();
      const signal = options.signal ?? this.idleSignal();
      signal.throwIfAborted();
      const progress = options.onProgress ?? ignoreProgress;
      const caller = { surface: this.surface, readOnly: this.selection.readOnly === true };
      const context: CallContext = { operation, inputShape: rules.shape, caller, signal, progress, envelope };
      const handlers = implementation.handlers as Record<string, Handler<unknown, JsonObject, unknown>>;
      const handler = ownValue(handlers, operation.id);
      if (handler === undefined) throw new Error(`The server has no handler for "${operation.id}".`);
      const data = await handler(input, { ...(services as object), ...context });
      return { ok: true, body: this.description.envelope ? { success: true, data, ...envelope } : data };
    } catch (error) {
      const reply = this.refuse(options.signal?.aborted && !isToolError(error) ? cancelled() : error);
      if (this.description.envelope) Object.assign(reply.body, envelope);
      return reply;
    }
  }

  /** The error reply for a throw. Surfaces use it for their own failures, such as an unknown flag. */
  refuse(error: unknown): Reply {
    const body = this.errorBody(error);
    return { ok: false, body: { success: false, error: wireError(body, this.description.errors[body.code]) } };
  }

  async close(): Promise<void> {
    const running = await this.running?.catch(() => undefined);
    this.running = undefined;
    await running?.implementation.close?.(running.services);
  }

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
      message: `${name} is not offered: this server was started with --read-only or --tools.`,
      suggestion: "Use what the tool list shows, or ask the person to start the server without that option.",
    });
  }

  private async loadRules(operation: Operation): Promise<InputRules> {
    const rules = (await operation.loadInputs()).inputs[operation.id] as InputRules;
    this.rules.set(operation, rules);
    return rules;
  }

  private start(): Promise<Running> {
    this.running ??= this.module
      .load()
      .then(async ({ default: implementation }) => ({
        implementation,
        services: await implementation.setup(this.environment),
      }))
      .catch((error: unknown) => {
        this.running = undefined;
        throw error;
      });
    return this.running;
  }

  private idleSignal(): AbortSignal {
    this.neverAborted ??= new AbortController().signal;
    return this.neverAborted;
  }

  private errorBody(error: unknown): ErrorBody {
    const { errors, failures, name } = this.description;
    if (error instanceof CallFailure) return { code: failures[error.failure], ...error.fields };
    if (isToolError(error) && Object.hasOwn(errors, error.code)) return error.body;
    // The cause may hold paths or secrets, so it goes to the log and the caller gets a way to find it there.
    const correlationId = crypto.randomUUID();
    console.error(`${name}: internal error ${correlationId}:`, error);
    return {
      code: failures.internal,
      message: "The server failed unexpectedly while handling this call.",
      suggestion: `Try once more. If it fails again, report entry ${correlationId} of the server's log (stderr).`,
      correlationId,
    };
  }
}

function cancelled(): CallFailure {
  return new CallFailure("cancelled", { message: "The call was cancelled.", suggestion: "Send it again if needed." });
}

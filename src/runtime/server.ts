import type { InputShape, JsonObject, Operation, ServerDescription, Surface } from "./description.js";

/** What a server may know of the process around it. Tests and in-process clients supply their own. */
export interface Environment {
  env: Record<string, string | undefined>;
  cwd: string;
  /** Milliseconds since the epoch. */
  now: () => number;
  /** Values of the `serve` options that the manifest declares, by their flag's name. */
  options: Record<string, string | undefined>;
}

export interface Progress {
  progress: number;
  total?: number;
  message?: string;
}

export interface Caller {
  surface: Surface;
  /** Set under `--read-only`, for a reading operation that would otherwise note something down. */
  readOnly: boolean;
}

/** What every handler receives beside its server's services. */
export interface CallContext {
  operation: Operation;
  /** The fields that the operation takes. */
  inputShape: InputShape;
  caller: Caller;
  signal: AbortSignal;
  progress: (progress: Progress) => void;
  /** Members of the envelope beside `data` or `error`. A server with no envelope does not send them. */
  envelope: JsonObject;
}

export type Handler<Input, Output, Services> = (
  input: Input,
  context: Services & CallContext,
) => Output | Promise<Output>;

/** An input as its handler sees it: fields that have a default are always there. */
export type WithDefaults<Input, Field extends keyof Input> = Input & Required<Pick<Input, Field>>;

export interface Implementation<Services, Handlers> {
  /** Runs before the first call, never for `tools/list`. If it fails, the next call runs it again. */
  setup: (environment: Environment) => Services | Promise<Services>;
  close?: (services: Services) => void | Promise<void>;
  handlers: Handlers;
}

/** An implementation whose types the generated `defineServer` has already checked. */
export interface AnyImplementation {
  setup(environment: Environment): unknown;
  close?(services: unknown): void | Promise<void>;
  handlers: object;
}

/** A server as the surfaces take it: generated data now, hand-written code on first use. */
export interface ServerModule {
  description: ServerDescription;
  load: () => Promise<{ default: AnyImplementation }>;
}

export function processEnvironment(overrides: Partial<Environment> = {}): Environment {
  return {
    env: overrides.env ?? process.env,
    cwd: overrides.cwd ?? process.cwd(),
    now: overrides.now ?? Date.now,
    options: overrides.options ?? {},
  };
}

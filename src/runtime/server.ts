import type { InputShape, JsonObject, Operation, ServerDescription, Surface } from "./description.js";

/** What a server may know of the process around it. Tests and in-process clients supply their own. */
export interface Environment {
  env: Record<string, string | undefined>;
  cwd: string;
  /** Milliseconds since the epoch. */
  now: () => number;
  /** Values of the `serve` options that the manifest declares, by their flag's name. */
  options: Record<string, string | undefined>;
  /** Takes the place of stderr for a throw that is no declared error. */
  onInternalError?: (failure: InternalError) => void;
}

export interface InternalError {
  server: string;
  /** What the caller is told to report. */
  correlationId: string;
  error: unknown;
}

export interface Progress {
  progress: number;
  total?: number;
  message?: string;
}

/** What is known of an HTTP request before its body is read. */
export interface Peer {
  header: (name: string) => string | undefined;
  /** The client's IP address. */
  address: string;
}

export interface Caller {
  surface: Surface;
  /** Present on a call that came over HTTP. */
  peer?: Peer;
  /** What the server's `authenticate` returned. */
  identity?: unknown;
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
  /** The uploads that the route declares in `files`. */
  files: Record<string, Blob | undefined>;
  /** For a route: another status than the declared one, and the file of a `download`. */
  response: { status?: number; file?: Blob };
  /** Repairs and checks a call of another operation as the dispatch would, without running it. */
  validate: (tool: string, input: unknown) => Promise<{ operation: Operation; input: JsonObject }>;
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
  /**
   * Runs first for each HTTP request but those of `public` routes, and takes the place of the token of `serve --http`.
   * It throws a declared error, or returns `caller.identity`. An MCP request has no `operation`.
   */
  authenticate?: (peer: Peer, services: Services, operation?: Operation) => unknown;
  handlers: Handlers;
}

/** An implementation whose types the generated `defineServer` has already checked. */
export interface AnyImplementation {
  setup(environment: Environment): unknown;
  close?(services: unknown): void | Promise<void>;
  authenticate?(peer: Peer, services: unknown, operation?: Operation): unknown;
  handlers: object;
}

/** A server as the surfaces take it: generated data now, hand-written code on first use. */
export interface ServerModule {
  description: ServerDescription;
  load: (environment: Environment) => Promise<{ default: AnyImplementation }>;
}

export function processEnvironment(overrides: Partial<Environment> = {}): Environment {
  return {
    env: overrides.env ?? process.env,
    cwd: overrides.cwd ?? process.cwd(),
    now: overrides.now ?? Date.now,
    options: overrides.options ?? {},
    onInternalError: overrides.onInternalError,
  };
}

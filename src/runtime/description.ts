/** The shapes of the data that the generator writes and the runtime reads. */

export type JsonObject = { [key: string]: unknown };
export type JsonType = "string" | "number" | "integer" | "boolean" | "null" | "array" | "object";
export type Effect = "read" | "write" | "destructive";
export type Surface = "mcp" | "cli" | "http" | "client";

/** What can go wrong before or around a handler. Each server maps these to its own error codes. */
export type Failure =
  | "invalidArgument"
  | "missingArgument"
  | "unknownAction"
  | "tooLarge"
  | "notAllowed"
  | "cancelled"
  | "internal"
  | "unauthorized"
  | "unknownRoute"
  | "upstreamFailed"
  | "upstreamUnreachable";

export interface ErrorEntry {
  status: number;
  exit: number;
  message?: string;
  suggestion?: string;
  /** Further names under which a field of this error is repeated. */
  fieldAliases?: Record<string, string[]>;
}

export interface AdvertisedTool {
  name: string;
  description: string;
  inputSchema: { type: "object"; [keyword: string]: unknown };
  annotations: { readOnlyHint?: boolean; destructiveHint?: boolean; idempotentHint?: boolean };
  _meta?: JsonObject;
}

/** As much of an input schema as repair needs, with references and unions already resolved. */
export interface InputShape {
  /** Absent when any value is allowed. */
  types?: JsonType[];
  fields?: Record<string, InputShape>;
  required?: string[];
  /** Whether names outside `fields` are refused. */
  closed?: boolean;
  items?: InputShape;
  aliases?: string[];
  default?: unknown;
  /** Set on a string that may not be empty. */
  nonEmpty?: boolean;
}

export interface ValidationIssue {
  instancePath: string;
  schemaPath: string;
  keyword: string;
  params: JsonObject;
  message?: string;
}

export interface Validator {
  (input: unknown): boolean;
  errors?: ValidationIssue[] | null;
}

export interface InputRules {
  shape: InputShape;
  validate: Validator;
}

/** How a value is written outside JSON: OpenAPI's styles, with `*` for `explode`, or as JSON, or as a file's bytes. */
export type WireStyle =
  | `${"form" | "simple" | "label" | "matrix"}${"" | "*"}`
  | "spaceDelimited"
  | "pipeDelimited"
  | "deepObject"
  | "json"
  | "base64";

export interface RouteField {
  in: "path" | "query" | "header" | "body";
  name: string;
  style?: WireStyle;
}

/** What a route may say beside its path and fields. `manifests/manifest.schema.json` documents each key. */
export interface RouteOptions {
  status?: number;
  public?: boolean;
  body?: "form" | "multipart" | "raw";
  wholeBody?: string;
  optionalBody?: boolean;
  contentType?: string;
  accept?: string;
  files?: string[];
  download?: string;
  maxBytes?: number;
  errorStyle?: "oauth";
}

export interface Route extends RouteOptions {
  method: string;
  path: string;
  fields: Record<string, RouteField>;
}

export interface Operation {
  /** The key of its handler and the path of its client method, such as `mission.list`. */
  id: string;
  tool: string;
  action?: string;
  effect: Effect;
  idempotent?: boolean;
  /** Absent when it is offered everywhere. */
  surfaces?: Surface[];
  /** The server's own notes on the operation, as its manifest declares them. */
  traits?: JsonObject;
  route?: Route;
  loadInputs: () => Promise<{ inputs: Record<string, InputRules> }>;
}

export interface CommandFlag {
  field: string;
  flag: string;
  aliases?: string[];
  /** `switch` takes no value, `list` may be repeated, `json` is parsed, and `value` is left to repair. */
  kind: "switch" | "value" | "list" | "json";
  description: string;
  values?: string[];
  /** Set on a switch whose default is true. */
  isOn?: boolean;
}

export interface CommandEntry {
  name: string;
  description: string;
  tool: string;
  action?: string;
  /** Fields that may also be given by position, in order. */
  positional?: string[];
  flags?: CommandFlag[];
  example?: string;
  subcommands?: CommandEntry[];
}

export interface ServeOption {
  value: string;
  description: string;
  choices?: string[];
  /** A trait that holds a list. With the option given, only operations that list its value are offered. */
  selects?: string;
}

/** Where `serve --http` listens unless its flags say otherwise. */
export interface ListenDefaults {
  port?: number;
  portVariable?: string;
  hostVariable?: string;
}

export interface ServerDescription {
  name: string;
  version: string;
  description: string;
  instructions: string;
  /** Whether results travel as `{success: true, data}`. */
  envelope: boolean;
  options: Record<string, ServeOption>;
  listen?: ListenDefaults;
  tools: AdvertisedTool[];
  /** Tools that mix reading and writing actions, with only the reading ones. */
  readOnlyVariants: AdvertisedTool[];
  operations: Operation[];
  errors: Record<string, ErrorEntry>;
  failures: Record<Failure, string>;
  loadCommands: () => Promise<{ commands: CommandEntry[] }>;
  /** Absent when no operation has a route. */
  loadOpenApi?: () => Promise<{ default: unknown }>;
}

export interface ServerSummary extends Pick<ServerDescription, "instructions" | "options"> {
  summary: string;
  hasTools: boolean;
  describe: () => Promise<{ description: ServerDescription }>;
}

/** What a program knows of its servers before it loads any of them. */
export interface ProgramDescription<Name extends string = string> {
  name: string;
  version: string;
  description: string;
  /** Whether a server's commands stand under its name, or at the top level. */
  nested: boolean;
  servers: Record<Name, ServerSummary>;
}

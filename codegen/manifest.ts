/** A manifest file once `manifests/manifest.schema.json` has accepted it. That schema documents each key. */
import type {
  Effect,
  Failure,
  JsonObject,
  ListenDefaults,
  RouteOptions,
  ServeOption,
  Surface,
  WireStyle,
} from "../src/runtime/description.js";
import type { Place } from "./problems.js";

export type SchemaSource = string | boolean | JsonObject;
export type FieldsSource = string | Record<string, SchemaSource>;

export interface RouteSource extends RouteOptions {
  route: string;
  absolute?: boolean;
  query?: string[];
  headers?: string[];
  inBody?: string[];
  rename?: Record<string, string>;
  styles?: Record<string, WireStyle>;
}

export interface OperationSource {
  description?: string;
  hint?: string;
  effect?: Effect;
  idempotent?: boolean;
  input?: FieldsSource;
  inputSchema?: SchemaSource;
  output?: FieldsSource;
  outputSchema?: SchemaSource;
  errors?: string[];
  example?: JsonObject;
  examples?: JsonObject[];
  surfaces?: Surface[];
  traits?: JsonObject;
  command?: string;
  positional?: string[];
  askPerson?: boolean;
  http?: string | RouteSource;
}

export interface ToolSource extends OperationSource {
  actions?: Record<string, OperationSource>;
}

export interface ErrorSource {
  description: string;
  status: number;
  exit?: number;
  message?: string;
  suggestion?: string;
  fieldAliases?: Record<string, string[]>;
}

export interface ServerSource {
  description: string;
  instructions?: string;
  toolPrefix?: string;
  toolListBudget?: number;
  listing?: "full" | "brief";
  envelope?: FieldsSource;
  errorFieldAliases?: Record<string, string[]>;
  failures?: Partial<Record<Failure, string>>;
  common?: Partial<Record<"all" | "mutating", { input?: FieldsSource; errors?: string[] }>>;
  traits?: FieldsSource;
  surfaces?: Surface[];
  basePath?: string;
  listen?: ListenDefaults;
  options?: Record<string, ServeOption>;
}

export interface ManifestFile {
  server?: ServerSource;
  errors?: Record<string, ErrorSource>;
  types?: Record<string, SchemaSource>;
  tools?: Record<string, ToolSource>;
}

export interface Declared<Source> {
  source: Source;
  place: Place;
}

/** All the files of one server, merged. */
export interface ServerManifest {
  name: string;
  version: string;
  server: Declared<ServerSource>;
  sharedErrors: Map<string, Declared<ErrorSource>>;
  errors: Map<string, Declared<ErrorSource>>;
  types: Map<string, Declared<SchemaSource>>;
  tools: Map<string, Declared<ToolSource>>;
  /** The folder's handlebars files, by the name of what each one gives. */
  templates: Map<string, Declared<string>>;
}

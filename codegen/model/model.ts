/** The one checked description of a server that every emitter reads. */
import type {
  AdvertisedTool,
  CommandEntry,
  Effect,
  ErrorEntry,
  Failure,
  JsonObject,
  ListenDefaults,
  Route,
  ServeOption,
  Surface,
} from "../../src/runtime/description.js";
import type { OperationSource, ServerManifest } from "../manifest.js";
import type { Place } from "../problems.js";
import type { Definitions, SchemaObject } from "../schema/schema.js";
import type { Shape } from "../schema/shape.js";
import type { Validators } from "./validators.js";

export interface OperationModel {
  id: string;
  /** The stem of its types' names: `MissionList` gives `MissionListInput` and `MissionListOutput`. */
  typeName: string;
  tool: string;
  action?: string;
  /** The manifest file's name, by which validators are grouped and loaded. */
  domain: string;
  source: OperationSource;
  place: Place;
  description: string;
  effect: Effect;
  surfaces?: Surface[];
  traits?: JsonObject;
  input: SchemaObject;
  output: SchemaObject;
  /** The input as it is shown. */
  shape: Shape;
  /** Input fields that come from the server's `common` section. */
  commonFields: string[];
  /** The codes that it declares itself, and those that it has from `common` and from the runtime. */
  errors: string[];
  commonErrors: string[];
  examples: { input: JsonObject; place: Place }[];
  route?: Route;
}

export interface ToolModel {
  name: string;
  /** Its name without the server's prefix. */
  stem: string;
  source: OperationSource;
  place: Place;
  operations: OperationModel[];
}

export interface ErrorModel extends ErrorEntry {
  code: string;
  constructorName: string;
  description: string;
  placeholders: string[];
  place: Place;
}

export interface CommandModel {
  /** The words after the server's name that select the operation. */
  words: string[];
  entry: CommandEntry;
}

export interface ServerModel {
  name: string;
  version: string;
  place: Place;
  description: string;
  instructions: string;
  toolListBudget?: number;
  envelope?: SchemaObject;
  traits?: SchemaObject;
  options: Record<string, ServeOption>;
  listen?: ListenDefaults;
  templates: ServerManifest["templates"];
  definitions: Definitions;
  /** Where each schema node was written. */
  places: Map<SchemaObject, Place>;
  tools: ToolModel[];
  operations: OperationModel[];
  validators: Validators;
  errors: ErrorModel[];
  failures: Record<Failure, string>;
  advertised: AdvertisedTool[];
  readOnlyVariants: AdvertisedTool[];
  /** How the command line starts, such as `toolwright projects`. */
  program: string[];
  commands: CommandEntry[];
  commandOf: Map<OperationModel, CommandModel>;
}

export function isOn(operation: OperationModel, surface: Surface): boolean {
  return operation.surfaces?.includes(surface) ?? true;
}

/** The operations that are served as HTTP routes. */
export function routed({ operations }: ServerModel): (OperationModel & { route: Route })[] {
  return operations.filter(
    (each): each is OperationModel & { route: Route } => each.route !== undefined && isOn(each, "http"),
  );
}

export function callName({ tool, action }: OperationModel): string {
  return action === undefined ? tool : `${tool} ${action}`;
}

/** An example as the arguments of an MCP call. */
export function callArguments({ action }: OperationModel, input: JsonObject): JsonObject {
  return action === undefined ? input : { action, ...input };
}

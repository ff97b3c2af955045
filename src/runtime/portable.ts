/** `toolwright/runtime` on a host that is not Node: all of it that imports none of Node's modules. */
export { leadingItems, preview, previewRows, replyBytes, shorten, shortenDeep, withinBudget } from "./bounded.js";
export {
  buildClient,
  type ClientBase,
  type ClientCallOptions,
  type ToolList,
  type Transport,
} from "./client/client.js";
export type * from "./description.js";
export { type CallOptions, Dispatcher, type Origin, type Reply } from "./dispatch.js";
export {
  type ErrorBody,
  type ErrorFields,
  echo,
  errorConstructor,
  isToolError,
  ToolError,
  UsageError,
} from "./errors.js";
export { validatorSupport } from "./input/validator-support.js";
export { isJsonObject, jsonBytes, ownValue, parseJson } from "./json.js";
export { didYouMean } from "./nearest.js";
export { splitGlobs, toolPattern } from "./selection.js";
export type {
  AnyImplementation,
  CallContext,
  Caller,
  Environment,
  Handler,
  Implementation,
  InternalError,
  Peer,
  Progress,
  ServerModule,
  WithDefaults,
} from "./server.js";
export { processEnvironment } from "./server.js";

/** `toolwright/runtime/remote`: calling a server over HTTP. It needs only `fetch`, so it runs on any host. */
export { type ApiOptions, type ApiServices, apiProxy } from "./api.js";
export { callOverMcp } from "./mcp.js";
export { forward, sameHandlerForAll } from "./proxy.js";
export { buildRequest, resultHeader } from "./request.js";
export { callRoute, failureOf, type RemoteOptions, transferTimeout } from "./routes.js";
export { send, type WireResponse } from "./send.js";
export { type HttpOptions, httpTransport } from "./transport.js";

/** `toolwright/runtime/http`: the parts of `serve --http`, for a program that composes an HTTP server of its own. */
export { withTools } from "../mcp/mounted.js";
export { type App, type AppContext, type AppEnv, createApp, isLoopback, parsePublicUrl } from "./app.js";
export { readBytes } from "./body.js";
export { type Listener, listen, parsePort, stopOnSignal } from "./listen.js";
export { mountMcp } from "./mcp.js";
export { mountOpenApi } from "./openapi.js";
export { mountRoutes, servedRoutes } from "./routes.js";
export { bearerToken } from "./serve.js";

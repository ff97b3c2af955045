// Generated from manifests/hub/. Change the manifest, then run `toolwright generate`.
import type { ServerDescription } from "toolwright/runtime";
import { catalogue } from "./errors.js";
import { readOnlyVariants, tools } from "./tools.js";

export const description: ServerDescription = {
  name: "hub",
  version: "0.1.0",
  description: "Run and manage a self-hosted hub: accounts, sync, messages and shared workspaces",
  instructions: "Run and manage a self-hosted hub: accounts, sync, messages and shared workspaces",
  envelope: false,
  options: {},
  failures: {
    invalidArgument: "INVALID_ARGUMENT",
    missingArgument: "INVALID_ARGUMENT",
    unknownAction: "UNKNOWN_ACTION",
    tooLarge: "PAYLOAD_TOO_LARGE",
    notAllowed: "NOT_ALLOWED",
    cancelled: "CANCELLED",
    internal: "INTERNAL_ERROR",
    unauthorized: "UNAUTHORIZED",
    unknownRoute: "UNKNOWN_ROUTE",
    upstreamFailed: "UPSTREAM_ERROR",
    upstreamUnreachable: "UPSTREAM_UNREACHABLE",
  },
  tools: tools,
  readOnlyVariants: readOnlyVariants,
  errors: catalogue,
  loadCommands: () => import("./commands.js"),
  loadOpenApi: () => import("./openapi.json", { with: { type: "json" } }),
  operations: [
    {
      id: "health",
      tool: "health",
      effect: "read",
      surfaces: ["http", "client"],
      route: { method: "GET", path: "/healthz", fields: {}, public: true },
      loadInputs: () => import("./inputs/server.js"),
    },
  ],
};

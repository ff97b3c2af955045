// Generated from manifests/game/. Change the manifest, then run `toolwright generate`.
import type { ServerDescription } from "toolwright/runtime";
import { catalogue } from "./errors.js";
import { readOnlyVariants, tools } from "./tools.js";

export const description: ServerDescription = {
  name: "game",
  version: "0.1.0",
  description: "Read and command a running Command: Modern Operations scenario",
  instructions: "Read and command a running Command: Modern Operations scenario",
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
  operations: [
    { id: "bridgeStatus", tool: "cmo_bridge_status", effect: "read", loadInputs: () => import("./inputs/server.js") },
  ],
};

import type { Implementations } from "toolwright/runtime";
import type { ServerName } from "../generated/program.js";

export const implementations: Implementations<ServerName> = {
  projects: () => import("./projects/server.js"),
  agents: () => import("./agents/server.js"),
  knowledge: () => import("./knowledge/server.js"),
  game: () => import("./game/server.js"),
  hub: () => import("./hub/server.js"),
};

import type { Implementations } from "toolwright/runtime";
import type { ServerName } from "../generated/program.js";

import { setting } from "./storage/home.js";

export const implementations: Implementations<ServerName> = {
  projects: () => import("./projects/server.js"),
  agents: (environment) =>
    setting(environment, "KYNVER_API_URL") ? import("./agents/proxy.js") : import("./agents/server.js"),
  knowledge: () => import("./knowledge/server.js"),
  game: () => import("./game/server.js"),
  hub: () => import("./hub/server.js"),
};

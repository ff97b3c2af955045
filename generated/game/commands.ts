// Generated from manifests/game/. Change the manifest, then run `toolwright generate`.
import type { CommandEntry } from "toolwright/runtime";

export const commands: CommandEntry[] = [
  {
    name: "bridge-status",
    description: "Whether the game answers.",
    tool: "cmo_bridge_status",
    flags: [],
    example: "toolwright game bridge-status",
  },
];

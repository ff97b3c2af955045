// Generated from manifests/game/. Change the manifest, then run `toolwright generate`.
import type { AdvertisedTool } from "toolwright/runtime";

export const tools: AdvertisedTool[] = [
  {
    name: "cmo_bridge_status",
    description: "Whether the game answers.",
    inputSchema: { type: "object", properties: {}, additionalProperties: false },
    annotations: { readOnlyHint: true },
  },
];

export const readOnlyVariants: AdvertisedTool[] = [];

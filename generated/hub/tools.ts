// Generated from manifests/hub/. Change the manifest, then run `toolwright generate`.
import type { AdvertisedTool } from "toolwright/runtime";

export const tools: AdvertisedTool[] = [];

export const readOnlyVariants: AdvertisedTool[] = [];

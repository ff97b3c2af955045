// Generated from manifests/hub/. Change the manifest, then run `toolwright generate`.
import type { CommandEntry } from "toolwright/runtime";

export const commands: CommandEntry[] = [];

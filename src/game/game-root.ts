import { join } from "node:path";
import { statIfThere } from "../storage/files.js";
import { failure } from "./failure.js";

export const pollScript = "ScenEdit_RunScript('CMOAgentBridge/inbox/request.lua')";
export const consoleLine = "ScenEdit_RunScript('CMOAgentBridge/install.lua')";

export const bridgePath = (root: string, ...parts: string[]): string => join(root, "Lua", "CMOAgentBridge", ...parts);
export const inboxPath = (root: string): string => bridgePath(root, "inbox", "request.lua");
export const dispatcherPath = (root: string, tag: string): string =>
  bridgePath(root, "versions", tag, "dispatcher.lua");
export const exportFolder = (root: string): string => join(root, "ImportExport");

export function checkGameRoot(root: string): void {
  const missing = ["Command.exe", "Lua", "ImportExport"].filter((name) => !statIfThere(join(root, name)));
  if (missing.length === 0) return;
  const reason = statIfThere(root) ? `it has no ${missing.join(", no ")}` : "it does not exist";
  throw failure("GAME_ROOT_INVALID", `${root} is not the game's folder: ${reason}.`, { field: "game_root" });
}

/** For `bridge.ts`. */
export { whenUnlocked } from "../storage/files.js";

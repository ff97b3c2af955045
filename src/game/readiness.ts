/** What must hold before a request is queued, each with the error that says which layer failed. */
import type { ToolError } from "toolwright/runtime";
import { statIfThere } from "../storage/files.js";
import type { Bridge, GameState } from "./bridge.js";
import { failure } from "./failure.js";
import { checkGameRoot, dispatcherPath } from "./game-root.js";
import { readInboxHeader } from "./inbox.js";
import { runtimeSource } from "./runtime-source.js";
import { settingsPath } from "./settings.js";
import type { Link } from "./store.js";

export function requireInstall(bridge: Bridge): void {
  const root = bridge.settings.game_root;
  if (!root) throw failure("BRIDGE_NOT_PREPARED", "No game root has been saved.");
  checkGameRoot(root);
  const link = bridge.store.link();
  const header = readInboxHeader(root);
  if (link.root !== root || header === "foreign")
    throw failure("BRIDGE_NOT_PREPARED", `The bridge has not been prepared in ${root}.`);
  if (header && header.owner !== link.owner)
    throw failure("INSTALL_CONFLICT", `A bridge with another TOOLWRIGHT_HOME has taken over ${root}.`);
  const { tag } = runtimeSource();
  if (link.tag !== tag)
    throw failure("MANIFEST_MISMATCH", `The installed runtime is ${link.tag}, and this release has ${tag}.`);
  if (!statIfThere(dispatcherPath(root, tag)))
    throw failure("BRIDGE_NOT_INSTALLED", `${dispatcherPath(root, tag)} is missing.`);
}

export function requireSwitch(bridge: Bridge, name: "allow_mutations" | "allow_destructive"): void {
  if (bridge.settings[name]) return;
  const suggestion = `Only the person may allow this, by setting "${name}" to true in ${settingsPath(bridge.environment)}.`;
  throw failure("POLICY_DENIED", `${name} is off.`, { suggestion });
}

export function stoppedError(bridge: Bridge, state: Exclude<GameState, "running">): ToolError {
  if (state === "not_running") return failure("CMO_NOT_RUNNING", `No game runs from ${bridge.settings.game_root}.`);
  if (state === "silent")
    return failure(
      "BRIDGE_UNRESPONSIVE",
      "The game has not run the bridge since it started: its scenario lacks the polling event, or has been paused all along.",
    );
  return failure(
    "SCENARIO_NOT_ADVANCING",
    "The game's heartbeat has stopped: it is paused, or a scenario without the polling event was loaded.",
  );
}

/** A clock that has just been started, or a runtime that has just been installed, needs a tick to show. */
export async function awaitBeat(bridge: Bridge, signal: AbortSignal): Promise<GameState> {
  const state = await bridge.gameState();
  if (state === "not_running") return state;
  const seconds =
    state === "paused" ? Math.min(1.5, bridge.settings.pause_after_seconds) : bridge.settings.pause_after_seconds;
  const isHeard = (): boolean => bridge.isBeating() && bridge.store.link().game !== undefined;
  if (!(await bridge.until(isHeard, seconds, signal))) return state === "running" ? "silent" : state;
  if (state !== "running") bridge.round();
  return "running";
}

export async function requireRunning(bridge: Bridge, signal: AbortSignal): Promise<void> {
  requireInstall(bridge);
  const state = await awaitBeat(bridge, signal);
  if (state !== "running") throw stoppedError(bridge, state);
}

export function requireAcceptedScenario({ game, accepted }: Link): void {
  if (!game || game.lineage === accepted) return;
  throw failure("SCENARIO_CHANGED", `Another scenario is loaded: "${game.scenario.title ?? ""}".`, {
    suggestion: `If orders should go to it, call cmo_bridge_status(accept_lineage_id=${JSON.stringify(game.lineage)}).`,
    details: { expected_lineage_id: accepted, observed_lineage_id: game.lineage },
  });
}

/** A write is bound to the load that last gave a heartbeat, which may be paused. */
export async function requireSession(bridge: Bridge, signal: AbortSignal): Promise<void> {
  requireInstall(bridge);
  // A heartbeat that was caught half written may be the one that tells of a load.
  await bridge.until(() => !bridge.lastOutcome.missedBeat, 1, signal);
  const isBound = (await bridge.gameState()) === "paused";
  const state = isBound ? "paused" : await awaitBeat(bridge, signal);
  if (state === "not_running") throw stoppedError(bridge, state);
  if (state === "silent") throw failure("ACTIVATION_REQUIRED", stoppedError(bridge, state).message);
  await bridge.requireOneGame();
}

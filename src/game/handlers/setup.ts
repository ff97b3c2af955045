import { rmSync, writeFileSync } from "node:fs";
import { relative } from "node:path";
import { isToolError, type ToolError } from "toolwright/runtime";
import { description } from "../../../generated/game/server.js";
import type { BridgeDiagnoseOutput } from "../../../generated/game/types.js";
import { namesIn, readTextIfThere, replaceFile, whenUnlocked } from "../../storage/files.js";
import { absolutePath } from "../../storage/home.js";
import { faultOf } from "../../storage/sqlite.js";
import type { Bridge, GameState } from "../bridge.js";
import { inboxFor } from "../exchange.js";
import { declared, failure } from "../failure.js";
import { bridgePath, checkGameRoot, consoleLine, dispatcherPath, inboxPath, pollScript } from "../game-root.js";
import { publishInbox, readInboxHeader } from "../inbox.js";
import { findSteamGameRoots } from "../platform/platform.js";
import { awaitBeat, requireAcceptedScenario, requireInstall, stoppedError } from "../readiness.js";
import { read } from "../requests.js";
import { runtimeSource } from "../runtime-source.js";
import { saveGameRoot, settingsPath } from "../settings.js";
import { type Link, pending } from "../store.js";
import type { HostHandlers } from "./host-handlers.js";

const pathsIn = (root: string): Record<"game_root" | "dispatcher_path" | "inbox_path" | "poll_path", string> => ({
  game_root: root,
  dispatcher_path: dispatcherPath(root, runtimeSource().tag),
  inbox_path: inboxPath(root),
  poll_path: bridgePath(root, "poll.lua"),
});

const release = (): Record<"bridge_version" | "runtime_tag" | "lua_action" | "console_line", string> => ({
  bridge_version: description.version,
  runtime_tag: runtimeSource().tag,
  lua_action: pollScript,
  console_line: consoleLine,
});

async function chooseRoot(bridge: Bridge, given: string | undefined, mayReplace: boolean): Promise<string> {
  const saved = bridge.settings.game_root;
  if (given === undefined) {
    const found = saved && !mayReplace ? [saved] : await findSteamGameRoots(bridge.environment);
    if (found.length === 1) return found[0] as string;
    const message =
      found.length > 1
        ? `Steam has the game in ${found.join(" and in ")}.`
        : "The game is in none of Steam's libraries.";
    throw failure("GAME_ROOT_INVALID", message, { field: "game_root" });
  }
  // Explorer's "Copy as path" adds quotes.
  const root = absolutePath(bridge.environment, given.trim().replace(/^"(.*)"$/, "$1"));
  checkGameRoot(root);
  if (saved && relative(saved, root) === "") return saved;
  if (!saved || mayReplace) return root;
  const suggestion = "To change it, call again with replace_saved_game_root set to true.";
  throw failure("INSTALL_CONFLICT", `The saved game root is ${saved}.`, { suggestion, field: "game_root" });
}

function inGameRoot(change: () => void): void {
  try {
    whenUnlocked(change);
  } catch (error) {
    if (!faultOf(error)) throw error;
    const suggestion = "Give this user write access to the game's Lua and ImportExport folders.";
    throw failure("BRIDGE_NOT_INSTALLED", `The runtime cannot be written: ${(error as Error).message}`, { suggestion });
  }
}

function install({ store, environment }: Bridge, root: string): void {
  const link = store.link();
  const waiting = store.countWrites(pending);
  if (waiting > 0)
    throw failure("STATE_CONFLICT", `Writes are pending (${waiting}).`, {
      suggestion: "Let the game run them, or withdraw them with cmo_request_cancel. Closing the game also ends them.",
    });
  const header = readInboxHeader(root);
  if (typeof header === "object" && header.owner !== link.owner && header.writes > 0)
    throw failure("STATE_CONFLICT", `A bridge with another TOOLWRIGHT_HOME has writes pending in ${root}.`, {
      suggestion: `Let that server finish them. If it is gone for good, delete ${inboxPath(root)}.`,
    });

  const { tag, dispatcher, installer } = runtimeSource();
  const files = [
    [dispatcherPath(root, tag), dispatcher],
    [bridgePath(root, "install.lua"), installer],
    [bridgePath(root, "poll.lua"), `${pollScript}\n`],
  ] as const;
  for (const [path, text] of files)
    inGameRoot(() => readTextIfThere(path) === text || replaceFile(path, (draft) => writeFileSync(draft, text)));
  store.saveLink(link.root === root ? { ...link, tag } : { owner: link.owner, root, tag });
  inGameRoot(() => publishInbox(root, inboxFor(store)));
  saveGameRoot(environment, root);

  const ours = namesIn(bridgePath(root, "versions")).filter((name) => /^[\da-f]{16}$/.test(name));
  // The runtime that this one replaces stays, as the game may have just read an inbox that names it.
  for (const name of ours.filter((name) => name !== tag && name !== link.tag))
    inGameRoot(() => rmSync(bridgePath(root, "versions", name), { recursive: true, force: true }));
}

function runtimeState(bridge: Bridge, error: ToolError | undefined): BridgeDiagnoseOutput["runtime_state"] {
  if (!error) return "ready";
  if (!bridge.settings?.game_root) return error.code === "BRIDGE_NOT_PREPARED" ? "unconfigured" : "error";
  const curedByPrepare = ["BRIDGE_NOT_PREPARED", "BRIDGE_NOT_INSTALLED", "MANIFEST_MISMATCH"];
  return curedByPrepare.includes(error.code) ? "not_prepared" : "error";
}

export const setupHandlers = {
  async bridgeDiagnose(_input, { bridge, signal }) {
    let error: ToolError | undefined;
    let state: GameState | null = null;
    try {
      bridge.refresh();
      requireInstall(bridge);
      state = (await bridge.gameState()) === "paused" ? "paused" : await awaitBeat(bridge, signal);
      await bridge.requireOneGame();
    } catch (thrown) {
      const fault = declared(thrown, bridge.storePath);
      if (!isToolError(fault)) throw fault;
      error = fault;
    }
    const root = bridge.settings?.game_root;
    const stopped = state && state !== "running" ? stoppedError(bridge, state) : undefined;
    return {
      ...{ runtime_state: runtimeState(bridge, error), ready: !error, game_state: state, mode: bridge.mode },
      ...release(),
      config_path: settingsPath(bridge.environment),
      ...(root ? pathsIn(root) : { game_root: null, dispatcher_path: null, inbox_path: null, poll_path: null }),
      error_code: error?.code ?? null,
      error_message: error?.message ?? null,
      required_next_action: error?.suggestion ?? (stopped ? `${stopped.message} ${stopped.suggestion}` : null),
    };
  },

  async bridgePrepare({ game_root, replace_saved_game_root }, { bridge }) {
    const root = await chooseRoot(bridge, game_root, replace_saved_game_root);
    checkGameRoot(root);
    if (bridge.store.hasPending()) await bridge.gameState();
    bridge.store.locked(() => install(bridge, root));
    const next_step = `Unless the scenario already has the polling event, run console_line once in the game's Lua console, and save. Then start the clock and call cmo_bridge_status().`;
    return { ready: true, ...release(), ...pathsIn(root), next_step };
  },

  async bridgeStatus({ accept_lineage_id }, context) {
    const { bridge } = context;
    const { store } = bridge;
    await read(context, "bridge.status", {});
    await bridge.requireOneGame();
    const link = store.locked((): Link => {
      const current = store.link();
      if (accept_lineage_id?.toLowerCase() === current.game?.lineage.toLowerCase())
        current.accepted = current.game?.lineage;
      store.saveLink(current);
      return current;
    });
    requireAcceptedScenario(link);
    const { build, lineage, session, tag, scenario } = link.game as NonNullable<Link["game"]>;
    const number = /Build\s*(\d+)/i.exec(build ?? "") ?? /^\s*(\d+)/.exec(build ?? "");
    const { sha256, manifestSha256 } = runtimeSource();
    return {
      ...{ build: number ? Number(number[1]) : null, build_text: build ?? null },
      ...{ lineage_id: lineage, activation_id: session, protocol: "toolwright/1", mode: bridge.mode },
      ...{ runtime_version: description.version, runtime_tag: tag, release_id: sha256 },
      ...{ runtime_asset_sha256: sha256, manifest_sha256: manifestSha256 },
      player_side_guid: scenario.player?.guid ?? null,
      player_side_name: scenario.player?.name ?? null,
    };
  },
} satisfies HostHandlers;

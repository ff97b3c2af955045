import { join } from "node:path";
import { jsonBytes, preview } from "toolwright/runtime";
import type { ScenarioContextGetOutput } from "../../../generated/game/types.js";
import { plainText } from "../plain-text.js";
import { platformFor } from "../platform/platform.js";
import { awaitBeat, requireInstall, stoppedError } from "../readiness.js";
import type { Context } from "../requests.js";

function cutTo(text: string, bytes: number): string {
  let cut = text;
  while (cut.length > 2 && jsonBytes(cut) > bytes)
    cut = preview(cut, Math.max(2, Math.floor((cut.length * bytes) / jsonBytes(cut)) - 1));
  return cut;
}

/** The heartbeat names the file and the player, so this needs no tick. */
export async function scenarioContext(
  { bridge, signal }: Context,
  maxBytes: number,
): Promise<ScenarioContextGetOutput> {
  requireInstall(bridge);
  const state = (await bridge.gameState()) === "paused" ? "paused" : await awaitBeat(bridge, signal);
  if (state !== "running" && state !== "paused") throw stoppedError(bridge, state);
  const { game } = bridge.store.link();
  const { guid, title, file_name, file_folder = "", player } = game?.scenario ?? {};
  // Whether `FileNamePath` is the folder or the whole path is not documented.
  const file = file_name && (file_folder.endsWith(file_name) ? file_folder : join(file_folder, file_name));
  const warnings = state === "paused" ? ["The game is paused. This is the scenario whose clock ran last."] : [];
  const bare = {
    ...{ scenario_guid: guid ?? null, title: title ?? null, scenario_file: file ?? null },
    ...{ player_side_guid: player?.guid ?? null, player_side_name: player?.name ?? null },
    ...{ scenario_description: null, side_briefing: null, scoring_thresholds: null },
    ...{ description_truncated: false, briefing_truncated: false, saved_snapshot: false, warnings },
  };
  if (!player) return { status: "no_player_side", ...bare };
  if (!file || !file_folder) return { status: "unsaved_scenario", ...bare };

  const saved = await platformFor(bridge.settings.game_root).readBriefing(file, player.guid);
  bridge.round();
  const now = bridge.store.link().game;
  if (now?.session !== game?.session || now?.scenario.player?.guid !== player.guid)
    return { status: "scenario_changed", ...bare };
  if (saved.status !== "available")
    return { status: saved.status, ...bare, warnings: [...warnings, preview(saved.reason, 500)] };

  warnings.push(...saved.warnings.slice(0, 5));
  const description = await plainText(saved.description);
  const briefing = await plainText(saved.briefing);
  const room = maxBytes - jsonBytes(bare) - 700;
  // The briefing holds the orders, so it has first call on two thirds of the room.
  const shownBriefing = cutTo(briefing, Math.max((room * 2) / 3, room - jsonBytes(description)));
  const shownDescription = cutTo(description, room - jsonBytes(shownBriefing));
  if (shownBriefing !== briefing || shownDescription !== description)
    warnings.push("A larger max_bytes gives the rest.");
  return {
    status:
      saved.warnings.length > 0 || shownBriefing !== briefing || shownDescription !== description
        ? "partial"
        : "available",
    ...bare,
    ...{ scenario_description: shownDescription, description_truncated: shownDescription !== description },
    ...{ side_briefing: shownBriefing, briefing_truncated: shownBriefing !== briefing },
    ...{ scoring_thresholds: saved.thresholds, saved_snapshot: true },
  };
}

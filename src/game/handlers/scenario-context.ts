import { realpathSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve } from "node:path";
import { jsonBytes, preview } from "toolwright/runtime";
import type { ScenarioContextGetOutput } from "../../../generated/game/types.js";
import { readTextIfThere, statIfThere } from "../../storage/files.js";
import { plainText } from "../plain-text.js";
import { platformFor } from "../platform/platform.js";
import { awaitBeat, requireInstall, stoppedError } from "../readiness.js";
import type { Context } from "../requests.js";

const largestDocumentBytes = 2_000_000;

/** A document that a briefing includes. A scenario comes from a stranger, so it may name only what lies beside it. */
function includedDocument(folder: string, name: string): string | undefined {
  const path = resolve(folder, name.trim().replaceAll("\\", "/"));
  const isInside = (base: string, file: string): boolean =>
    !relative(base, file).startsWith("..") && !isAbsolute(relative(base, file));
  if (!/\.(html?|txt)$/i.test(path) || !isInside(folder, path)) return undefined;
  const stats = statIfThere(path);
  if (!stats?.isFile() || stats.size > largestDocumentBytes) return undefined;
  return isInside(realpathSync(folder), realpathSync(path)) ? readTextIfThere(path) : undefined;
}

function readable(html: string, folder: string, warnings: string[]): Promise<string> {
  const whole = html.replace(/\[LOADDOC\](.{0,500}?)\[\/LOADDOC\]/gis, (_tag, name: string) => {
    const document = includedDocument(folder, name);
    if (document === undefined && warnings.length < 5)
      warnings.push(`"${preview(name, 100)}" was not included: it is not a text or HTML file in the scenario's folder.`);
    return document ?? "";
  });
  return plainText(whole);
}

function cutTo(text: string, bytes: number): string {
  let cut = text;
  while (cut.length > 2 && jsonBytes(cut) > bytes) cut = preview(cut, Math.max(2, Math.floor((cut.length * bytes) / jsonBytes(cut)) - 1));
  return cut;
}

/** The heartbeat names the file and the player, so this needs no tick. */
export async function scenarioContext({ bridge, signal }: Context, maxBytes: number): Promise<ScenarioContextGetOutput> {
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
  if (!statIfThere(file)) return { status: "file_missing", ...bare };

  const root = bridge.settings.game_root;
  const saved = await platformFor(root).readBriefing(root, file, player.guid);
  bridge.round();
  const now = bridge.store.link().game;
  if (now?.session !== game?.session || now?.scenario.player?.guid !== player.guid) return { status: "scenario_changed", ...bare };
  if (saved.status !== "available") return { status: saved.status, ...bare, warnings: [...warnings, preview(saved.reason, 500)] };

  const warned = warnings.length;
  const description = await readable(saved.description, dirname(file), warnings);
  const briefing = await readable(saved.briefing, dirname(file), warnings);
  const room = maxBytes - jsonBytes(bare) - 700;
  // The briefing holds the orders, so it has first call on two thirds of the room.
  const shownBriefing = cutTo(briefing, Math.max((room * 2) / 3, room - jsonBytes(description)));
  const shownDescription = cutTo(description, room - jsonBytes(shownBriefing));
  if (shownBriefing !== briefing || shownDescription !== description) warnings.push("A larger max_bytes gives the rest.");
  return {
    status: warnings.length > warned ? "partial" : "available",
    ...bare,
    ...{ scenario_description: shownDescription, description_truncated: shownDescription !== description },
    ...{ side_briefing: shownBriefing, briefing_truncated: shownBriefing !== briefing },
    ...{ scoring_thresholds: saved.thresholds, saved_snapshot: true },
  };
}

import { existsSync } from "node:fs";
import { join } from "node:path";
import { isToolError } from "toolwright/runtime";
import type { Bridge } from "../../game/bridge.js";
import { requireInstall } from "../../game/readiness.js";
import { readSettings, settingsPath } from "../../game/settings.js";
import type { Link } from "../../game/store.js";
import { dataFolder } from "../../storage/home.js";
import { openSqlite, Sql } from "../../storage/sqlite.js";
import { type Check, distinct, type Finding, fault, faultFrom, ok, type Setup, skipped } from "./check.js";

const fixes: Record<string, string> = {
  STATE_CONFLICT: "Correct that file.",
  GAME_ROOT_INVALID:
    "Run `toolwright game prepare --game-root DIR --replace-saved-game-root` with the folder that holds Command.exe.",
};

function storedLink(setup: Setup): Link {
  const path = join(dataFolder(setup), "game.sqlite");
  if (!existsSync(path)) return { owner: "" };
  const sql = new Sql(openSqlite(path, "read"));
  try {
    return JSON.parse(sql.value<string>("SELECT value FROM link") as string);
  } finally {
    sql.close();
  }
}

function checkSetup(setup: Setup): Finding {
  try {
    const settings = readSettings(setup);
    // A real bridge would make its store, and send what is queued.
    requireInstall({ settings, store: { link: () => storedLink(setup) } } as Bridge);
    return ok(`Prepared in ${settings.game_root}. \`toolwright game diagnose\` checks the running game.`);
  } catch (error) {
    if (!isToolError(error))
      return skipped(`Its files cannot be read: ${(error as Error).message}`, "Mend the stores first.");
    if (error.code === "INSTALL_CONFLICT") return faultFrom(error);
    return fault(error.message, fixes[error.code] ?? "Run `toolwright game prepare`.");
  }
}

/** `serving` are the setups whose entries serve the game. */
export function checkGame(setups: Setup[], serving: Setup[]): Check[] {
  const configured = setups.filter((setup) => serving.includes(setup) || existsSync(settingsPath(setup)));
  return distinct(configured, settingsPath).map((setup) => ({
    area: "game",
    subject: settingsPath(setup),
    ...checkSetup(setup),
  }));
}

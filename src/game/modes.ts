import { appendFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Operation } from "toolwright/runtime";
import { description } from "../../generated/game/server.js";
import type { Mode } from "../../generated/game/types.js";
import { dataFolder, setting } from "../storage/home.js";
import type { Bridge } from "./bridge.js";
import { failure } from "./failure.js";

const modes = description.options.mode?.choices as Mode[];

export function requireMode(bridge: Bridge, { tool, traits }: Operation): void {
  const allowed = traits?.modes as Mode[];
  // The switch itself lists no mode, which keeps it out of a pinned server.
  if (allowed.length === 0 || allowed.includes(bridge.mode)) return;
  throw failure("POLICY_DENIED", `${tool} is not allowed in ${bridge.mode}.`, {
    suggestion: `Only if the person wants to leave that mode, call cmo_mode_set(mode="${allowed[0]}").`,
    details: { mode: bridge.mode, allowed_modes: allowed },
  });
}

/** The entry is written first, so that no switch goes unrecorded. */
export function logMode(bridge: Bridge, from: Mode, to: Mode, by: string): void {
  const { environment } = bridge;
  const entry = `${new Date(environment.now()).toISOString()} pid ${process.pid}: ${from} -> ${to}, by ${by}`;
  mkdirSync(dataFolder(environment), { recursive: true, mode: 0o700 });
  appendFileSync(join(dataFolder(environment), "game-modes.log"), `${entry}\n`, { flush: true });
}

export function switchMode(bridge: Bridge, mode: Mode, by: string): void {
  if (mode === bridge.mode) return;
  logMode(bridge, bridge.mode, mode, by);
  bridge.mode = mode;
}

/** A command is a process of its own, so it takes its mode from a variable. A server never does. */
export function applyCommandLineMode(bridge: Bridge): void {
  const field = "TOOLWRIGHT_GAME_MODE";
  const mode = setting(bridge.environment, field)?.toUpperCase() as Mode | undefined;
  if (mode === undefined) return;
  if (!modes.includes(mode))
    throw failure("INVALID_ARGUMENT", `${field} is "${mode}".`, {
      suggestion: `Use one of: ${modes.join(", ")}.`,
      field,
    });
  switchMode(bridge, mode, field);
}

import { join } from "node:path";
import { didYouMean, type Environment, isJsonObject, type JsonObject, parseJson } from "toolwright/runtime";
import { readTextIfThere, writePrivateJson } from "../storage/files.js";
import { absolutePath, dataFolder } from "../storage/home.js";
import { failure } from "./failure.js";

const defaults = {
  game_root: "",
  allow_mutations: true,
  allow_destructive: false,
  request_timeout_seconds: 30,
  response_retention_hours: 24,
  /** The polling event fires every second, and 1.4 s is the longest gap on record. */
  pause_after_seconds: 3,
};

export type Settings = typeof defaults;

export const settingsPath = (environment: Environment): string => join(dataFolder(environment), "game.json");

function savedSettings(path: string): JsonObject {
  const refuse = (problem: string): Error =>
    failure("STATE_CONFLICT", `${path} ${problem}`, { suggestion: "Ask the person to correct that file." });
  const saved = parseJson(readTextIfThere(path)?.trim() || "{}");
  if (!isJsonObject(saved)) throw refuse("is not a JSON object. In a Windows path, write each \\ twice or use /.");
  // A misspelt switch must not leave the permissive default in force.
  for (const [key, value] of Object.entries(saved)) {
    if (!Object.hasOwn(defaults, key))
      throw refuse(`has the unknown key "${key}". ${didYouMean(key, Object.keys(defaults))}`.trim());
    const type = typeof defaults[key as keyof Settings];
    if (typeof value !== type || (typeof value === "number" && value <= 0))
      throw refuse(`needs a ${type === "number" ? "number above 0" : type} for "${key}".`);
  }
  return saved;
}

/** Read on every call, so that a switch takes effect without a restart. */
export function readSettings(environment: Environment): Settings {
  const settings: Settings = { ...defaults, ...savedSettings(settingsPath(environment)) };
  return { ...settings, game_root: settings.game_root && absolutePath(environment, settings.game_root) };
}

export function saveGameRoot(environment: Environment, root: string): void {
  const path = settingsPath(environment);
  writePrivateJson(path, { ...defaults, ...savedSettings(path), game_root: root });
}

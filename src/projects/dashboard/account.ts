/** What is known of the dashboard without asking it. */
import { join } from "node:path";
import { isJsonObject, isToolError } from "toolwright/runtime";
import type { AuthTier } from "../../../generated/projects/types.js";
import { setting } from "../../storage/home.js";
import type { Call, ProjectCall, ProjectHandlers } from "../call.js";
import { findContext } from "../contexts/document.js";
import { readConfigFile } from "../registry/registry.js";
import { storedObject } from "../values.js";

function hasStoredKey({ settings, warn }: Call): boolean {
  try {
    const file = readConfigFile(join(settings.configFolder, "credentials.json"));
    return [file?.userScopedKeys, file?.projectKeys].some((keys) => isJsonObject(keys) && Object.keys(keys).length > 0);
  } catch (error) {
    // Local work never depends on the credentials.
    if (!isToolError(error)) throw error;
    warn(error.message);
    return false;
  }
}

export function authTier(call: Call): AuthTier {
  const isSet = (name: string): boolean => setting(call.machine.environment, name) !== undefined;
  if (hasStoredKey(call)) return "device-code";
  if (isSet("CMOS_DASHBOARD_API_KEY")) return "legacy-env";
  return isSet("CMOS_DASHBOARD_USER") && isSet("CMOS_DASHBOARD_PASSWORD") ? "password-fallback" : "none";
}

export function projectAddress(call: ProjectCall): string {
  const address = storedObject(findContext(call, "project_identity")?.text ?? null)?.cmos_address;
  return typeof address === "string" && address !== "" && !address.startsWith("cmos://unknown/")
    ? address
    : "local-only";
}

export const statusHandler: ProjectHandlers<"status"> = {
  status: (_input, call) => ({
    cmos_address: projectAddress(call),
    dashboard_url: call.settings.dashboardUrl ?? null,
    auth_tier: authTier(call),
    last_sync_at: null,
    last_delivery_observed_at: null,
  }),
};

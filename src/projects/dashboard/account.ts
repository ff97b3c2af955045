/** What is known of the dashboard without asking it. */
import { isToolError } from "toolwright/runtime";
import type { AuthState, AuthTier, HeldKey } from "../../../generated/projects/types.js";
import { setting } from "../../storage/home.js";
import type { Call, ProjectCall, ProjectHandlers } from "../call.js";
import { Credentials, type StoredKey } from "./credentials.js";
import { linkKeys, projectAddress, readLink } from "./link.js";

export function credentialsInEnvironment({ machine: { environment } }: Call): {
  key?: string;
  login?: { email: string; password: string };
} {
  const email = setting(environment, "CMOS_DASHBOARD_USER");
  // Spaces around a password are part of it.
  const password = setting(environment, "CMOS_DASHBOARD_PASSWORD") && environment.env.CMOS_DASHBOARD_PASSWORD;
  return {
    key: setting(environment, "CMOS_DASHBOARD_API_KEY"),
    login: email && password ? { email, password } : undefined,
  };
}

function heldKeys(call: ProjectCall): { project?: StoredKey; user?: StoredKey } {
  try {
    const [credentials, link] = [new Credentials(call), readLink(call)];
    return { project: link && credentials.projectKey(call.root, link.projectId), user: credentials.userKeys()[0] };
  } catch (error) {
    // Local work never depends on the credentials.
    if (!isToolError(error)) throw error;
    call.warn(error.message);
    return {};
  }
}

export function authTier(call: ProjectCall, { project, user } = heldKeys(call)): AuthTier {
  const { key, login } = credentialsInEnvironment(call);
  return project || user ? "device-code" : key ? "legacy-env" : login ? "password-fallback" : "none";
}

function view(held: StoredKey | undefined, issuedVia: string): HeldKey | null {
  if (held === undefined) return null;
  const { keyId, label = null, parentKeyId = null, lastUsedAt = null } = held;
  return { keyId, label, parentKeyId, issuedVia, lastUsedAt, revokeAt: null };
}

export function authState(call: ProjectCall): AuthState {
  const held = heldKeys(call);
  const tier = authTier(call, held);
  const lacking =
    (call.settings.dashboardUrl === undefined && "CMOS_DASHBOARD_URL is not set.") ||
    (tier === "none" && "This machine has no credential for the dashboard.") ||
    (readLink(call) === undefined && "The project is not registered. Its first backfill does that.");
  return {
    identitySource: lacking ? "none" : held.project ? "api-key" : "request-body",
    identitySourceObserved: call.db.metadata(linkKeys.identitySource) ?? null,
    projectKey: view(held.project, "registration_auto"),
    userScopedKey: view(held.user, "device_code"),
    lastDeliveryObservedAt: call.db.metadata(linkKeys.lastDeliveryAt) ?? null,
    warning: lacking || null,
    authTier: tier,
  };
}

export const statusHandler = {
  status: (_input, call) => ({
    cmos_address: projectAddress(call),
    dashboard_url: call.settings.dashboardUrl?.replace(/\/\/.*@/, "//") ?? null,
    auth_tier: authTier(call),
    last_sync_at: (readLink(call) && call.db.metadata(linkKeys.lastSyncAt)) ?? null,
    last_delivery_observed_at: call.db.metadata(linkKeys.lastDeliveryAt) ?? null,
  }),
} satisfies Partial<ProjectHandlers>;

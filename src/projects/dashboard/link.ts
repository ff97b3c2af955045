/** What a project's database records of its place on a dashboard. */
import { isToolError, type JsonObject } from "toolwright/runtime";
import { type Call, changeProject, type OutputOf, type ProjectCall } from "../call.js";
import { findContext } from "../contexts/document.js";
import { projectIdentity } from "../contexts/identity.js";
import { storedObject } from "../values.js";
import { dashboardOrigin } from "./credentials.js";

export interface Link {
  projectId: string;
  slug: string;
  address: string | undefined;
}

/** Metadata of our own, beside cmos-mcp's `dashboard_*`. */
export const linkKeys = {
  origin: "toolwright_dashboard_origin",
  address: "toolwright_dashboard_address",
  lastSyncAt: "toolwright_last_sync_at",
  /** The id of the last audit row that the mirror has. */
  syncedEvent: "toolwright_synced_event",
  lastDeliveryAt: "toolwright_last_delivery_at",
  identitySource: "toolwright_identity_source",
} as const;

/** The action of the audit rows that only record dealings with the dashboard. */
const noteAction = "dashboard_note";

function storedAddress(call: ProjectCall): string | undefined {
  const address = storedObject(findContext(call, "project_identity")?.text ?? null)?.cmos_address;
  return typeof address === "string" && address !== "" && !address.startsWith("cmos://unknown/") ? address : undefined;
}

export const projectAddress = (call: ProjectCall): string => storedAddress(call) ?? "local-only";

/** Undefined unless the project is registered, and with the dashboard that is configured now. */
export function readLink(call: ProjectCall): Link | undefined {
  const { db, settings } = call;
  const [projectId, slug] = [db.metadata("dashboard_project_id"), db.metadata("dashboard_slug")];
  const origin = dashboardOrigin(settings);
  if (!projectId || !slug || !origin || (db.metadata(linkKeys.origin) ?? origin) !== origin) return undefined;
  return { projectId, slug, address: db.metadata(linkKeys.address) ?? storedAddress(call) };
}

export function writeLink(call: ProjectCall, { projectId, slug, address }: Link): void {
  const { db, timestamp } = call;
  const owner = address?.split("/")[2];
  const stored = storedAddress(call);
  const isHandSet =
    stored !== undefined &&
    stored !== db.metadata(linkKeys.address) &&
    !stored.endsWith(`/${db.metadata("dashboard_slug")}`);
  const values = {
    ...{ dashboard_registered: "true", dashboard_project_id: projectId, dashboard_slug: slug },
    ...{ owner, dashboard_username: owner, [linkKeys.origin]: dashboardOrigin(call.settings) },
    [linkKeys.address]: address ?? "",
  };
  for (const [key, value] of Object.entries(values)) if (value !== undefined) db.setMetadata(key, value);
  if (address === undefined || address === stored || isHandSet) return;
  try {
    const { projectIdentity: identity, seeded } = projectIdentity(call);
    const row = {
      content: JSON.stringify({ ...identity, cmos_address: address, updated_at: timestamp }),
      updated_at: timestamp,
    };
    if (seeded)
      db.insert("contexts", { id: "project_identity", source_path: "context/project_identity.json", ...row }, call.now);
    else db.update("contexts", "project_identity", row);
  } catch (error) {
    if (!isToolError(error, "CONTEXT_PARSE_ERROR")) throw error;
    call.warn(error.message);
  }
}

/** Stores metadata with an audit row that does not count as a change to be uploaded. */
export function note(
  call: Call,
  root: string,
  summary: string,
  values: Record<string, string | undefined>,
  more?: (project: ProjectCall) => void,
): void {
  // `purge` is destructive only for the mirror, and needs no copy of the database.
  changeProject({ ...call, settings: { ...call.settings, autoSnapshot: false } }, root, (project) => {
    more?.(project);
    for (const [key, value] of Object.entries(values)) if (value !== undefined) project.db.setMetadata(key, value);
    project.audit({ action: noteAction, summary, raw: { tool: call.context.operation.tool, ...values } as JsonObject });
  });
}

/** What has happened at the dashboard stands, and is reported, also if it cannot be noted here. */
export function noteIfPossible(...parameters: Parameters<typeof note>): void {
  try {
    note(...parameters);
  } catch (error) {
    if (!isToolError(error)) throw error;
    parameters[0].warn(`It was done, but could not be noted in the project: ${error.message}`);
  }
}

export function changesSince({ db }: ProjectCall, eventId: number): number {
  return db.count("session_events WHERE id > ? AND action IS NOT ?", eventId, noteAction);
}

export function syncHealth(call: ProjectCall): OutputOf<"agentOnboard">["syncHealth"] {
  if (readLink(call) === undefined) return null;
  const synced = call.db.metadata(linkKeys.syncedEvent);
  return {
    lastSyncAt: call.db.metadata(linkKeys.lastSyncAt) ?? null,
    unsyncedChanges: synced === undefined ? null : changesSince(call, Number(synced)),
  };
}

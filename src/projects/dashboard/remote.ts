import { errors } from "../../../generated/projects/errors.js";
import type { Call, MachineHandlers } from "../call.js";

const remoteOperations = [
  ...([
    "auth.loginInit",
    "auth.loginComplete",
    "auth.login",
    "auth.logout",
    "auth.rotate",
    "auth.revoke",
    "auth.list",
    "auth.reissue",
  ] as const),
  ...(["message.send", "message.list", "message.respond", "message.directory", "message.whoami"] as const),
  ...(["db.backfill", "db.reconcile", "db.identifyOrphans", "db.purge", "sprint.carryForward"] as const),
];

function refuse(_input: unknown, { settings }: Call): never {
  throw settings.dashboardUrl === undefined ? errors.dashboardNotConfigured({}) : errors.dashboardError({});
}

/** There is no default dashboard and no client for one, so these open no connection. */
export const remoteHandlers = Object.fromEntries(
  remoteOperations.map((id) => [id, refuse]),
) as unknown as MachineHandlers<(typeof remoteOperations)[number]>;

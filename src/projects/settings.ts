import { join } from "node:path";
import type { Environment } from "toolwright/runtime";
import { errors } from "../../generated/projects/errors.js";
import { absolutePath, homeFolder, setting } from "../storage/home.js";

export interface Settings {
  configFolder: string;
  dashboardUrl: string | undefined;
  /** `CMOS_AGENT_ROLE=review` */
  refuseWrites: boolean;
  autoSnapshot: boolean;
  snapshotRetentionDays: number;
  maxSnapshots: number;
  stalenessSprints: number;
  contextLimitKb: number;
  contextWarningPercent: number;
  contextTargetKb: number;
  retentionSprints: number;
}

export function readSettings(environment: Environment): Settings {
  const text = (name: string): string | undefined => setting(environment, name);
  const refuse = (name: string, wanted: string): never => {
    const message = `The variable ${name} is "${text(name)}", which is not ${wanted}.`;
    throw errors.invalidParameter({
      message,
      suggestion: "Change or remove it where the server is configured.",
      field: name,
    });
  };
  const number = (name: string, fallback: number, least = 1): number => {
    const value = Number(text(name) ?? fallback);
    return value >= least ? value : refuse(name, `a number from ${least} up`);
  };
  const autoSnapshot = text("CMOS_AUTO_SNAPSHOT")?.toLowerCase() ?? "1";
  if (!/^(1|true|on|yes|0|false|off|no)$/.test(autoSnapshot)) refuse("CMOS_AUTO_SNAPSHOT", "1 or 0");
  const configFolder = text("CMOS_CONFIG_DIR");
  return {
    configFolder: configFolder
      ? absolutePath(environment, configFolder)
      : join(homeFolder(environment), ".config", "cmos-mcp"),
    dashboardUrl: text("CMOS_DASHBOARD_URL")?.replace(/\/+$/, ""),
    refuseWrites: text("CMOS_AGENT_ROLE")?.toLowerCase() === "review",
    autoSnapshot: /^(1|true|on|yes)$/.test(autoSnapshot),
    snapshotRetentionDays: number("CMOS_SNAPSHOT_RETENTION_DAYS", 7, 0),
    maxSnapshots: Math.floor(number("CMOS_MAX_SNAPSHOTS", 50)),
    stalenessSprints: Math.floor(number("CMOS_STALENESS_THRESHOLD_SPRINTS", 20)),
    contextLimitKb: number("CMOS_CONTEXT_SIZE_LIMIT_KB", 100),
    contextWarningPercent: number("CMOS_CONTEXT_WARNING_THRESHOLD_PERCENT", 75),
    contextTargetKb: number("CMOS_CONTEXT_TARGET_SIZE_KB", 30),
    retentionSprints: Math.floor(number("CMOS_CONTEXT_RETENTION_SPRINTS", 3, 0)),
  };
}

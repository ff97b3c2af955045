/** A credential goes only to the address that is set beside it, or that it was issued by. */
import { type JsonObject, parseJson, type Route } from "toolwright/runtime";
import { buildRequest, send } from "toolwright/runtime/remote";
import { description } from "../../../generated/hub/server.js";
import type { Call } from "../../projects/call.js";
import { credentialsInEnvironment } from "../../projects/dashboard/account.js";
import { Credentials } from "../../projects/dashboard/credentials.js";
import { readSettings } from "../../projects/settings.js";
import { databasePath } from "../../projects/store/paths.js";
import { setting } from "../../storage/home.js";
import { openSqlite, Sql } from "../../storage/sqlite.js";
import { type Check, distinct, type Finding, fault, faultFrom, ok, type Setup, skipped } from "./check.js";

interface Probe {
  variable: string;
  url: string;
  path: string;
  /** What is tried, as a message names it. Absent if there is nothing to try. */
  credential?: string;
  key?: string;
  login?: JsonObject;
  /** The variable that could hold a key. */
  keyVariable: string;
  fix: string;
}

const signIn = "Sign in with `toolwright projects auth login`.";

function agentsProbes(setup: Setup): Probe[] {
  const [variable, keyVariable] = ["KYNVER_API_URL", "KYNVER_API_KEY"];
  const [url, key] = [setting(setup, variable), setting(setup, keyVariable)];
  const fix = `Set ${keyVariable} to a user key. On a hub, \`toolwright hub user key NAME\` makes one.`;
  return url ? [{ variable, keyVariable, url, key, fix, path: "/api/agent-os", credential: key && keyVariable }] : [];
}

function linkedProjectId(root: string): string | undefined {
  let sql: Sql | undefined;
  try {
    sql = new Sql(openSqlite(databasePath(root), "read"));
    return sql.value("SELECT value FROM metadata WHERE key = 'dashboard_project_id'");
  } catch {
    // There may be no database, and a broken one has a check of its own.
    return undefined;
  } finally {
    sql?.close();
  }
}

function dashboardProbes(setup: Setup, hasSqlite: boolean): Probe[] {
  if (setting(setup, "CMOS_DASHBOARD_URL") === undefined) return [];
  const settings = readSettings(setup);
  // Reading credentials needs no more of a call than this.
  const call = { settings, machine: { environment: setup } } as unknown as Call;
  const [stored, { key, login }] = [new Credentials(call), credentialsInEnvironment(call)];
  const keyVariable = "CMOS_DASHBOARD_API_KEY";
  const base = {
    variable: "CMOS_DASHBOARD_URL",
    keyVariable,
    url: settings.dashboardUrl ?? "",
    path: "/api/projects/me",
  };
  const userKey = stored.userKeys()[0]?.key;
  const asUser =
    (userKey && { credential: "the stored user key", key: userKey, fix: signIn }) ||
    (key && { credential: keyVariable, key, fix: `Correct or remove ${keyVariable}. ${signIn}` }) ||
    (login && { credential: "the password", login, fix: "Correct CMOS_DASHBOARD_USER and CMOS_DASHBOARD_PASSWORD." });
  const ownKey = hasSqlite && setup.root && stored.projectKey(setup.root, linkedProjectId(setup.root) ?? "")?.key;
  const asProject = ownKey && {
    credential: "the project's key",
    key: ownKey,
    fix: "Run `toolwright projects auth reissue`.",
  };
  const held = [asUser, asProject].flatMap((each) => (each ? { ...base, ...each } : []));
  return held.length > 0 ? held : [{ ...base, fix: signIn }];
}

async function ask(
  { variable, keyVariable, url, path, credential, key, login, fix }: Probe,
  setup: Setup,
): Promise<Finding> {
  const address = `Check that the hub runs and that ${variable} is its address.`;
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) return fault("It is not an http or https address.", address);
  const { origin } = new URL(url);
  const loginRoute = description.operations.find(({ id }) => id === "login")?.route as Route;
  const request = login ? buildRequest(loginRoute, login, {}) : { method: "GET", path, headers: {} };
  const headers: Record<string, string> = key ? { authorization: `Bearer ${key}` } : {};
  try {
    const { status, bytes } = await send(request, false, { url, headers, retries: 0, timeoutMs: 5000 });
    const isRefused = status === 401 || status === 403;
    if (status >= 300 && status < 400)
      return fault(
        `${origin} redirects to another origin, where no credential is sent.`,
        `Set ${variable} to the final address.`,
      );
    if (!isRefused && (status >= 300 || parseJson(new TextDecoder().decode(bytes)) === undefined))
      return fault(`${origin} answered with the status ${status}, and not as a hub does.`, address);
    if (credential)
      return isRefused
        ? fault(`${origin} does not accept ${credential}.`, fix)
        : ok(`${origin} accepts ${credential}.`);
    // Some clients fill in a variable, or pass on their own.
    if (setup.env[keyVariable]?.includes("${") || process.env[keyVariable])
      return skipped(
        `${origin} answers, but the entry has no key of its own.`,
        `Set ${variable} in this shell to check the key.`,
      );
    return fault(`${origin} answers, but there is no credential for it.`, fix);
  } catch (error) {
    const { failure, fields } = error as { failure?: string; fields?: { message: string } };
    return fault(fields?.message ?? `${origin} could not be asked.`, failure === "unauthorized" ? fix : address);
  }
}

export async function checkHubs(setups: Setup[], hasSqlite: boolean): Promise<Check[]> {
  const checks: Check[] = [];
  const probes = setups.flatMap((setup) => {
    try {
      return [...agentsProbes(setup), ...dashboardProbes(setup, hasSqlite)].map((probe) => ({ probe, setup }));
    } catch (error) {
      checks.push({ area: "hub", subject: `CMOS_DASHBOARD_URL in ${setup.source}`, ...faultFrom(error) });
      return agentsProbes(setup).map((probe) => ({ probe, setup }));
    }
  });
  const asked = distinct(probes, ({ probe }) => probe).map(async ({ probe, setup }): Promise<Check> => {
    return { area: "hub", subject: `${probe.variable} in ${setup.source}`, ...(await ask(probe, setup)) };
  });
  return [...checks, ...(await Promise.all(asked))];
}

/** Projects that are signed in to a hub. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { clientOn, newMachine, plannedProject } from "../support/projects.js";

export const credentialsPath = ({ env }) => join(env.CMOS_CONFIG_DIR, "credentials.json");
export const credentialsOf = (machine) => JSON.parse(readFileSync(credentialsPath(machine), "utf8"));

export function storeCredentials(machine, file) {
  mkdirSync(machine.env.CMOS_CONFIG_DIR, { recursive: true });
  writeFileSync(credentialsPath(machine), JSON.stringify({ version: 1, userScopedKeys: {}, projectKeys: {}, ...file }));
}

export function signIn(machine, url, { key, keyId }) {
  storeCredentials(machine, { userScopedKeys: { [keyId]: { key, label: "test", origin: url } } });
  return { ...machine, client: clientOn(machine, { env: { CMOS_DASHBOARD_URL: url } }) };
}

export const emptyMachine = ({ url }, user) => signIn(newMachine(), url, user);

export async function signedInProject({ url }, user, name = "Shop") {
  const project = await plannedProject();
  project.exec(`UPDATE metadata SET value = '${name}' WHERE key = 'project_name'`);
  return signIn(project, url, user);
}

export async function syncedProject(hub, user, name = "Shop") {
  const project = await signedInProject(hub, user, name);
  await project.client.db.backfill();
  return project;
}

/** The file as cmos-mcp would upload it: the live one, in WAL mode. */
export function fileOf({ databasePath, exec }) {
  exec("PRAGMA wal_checkpoint(TRUNCATE)");
  return { files: { database: new Blob([readFileSync(databasePath)]) } };
}

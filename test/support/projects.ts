import { mkdirSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { inProcessTransport } from "toolwright/runtime";
import { onTestFinished } from "vitest";
import { createClient } from "../../generated/projects/client.js";
import { description } from "../../generated/projects/server.js";
import { contractOf, testClock } from "./contract.js";
import { newFolder } from "./files.js";

export const contract = contractOf("projects");

/** A user's machine: a home, a configuration, and an empty folder for a project. */
export function newMachine() {
  const base = newFolder();
  const root = join(base, "home", "shop");
  mkdirSync(root, { recursive: true });
  const env = {
    HOME: join(base, "home"),
    USERPROFILE: join(base, "home"),
    CMOS_CONFIG_DIR: join(base, "config"),
    TOOLWRIGHT_HOME: join(base, "data"),
  };
  return { base, root, env, clock: testClock(), databasePath: join(root, "cmos/db/cmos.sqlite") };
}

/** An in-process client whose every reply is checked against the manifest. */
export function clientOn(machine, { env = {}, cwd = machine.root, options = {} } = {}) {
  const environment = { env: { ...machine.env, ...env }, cwd, now: machine.clock.now, options };
  const transport = inProcessTransport(
    { description, load: () => import("../../src/projects/server.js") },
    environment,
  );
  onTestFinished(() => transport.close());
  return createClient(contract.checked(transport));
}

/** Works on a database as another program would. */
export function withDatabase(path, work) {
  const db = new Database(path);
  try {
    return work(db);
  } finally {
    db.close();
  }
}

export async function newProject(options = {}) {
  const machine = newMachine();
  const client = clientOn(machine, options);
  await client.project.init({ projectRoot: machine.root, projectName: "Shop", projectId: "shop-id" });
  const rows = (sql, ...parameters) => withDatabase(machine.databasePath, (db) => db.prepare(sql).all(...parameters));
  const exec = (sql) => withDatabase(machine.databasePath, (db) => void db.exec(sql));
  return { ...machine, client, rows, exec };
}

/** A project with `sprint-1` active and the missions `m1` and `m2` queued. */
export async function plannedProject(options = {}) {
  const project = await newProject(options);
  await project.client.sprint.add({ sprintId: "sprint-1", title: "Login", startDate: "2027-03-01" });
  for (const missionId of ["m1", "m2"])
    await project.client.mission.add({ missionId, name: `Mission ${missionId}`, sprintId: "sprint-1" });
  return project;
}

export async function finishMission(client, missionId, input = {}) {
  await client.missionTransition.start({ missionId });
  return client.missionTransition.complete({ missionId, ...input });
}

export function contextOf({ rows }, id) {
  return JSON.parse(rows("SELECT content FROM contexts WHERE id = ?", id)[0].content);
}

import { mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { failure } from "../support/contract.js";
import { binary, fingerprint, writeFiles } from "../support/files.js";
import { run } from "../support/processes.js";
import { clientOn, newMachine, newProject, plannedProject, withDatabase } from "../support/projects.js";

const registryPath = ({ env }) => join(env.CMOS_CONFIG_DIR, "project-registry.json");
const registryOf = (machine) => JSON.parse(readFileSync(registryPath(machine), "utf8"));

test("init again keeps the identity and the files, and refuses another id", async () => {
  const { client, root } = await newProject();
  writeFiles(root, { "CLAUDE.md": "mine" });
  expect(await client.project.init({ projectRoot: root })).toMatchObject({
    isNewProject: false,
    projectId: "shop-id",
    projectName: "Shop",
    created: { files: [] },
  });
  expect(readFileSync(join(root, "CLAUDE.md"), "utf8")).toBe("mine");
  expect((await failure(client.project.init({ projectRoot: root, projectId: "other" }))).code).toBe(
    "PROJECT_ID_MISMATCH",
  );
});

test("a long registry is listed in pages, and a check shows the broken projects first", async () => {
  const project = await newProject();
  const registry = registryOf(project);
  for (let count = 0; count < 200; count++) registry.projects[join(project.base, `gone-${count}`)] = {};
  writeFiles(project.env.CMOS_CONFIG_DIR, { "project-registry.json": JSON.stringify(registry) });
  const roots = [];
  for (let page = { hasMore: true }; page.hasMore;) {
    page = await project.client.project.list({ offset: roots.length, validate: true });
    expect(JSON.stringify(page).length).toBeLessThan(10_000);
    roots.push(...page.projects.map(({ projectRoot }) => projectRoot));
  }
  expect(roots).toEqual(Object.keys(registry.projects));
  const { validations, summary } = await project.client.project.validate();
  expect(summary).toMatchObject({ total: 201, missing: 200 });
  expect(new Set(validations.map(({ status }) => status))).toEqual(new Set(["missing"]));
});

test("init seeds a sprint and missions, or else writes nothing at all", async () => {
  const machine = newMachine();
  const client = clientOn(machine);
  const input = (sprintId) => ({
    projectRoot: machine.root,
    initialSprint: { id: "s1", title: "First" },
    initialMissions: [{ id: "m1", name: "x", sprintId }],
  });
  expect((await failure(client.project.init(input("typo")))).code).toBe("SPRINT_NOT_FOUND");
  expect(fingerprint(machine.base)).toEqual({});
  expect(await client.project.init(input("s1"))).toMatchObject({ sprintCreated: "s1", missionsCreated: ["m1"] });
  expect(await client.sprint.show({ sprintId: "s1" })).toMatchObject({
    status: "Active",
    startDate: "2027-03-01",
    totalMissions: 1,
  });
});

test("listing changes nothing, and pruning keeps a record of what it removed", async () => {
  const project = await newProject();
  const { client, root, env } = project;
  const gone = join(env.HOME, "gone");
  mkdirSync(gone);
  await client.project.init({ projectRoot: gone });
  await client.project.register({ projectRoot: gone, setAsDefault: true });
  await client.close();
  rmSync(gone, { recursive: true });
  expect(await client.project.list({ prune: true, validate: true })).toMatchObject({
    missingCount: 1,
    summary: { total: 2, missing: 1 },
  });
  expect((await client.project.prune()).pruned).toEqual([gone]);
  const registry = registryOf(project);
  expect([Object.keys(registry.projects), registry.defaultProject]).toEqual([[root], undefined]);
  expect(registry.deletedProjects[gone].deleted_at).toBe("2027-03-01T09:00:00.000Z");
  if (process.platform !== "win32") expect(statSync(registryPath(project)).mode & 0o777).toBe(0o600);
});

test("unregister takes its path literally", async () => {
  const { client, root } = await newProject();
  expect((await failure(client.project.unregister({ projectRoot: join(root, "vanished") }))).code).toBe(
    "MISSION_NOT_FOUND",
  );
  expect((await client.project.list()).projects).toHaveLength(1);
});

test("a damaged registry is reported and kept, and work inside a project goes on", async () => {
  const project = await newProject();
  writeFiles(project.env.CMOS_CONFIG_DIR, { "project-registry.json": '{"projects": {' });
  expect(await failure(project.client.project.register({ projectRoot: project.root }))).toMatchObject({
    code: "FILE_UNUSABLE",
    message: expect.stringContaining(registryPath(project)),
  });
  expect(readFileSync(registryPath(project), "utf8")).toBe('{"projects": {');
  await project.client.sprint.add({ sprintId: "s1", title: "x" });
});

test("a registry saved with a BOM and CRLF is read, and its unknown keys are kept", async () => {
  const project = await newProject();
  const text = JSON.stringify(
    {
      version: 1,
      theirs: true,
      projects: { "/elsewhere": { projectRoot: "/elsewhere", name: "E", metadata: { a: 1 } } },
    },
    null,
    2,
  );
  writeFiles(project.env.CMOS_CONFIG_DIR, { "project-registry.json": `\ufeff${text.replaceAll("\n", "\r\n")}` });
  await project.client.project.register({ projectRoot: project.root });
  expect(registryOf(project)).toMatchObject({
    theirs: true,
    projects: { "/elsewhere": { metadata: { a: 1 } }, [project.root]: { name: "shop" } },
  });
});

test("projects and the default of project-graph.sqlite are found, and that file is never changed", async () => {
  const project = await newProject();
  const { client, root, env } = project;
  rmSync(registryPath(project));
  const graph = join(env.CMOS_CONFIG_DIR, "project-graph.sqlite");
  withDatabase(graph, (db) => {
    db.exec(`CREATE TABLE projects (project_id TEXT PRIMARY KEY, store_path, name, registered_at, last_seen_at, schema_version, archived_at, last_synced_at);
      CREATE TABLE registry_meta (key, value); INSERT INTO registry_meta VALUES ('default_project_id', 'a')`);
    const add = db.prepare("INSERT INTO projects VALUES (?, ?, ?, 1780000000000, 1780000000000, 1, ?, NULL)");
    add.run("a", root, "From the graph", null);
    add.run("b", "/archived", "Archived", 1780000000000);
  });
  const before = readFileSync(graph);
  expect((await client.project.list()).projects).toMatchObject([
    { name: "From the graph", isDefault: true, registeredAt: "2026-05-28T20:26:40.000Z" },
  ]);
  expect(await clientOn(project, { cwd: env.HOME }).call("cmos_status")).toMatchObject({
    projectRoot: root,
    resolvedBy: "registry-default",
  });
  await client.project.unregister({ projectRoot: root });
  expect((await client.project.list()).projects).toEqual([]);
  expect(readFileSync(graph)).toEqual(before);
});

test("processes that start projects at once all reach the registry", async () => {
  const machine = newMachine();
  const roots = [0, 0, 0, 0, 1, 2, 3, 4].map((number) => join(machine.root, `p${number}`));
  for (const root of roots) mkdirSync(root, { recursive: true });
  const results = await Promise.all(
    roots.map((root) => run([binary, "projects", "project", "init", root, "--json"], { env: machine.env })),
  );
  expect(results.map(({ code, stdout }) => code && stdout)).toEqual(roots.map(() => 0));
  expect(new Set(results.map(({ stdout }) => JSON.parse(stdout).data.projectId)).size).toBe(5);
  expect(Object.keys(registryOf(machine).projects)).toHaveLength(5);
});

test("sweep finds open work across projects", async () => {
  const { client } = await plannedProject();
  await client.missionTransition.start({ missionId: "m2" });
  await client.session.start({ title: "Work" });
  expect((await client.project.sweep()).items.map(({ id }) => id)).toEqual(["m2", "m1", "PS-2027-03-01-001"]);
  expect(
    (await client.project.sweep({ itemType: "mission", statusFilter: ["queued"], instances: ["shop"] })).items,
  ).toMatchObject([{ id: "m1", project: "Shop" }]);
});

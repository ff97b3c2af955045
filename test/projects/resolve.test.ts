import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { callsIn } from "../support/contract.js";
import { clientOn, newMachine, newProject } from "../support/projects.js";

const git = (cwd, ...args) =>
  execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args], { cwd, stdio: "pipe" });

function folder(...parts) {
  mkdirSync(join(...parts), { recursive: true });
  return join(...parts);
}

async function twoProjects() {
  const project = await newProject();
  const other = folder(project.env.HOME, "other");
  await project.client.project.init({ projectRoot: other });
  await project.client.project.register({ projectRoot: other, setAsDefault: true });
  const ask = (options, input = {}) => clientOn(project, options).call("cmos_sprint", { action: "list", ...input });
  return { ...project, other, ask };
}

test("each source of the project yields to the one before it", async () => {
  const { root, other, env, ask } = await twoProjects();
  const nowhere = folder(env.HOME, "notes");
  expect(await ask({ env: { CMOS_PROJECT_ROOT: other } }, { projectRoot: root })).toMatchObject({
    projectRoot: root,
    resolvedBy: "explicit",
  });
  expect(await ask({ env: { CMOS_PROJECT_ROOT: other }, options: { "project-root": root } })).toMatchObject({
    projectRoot: root,
    resolvedBy: "option",
  });
  expect(await ask({ cwd: nowhere, env: { CMOS_PROJECT_ROOT: root, CLAUDE_PROJECT_DIR: other } })).toMatchObject({
    projectRoot: root,
    resolvedBy: "env",
  });
  expect(await ask({ cwd: other, env: { CLAUDE_PROJECT_DIR: folder(root, "src") } })).toMatchObject({
    projectRoot: root,
    resolvedBy: "client",
  });
  expect(await ask({ cwd: folder(root, "src", "deep") })).toMatchObject({ projectRoot: root, resolvedBy: "cwd" });
  expect(await ask({ cwd: nowhere })).toMatchObject({ projectRoot: other, resolvedBy: "registry-default" });
});

test("CMOS_PROJECT_ROOT warns when the working directory is another project", async () => {
  const { root, other, ask } = await twoProjects();
  expect((await ask({ env: { CMOS_PROJECT_ROOT: other } })).warnings).toEqual([expect.stringContaining(root)]);
  expect((await ask({ env: { CMOS_PROJECT_ROOT: root } })).warnings).toBeUndefined();
});

test("a named root is final, and never falls through to another project", async () => {
  const { root, env, ask } = await twoProjects();
  for (const projectRoot of [join(root, "typo"), folder(root, "src"), folder(env.HOME, "empty")]) {
    expect((await ask({}, { projectRoot })).error.code).toBe("CMOS_NOT_DETECTED");
    expect((await ask({ env: { CMOS_PROJECT_ROOT: projectRoot } })).error.code).toBe("CMOS_NOT_DETECTED");
  }
  const unexpanded = await ask({ env: { CMOS_PROJECT_ROOT: ["$", "{workspaceFolder}"].join("") } });
  expect(unexpanded.error).toMatchObject({ code: "INVALID_PARAMETER", field: "CMOS_PROJECT_ROOT" });
});

test("the registry default does not apply inside some other git repository", async () => {
  const { env, ask } = await twoProjects();
  const repository = folder(env.HOME, "unrelated");
  git(repository, "init");
  const { error } = await ask({ cwd: folder(repository, "src") });
  expect(error.code).toBe("CMOS_NOT_DETECTED");
  expect(error.suggestion).toContain('cmos_project(action="register")');
});

test("a worktree uses its main checkout's database until it has its own", async () => {
  const { root, env, ask, client } = await twoProjects();
  const worktree = join(env.HOME, "feature");
  git(root, "init");
  git(root, "add", "-A");
  git(root, "commit", "-m", "start");
  git(root, "worktree", "add", worktree);
  expect(existsSync(join(worktree, "cmos/db/cmos.sqlite"))).toBe(false);
  expect(await ask({ cwd: folder(worktree, "src") })).toMatchObject({ success: true, projectRoot: root });
  expect(await ask({}, { projectRoot: worktree })).toMatchObject({ success: true, projectRoot: root });
  await client.project.init({ projectRoot: worktree });
  expect(await ask({ cwd: worktree })).toMatchObject({ success: true, projectRoot: worktree });
});

test("a project in the home folder is not found from below it", async () => {
  const machine = newMachine();
  const client = clientOn(machine);
  await client.project.init({ projectRoot: machine.env.HOME });
  expect((await client.call("cmos_status")).error.code).toBe("CMOS_NOT_DETECTED");
});

test("a project whose database has gone does not fall through to the default", async () => {
  const { databasePath, ask, client } = await twoProjects();
  await client.close();
  rmSync(databasePath);
  expect((await ask({})).error.code).toBe("DB_NOT_FOUND");
  expect(existsSync(databasePath)).toBe(false);
});

test("onboarding with no database writes nothing, and offers a call that starts one", async () => {
  const machine = newMachine();
  const client = clientOn(machine);
  const { freshProject, suggestedActions } = await client.agentOnboard();
  expect([freshProject, existsSync(join(machine.root, "cmos"))]).toEqual([true, false]);
  const [{ tool, input }] = callsIn(suggestedActions[0].command);
  expect(await client.call(tool, input)).toMatchObject({
    data: { isNewProject: true, databasePath: machine.databasePath },
  });
});

test("a suggestion reaches the project that the failed call named", async () => {
  const { other, client } = await twoProjects();
  const { error } = await client.call("cmos_mission", { action: "show", missionId: "m1", projectRoot: other });
  expect(callsIn(error.suggestion)).toEqual([{ tool: "cmos_mission", input: { action: "list", projectRoot: other } }]);
});

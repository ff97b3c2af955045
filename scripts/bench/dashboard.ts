/** Every page of the dashboard, from `toolwright ui` and from a hub, each in a process of its own. */
import { execFileSync } from "node:child_process";
import { mkdirSync, openAsBlob } from "node:fs";
import { join } from "node:path";
import { inTransaction } from "../../src/agents/call.js";
import { startHub } from "../../src/hub/start.js";
import { agentsServices } from "../../src/hub/workspaces/agents.js";
import { inAgentsStore } from "./agents-in-process.js";
import { fillWorkspace } from "./dashboard-workspace.js";
import { binary, listening, minimalEnv, scratch } from "./driver.js";
import { median, printTable, timed, verdict } from "./measure.js";

import { projectPaths, seedProject } from "./project-pages.js";

type Paths = Record<string, string>;

const rounds = 15;
const projectFolder = join(scratch, "dashboard-project");

async function measure(title: string, site: URL, cookie: string, paths: Paths): Promise<void> {
  const projects = await (await fetch(new URL("/projects", site), { headers: { cookie } })).text();
  const id = /href="\/projects\/([^"/]+)"/.exec(projects)?.[1] ?? "";
  const ofProject = Object.fromEntries(projectPaths(id).map((path) => [path.replace(id, "ID"), path]));
  const rows = [];
  for (const [name, path] of Object.entries({ Home: "/", Workspaces: "/workspaces", ...paths, ...ofProject })) {
    let bytes = 0;
    const load = async (): Promise<void> => {
      const response = await fetch(new URL(path, site), { headers: { cookie }, redirect: "manual" });
      bytes = (await response.arrayBuffer()).byteLength;
      if (response.status !== 200) throw new Error(`${path} answered ${response.status}`);
    };
    const samples = [];
    for (let round = 0; round <= rounds; round++) samples.push(await timed(load));
    const first = samples.shift() as number;
    rows.push([
      name,
      verdict(median(samples), "at most", 100, " ms", 1),
      Math.max(...samples),
      first,
      Math.ceil(bytes / 1000),
    ]);
  }
  printTable(
    `${title}, 100,000 tasks and 100,000 memories`,
    ["Page", "Median", "Slowest, ms", "First, ms", "KB"],
    rows,
  );
}

async function local(env: Record<string, string>): Promise<void> {
  const paths = await inAgentsStore(env.TOOLWRIGHT_HOME as string, "bench", fillWorkspace);
  const { link, stop } = await listening(["ui"], env);
  const cookie = (await fetch(link, { redirect: "manual" })).headers.get("set-cookie")?.split(";")[0] ?? "";
  await measure("Pages of toolwright ui", link, cookie, paths).finally(stop);
}

async function hub(database: string): Promise<void> {
  const add = [binary, "hub", "user", "add", `bench-${process.pid}`, "--database", database, "--json"];
  const { key } = JSON.parse(execFileSync(process.execPath, add, { env: minimalEnv, encoding: "utf8" }));
  const filler = await startHub({ port: 0, database, home: scratch });
  const headers = { authorization: `Bearer ${key}` };
  const account = await fetch(`${filler.url}/api/account`, { headers });
  const identity = { userId: ((await account.json()) as { id: string }).id };
  const services = {
    ...agentsServices(filler.services),
    caller: { surface: "client", readOnly: false, identity },
  } as const;
  const paths = await inTransaction(services, { slug: "bench" }, true, fillWorkspace).finally(filler.close);
  const { link, stop } = await listening(["hub", "--database", database]);
  const body = new FormData();
  body.set("projectName", "bench");
  body.set("database", await openAsBlob(join(projectFolder, "cmos/db/cmos.sqlite")), "cmos.sqlite");
  const upload = await fetch(new URL("/api/projects/register", link), { method: "POST", headers, body });
  if (!upload.ok) throw new Error(await upload.text());
  const own = {
    Account: "/account",
    Device: "/device",
    Inbox: "/inbox",
    Sync: "/projects/bench/sync",
    Messages: "/projects/bench/messages",
  };
  await measure("Pages of a hub", link, `toolwright_session=${key}`, { ...paths, ...own }).finally(stop);
}

/** Takes a database for the hub as its argument, such as a postgres:// address. */
export async function run([database = join(scratch, "dashboard-hub.sqlite")]: string[] = []): Promise<void> {
  const env = { TOOLWRIGHT_HOME: join(scratch, "dashboard"), CMOS_CONFIG_DIR: join(scratch, "dashboard-config") };
  mkdirSync(projectFolder);
  await seedProject(projectFolder, { ...minimalEnv, ...env });
  await local(env);
  await hub(database);
}

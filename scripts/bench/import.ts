/** `new --from` on GitHub's OpenAPI description, and the server that comes of it. GitHub itself is never called. */
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { binary, Connection, minimalEnv, scratch } from "./driver.js";
import { interleaved, median, printTable, timed, verdict } from "./measure.js";

const source = resolve("test/services/tools/node_modules/@octokit/openapi/generated/api.github.com.json");
const root = join(scratch, "github");
const proxy = join(root, "dist/github.cjs");
const rounds = 25;

/** Model-labelled: a request in plain words, and the tool that serves it. */
const searches: Record<string, string> = {
  "create an issue": "issues_create",
  "comment on an issue": "issues_create-comment",
  "list pull requests": "pulls_list",
  "merge a pull request": "pulls_merge",
  "files changed in a pull request": "pulls_list-files",
  "get a repository": "repos_get",
  "delete a repository": "repos_delete",
  "list branches": "repos_list-branches",
  "get file contents": "repos_get-content",
  "latest release": "repos_get-latest-release",
  "compare two commits": "repos_compare-commits",
  "search code": "search_code",
  "cancel a workflow run": "actions_cancel-workflow-run",
  "download job logs": "actions_download-job-logs-for-workflow-run",
  "star a repository": "activity_star-repo-for-authenticated-user",
  "fork a repo": "repos_create-fork",
  "add labels to an issue": "issues_add-labels",
  "list organization members": "orgs_list-members",
  "get the authenticated user": "users_get-authenticated",
  "rate limit": "rate-limit_get",
};

async function make(): Promise<void> {
  const step = (...args: string[]): Promise<number> =>
    timed(() => execFileSync(process.execPath, args, { env: minimalEnv, encoding: "utf8" }));
  const making = await step(binary, "new", root, "--from", source, "--toolwright", resolve("."));
  // The checkout stands in for what `npm install` would fetch.
  symlinkSync(resolve("node_modules"), join(root, "node_modules"), "junction");
  mkdirSync(join(scratch, "node_modules"), { recursive: true });
  symlinkSync(resolve("."), join(scratch, "node_modules/toolwright"), "junction");
  const building = await step(binary, "build", root);
  const checking = await step(resolve("node_modules/@typescript/native/bin/tsc"), "-p", root);
  printTable(
    `GitHub's description. ${/^Imported.*/m.exec(readFileSync(join(root, "IMPORT.md"), "utf8"))?.[0]}`,
    ["Command", "Seconds"],
    [
      ["toolwright new --from (import and generation)", verdict(making / 1000, "at most", 60, " s", 1)],
      ["toolwright build", building / 1000],
      ["tsc, with no errors", checking / 1000],
    ],
  );
}

async function start(args: string[]): Promise<{ listed: number; found: number; mib: number }> {
  const began = performance.now();
  const connection = await new Connection([...args, "--compact"]).shakeHands();
  await connection.request("tools/list");
  const listed = performance.now() - began;
  const found = await timed(() => connection.call("find_tools", { query: "list" }));
  const mib = connection.residentMiB();
  await connection.close();
  return { listed, found, mib };
}

async function starts(): Promise<void> {
  const samples = await interleaved(rounds, {
    github: () => start([proxy, "serve"]),
    projects: () => start([binary, "serve", "projects"]),
  });
  const of = (name: keyof typeof samples, figure: "listed" | "found" | "mib"): number =>
    median(samples[name].map((sample) => sample[figure]));
  printTable(
    `Under --compact, median of ${rounds}`,
    ["Server", "Spawn to tools/list ms", "First find_tools ms", "MiB"],
    (["github", "projects"] as const).map((name) => [name, of(name, "listed"), of(name, "found"), of(name, "mib")]),
  );
  console.log(
    `\nStart of github / projects: ${verdict(of("github", "listed") / of("projects", "listed"), "at most", 1.5)}`,
  );
}

async function finds(): Promise<void> {
  const connection = await new Connection([proxy, "serve", "--compact"]).shakeHands();
  const ranks: number[] = [];
  for (const [query, wanted] of Object.entries(searches)) {
    const { tools }: { tools: { name: string }[] } = JSON.parse(await connection.call("find_tools", { query }));
    ranks.push(tools.findIndex(({ name }) => name === wanted) + 1);
  }
  await connection.close();
  const within = (most: number): number => ranks.filter((rank) => rank > 0 && rank <= most).length;
  printTable(
    `find_tools, ${ranks.length} model-labelled requests`,
    ["Right tool first", "In the first 3", "On the first page"],
    [[within(1), within(3), within(10)]],
  );
}

export async function run(): Promise<void> {
  if (!existsSync(source)) throw new Error('GitHub\'s description is missing. Run "npm ci" in test/services/tools.');
  await make();
  await starts();
  await finds();
}

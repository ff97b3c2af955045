import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { failure } from "../support/contract.js";
import { binary, writeFiles } from "../support/files.js";
import { rawServer, run } from "../support/processes.js";
import { clientOn, plannedProject } from "../support/projects.js";

const posixTest = test.skipIf(process.platform === "win32");

test("four processes that capture 500 times each lose nothing, also when one is killed", async () => {
  const { root, env, rows } = await plannedProject();
  const servers = await Promise.all(
    [0, 1, 2, 3].map(() => rawServer([binary, "serve", "projects"], { env, cwd: root })),
  );
  const acknowledged = [];
  await Promise.all(
    servers.map(async (server, worker) => {
      for (let number = 0; number < 500; number++) {
        const content = `Worker ${worker} note ${number}`;
        const reply = server.call("cmos_session", { action: "capture", category: "decision", content });
        if (worker === 0 && number === 250) setTimeout(() => server.child.kill("SIGKILL"), 1);
        if ((await reply) === undefined) return expect(worker).toBe(0);
        expect(await reply).toMatchObject({ success: true });
        acknowledged.push(content);
      }
    }),
  );
  const sessions = rows("SELECT captures FROM sessions");
  const stored = rows("SELECT decision_text FROM strategic_decisions ORDER BY id").map(
    ({ decision_text }) => decision_text,
  );
  const known = new Set(stored);
  expect(acknowledged.length).toBeGreaterThanOrEqual(1750);
  expect(acknowledged.filter((content) => !known.has(content))).toEqual([]);
  expect(stored.length - acknowledged.length).toBeLessThanOrEqual(1);
  expect(sessions.map(({ captures }) => JSON.parse(captures).map(({ content }) => content))).toEqual([stored]);
  expect(rows("SELECT count(*) AS count FROM session_events WHERE action = 'capture'")).toEqual([
    { count: stored.length },
  ]);
  expect(rows("PRAGMA integrity_check")).toEqual([{ integrity_check: "ok" }]);
});

posixTest("a disk with no room gives an error that names the file, and nothing is half written", async () => {
  const { client, root, env, databasePath } = await plannedProject();
  await client.close();
  const input = JSON.stringify({ content: "word ".repeat(400_000), category: "decision" });
  const limited = [
    "-c",
    'trap "" XFSZ; ulimit -f 1000; "$@" || true',
    "sh",
    process.execPath,
    binary,
    "projects",
    "session",
    "capture",
    "--args",
    "-",
    "--json",
  ];
  const { error } = JSON.parse(execFileSync("sh", limited, { env, cwd: root, input, encoding: "utf8" }));
  expect(error).toMatchObject({
    code: "DB_QUERY_FAILED",
    message: expect.stringContaining(databasePath),
    suggestion: expect.stringContaining("Free some space"),
  });
  expect([(await client.session.list()).totalCount, (await client.mission.list()).totalCount]).toEqual([0, 2]);
});

posixTest("a read-only folder gives an error that names the file", async () => {
  const { client, root, env, base, databasePath } = await plannedProject();
  await client.close();
  // Root may write anywhere, so the process loads its code and then gives that right up.
  const script = `import { connect } from "toolwright/client";
    const client = await connect("projects");
    await client.call("cmos_sprint", { action: "add", sprintId: "s", title: "x", dryRun: true });
    await client.close();
    (await import("node:fs")).chmodSync("cmos/db", 0o555);
    if (process.getuid() === 0) process.setuid(65534);
    console.log(JSON.stringify(await client.call("cmos_sprint", { action: "add", sprintId: "s", title: "x" })));`;
  for (const folder of [base, join(base, "..")]) chmodSync(folder, 0o755);
  const { stdout, stderr } = await run([join(writeFiles(base, { "write.mjs": script }), "write.mjs")], {
    env,
    cwd: root,
  });
  chmodSync(join(root, "cmos/db"), 0o755);
  expect(JSON.parse(stdout || "{}").error, stderr).toMatchObject({
    code: "DB_CONNECTION_FAILED",
    message: expect.stringContaining(databasePath),
    suggestion: expect.stringContaining("write access"),
  });
});

test("the review role and --read-only write nothing, feedback included", async () => {
  const project = await plannedProject();
  const reviewer = clientOn(project, { env: { CMOS_AGENT_ROLE: "review" } });
  expect((await failure(reviewer.missionTransition.start({ missionId: "m1" }))).code).toBe("NOT_ALLOWED");
  const readOnly = await rawServer([binary, "serve", "projects", "--read-only"], {
    env: project.env,
    cwd: project.root,
  });
  for (const { call } of [reviewer, readOnly]) {
    expect((await call("cmos_agent_onboard", { agentFeedback: "x" })).warnings).toEqual([
      expect.stringContaining("not stored"),
    ]);
  }
  expect(project.rows("SELECT * FROM agent_feedback")).toEqual([]);
});

/** Calls through stdio on a heavy project, beside the same calls on a tenth of it. */
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { binary, Connection, minimalEnv, scratch } from "./driver.js";
import { interleaved, median, printTable, seededRandom, timed, verdict } from "./measure.js";
import { wordSource } from "./words.js";

const rounds = 101;
const words = wordSource(seededRandom(1));

/** Each sprint has 20 missions, 4 sessions, 200 decisions and 20 learnings. They are written as another program would. */
export function fillProject(sprints: number): string {
  const root = join(scratch, `project-${sprints}`);
  mkdirSync(root);
  execFileSync(process.execPath, [binary, "projects", "project", "init", root, "--json"], { env: minimalEnv });
  const db = new Database(join(root, "cmos/db/cmos.sqlite"));
  const insert = (table: string, columns: string): Database.Statement =>
    db.prepare(`INSERT INTO ${table} (${columns}) VALUES (${columns.replace(/\w+/g, "?")})`);
  const sprint = insert("sprints", "id, title, status, start_date, end_date");
  const mission = insert("missions", "id, sprint_id, name, objective, status, started_at, completed_at");
  const session = insert("sessions", "id, type, title, summary, sprint_id, status, started_at, completed_at");
  const decision = insert("strategic_decisions", "decision_text, sprint_id, mission_id, session_id, created_at");
  const learning = insert("learnings", "content, sprint_id, created_at");
  db.transaction(() => {
    for (let number = 1; number <= sprints; number++) {
      const [id, isOpen] = [`sprint-${number}`, number === sprints];
      const at = (minutes: number): string =>
        new Date(Date.now() - (sprints - number + 1) * 86_400_000 + minutes * 60_000).toISOString();
      sprint.run(id, words(4), isOpen ? "Active" : "Completed", at(0), isOpen ? null : at(900));
      for (let count = 0; count < 20; count++) {
        mission.run(
          `s${number}-m${count}`,
          id,
          words(5),
          words(25),
          ...(isOpen ? ["Queued", null, null] : ["Completed", at(count), at(count + 60)]),
        );
        learning.run(words(20), id, at(count));
      }
      for (let count = 0; count < 4; count++)
        session.run(
          `PS-${number}-${count}`,
          "planning",
          words(4),
          words(40),
          id,
          "completed",
          at(count),
          at(count + 90),
        );
      for (let count = 0; count < 200; count++)
        decision.run(words(22), id, `s${number}-m${count % 20}`, `PS-${number}-${count % 4}`, at(count));
    }
  })();
  db.close();
  return root;
}

const calls: [label: string, tool: string, input: () => object, hasTarget: boolean][] = [
  ["onboard", "cmos_agent_onboard", () => ({}), true],
  ["capture a decision", "cmos_session", () => ({ action: "capture", category: "decision", content: words(22) }), true],
  ["list missions", "cmos_mission", () => ({ action: "list" }), true],
  ["list completed missions", "cmos_mission", () => ({ action: "list", status: "Completed" }), true],
  ["list sprints", "cmos_sprint", () => ({ action: "list" }), true],
  ["list sessions", "cmos_session", () => ({ action: "list" }), true],
  ["list decisions", "cmos_decisions", () => ({ action: "list" }), true],
  ["list a sprint's decisions", "cmos_decisions", () => ({ action: "list", sprintId: "sprint-7" }), true],
  ["search everything, 3 words", "cmos_context", () => ({ action: "search", query: words(3) }), true],
  ["search decisions, 8 words", "cmos_decisions", () => ({ action: "search", query: words(8) }), true],
  [
    "search a sprint's decisions",
    "cmos_decisions",
    () => ({ action: "search", query: words(3), sprintId: "sprint-7" }),
    true,
  ],
  [
    "start a mission (dry run)",
    "cmos_mission_transition",
    () => ({ action: "start", missionId: "next", dryRun: true }),
    false,
  ],
  ["work queue", "cmos_mission", () => ({ action: "status" }), false],
  ["view the contexts", "cmos_context", () => ({ action: "view" }), false],
  ["review decisions", "cmos_decisions", () => ({ action: "review" }), false],
  ["retro", "cmos_sprint", () => ({ action: "retro", sprintId: "sprint-7" }), false],
  ["analytics", "cmos_sprint", () => ({ action: "analytics" }), false],
];

async function open(sprints: number): Promise<Connection> {
  const connection = await new Connection([binary, "serve", "projects"], {}, fillProject(sprints)).shakeHands();
  const indexing = await timed(() => connection.call("cmos_context", { action: "search", query: "first" }));
  console.log(
    `The first search on ${sprints * 200} decisions that another program wrote builds the index: ${(indexing / 1000).toFixed(1)} s`,
  );
  await connection.call("cmos_mission", {
    action: "add",
    missionId: "next",
    name: words(5),
    objective: words(25),
    sprintId: `sprint-${sprints}`,
  });
  return connection;
}

export async function run(): Promise<void> {
  const [small, large] = [await open(50), await open(500)];
  const rows = [];
  for (const [label, tool, input, hasTarget] of calls) {
    const inputs = Array.from({ length: rounds }, input);
    const on = (connection: Connection) => (round: number) =>
      timed(() => connection.call(tool, inputs[round] as object));
    const samples = await interleaved(rounds, { small: on(small), large: on(large) });
    const [tenth, whole] = [median(samples.small), median(samples.large)];
    const figures = hasTarget
      ? [verdict(whole, "at most", 15, " ms"), verdict(whole / tenth, "at most", 3)]
      : [`${whole.toFixed(2)} ms`, `${(whole / tenth).toFixed(2)}x`];
    rows.push([label, tenth, ...figures, Buffer.byteLength(await large.call(tool, input()))]);
  }
  printTable(
    `projects through stdio: 500 sprints, 10,000 missions, 100,000 decisions; median of ${rounds}`,
    ["Call", "On a tenth, ms", "On all", "Growth", "Reply bytes"],
    rows,
  );
  await Promise.all([small.close(), large.close()]);
}

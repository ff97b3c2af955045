import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { connect } from "../../../src/client.js";
import { minimalEnv, scratch } from "../driver.js";
import { seededRandom } from "../measure.js";
import { connections } from "../project-pages.js";
import { fillProject } from "../projects.js";
import { wordSource } from "../words.js";
import { fillHub } from "./hub-store.js";
import { exemptions, type Subject, scaled, times, unique, type World } from "./world.js";

const words = wordSource(seededRandom(12));

/** What years of sessions leave beside the decisions. */
const leftovers = `
  INSERT INTO next_steps (content, status, session_id, sprint_id, created_at)
    SELECT decision_text, iif(id % 70, 'completed', 'pending'), session_id, sprint_id, created_at FROM strategic_decisions WHERE id % 10 = 0;
  INSERT INTO constraints (content, status, sprint_id, created_at)
    SELECT content, iif(id % 30, 'archived', 'active'), sprint_id, created_at FROM learnings WHERE id % 10 = 0;
  INSERT INTO agent_feedback (tool_name, body, status, sprint_id, created_at)
    SELECT 'cmos_session', content, iif(id % 20, 'resolved', 'open'), sprint_id, created_at FROM learnings WHERE id % 5 = 0;
  INSERT INTO context_snapshots (context_id, session_id, source, content_hash, content, created_at)
    SELECT 'master_context', id, 'session', id, json_object('notes', json(captures)), completed_at FROM sessions`;

async function fill(scale: number): Promise<World> {
  const sprints = scaled(500, scale);
  const cwd = fillProject(sprints);
  const db = new Database(join(cwd, "cmos/db/cmos.sqlite"));
  db.transaction(() => db.exec(`${connections}; ${leftovers}`))();
  db.close();
  const hub = await fillHub(scale);
  const ann = await hub.addUser("ann");
  const home = join(scratch, unique("projects-home-"));
  const env = {
    TOOLWRIGHT_HOME: home,
    CMOS_CONFIG_DIR: home,
    CMOS_DASHBOARD_URL: hub.url,
    CMOS_DASHBOARD_API_KEY: ann.key,
  };
  const client = await connect("projects", { env: { ...minimalEnv, ...env }, cwd });
  const emptyFolder = (): string => {
    const folder = join(scratch, unique("folder-"));
    mkdirSync(folder);
    return folder;
  };
  await times(scaled(50, scale), () => client.project.init({ projectRoot: emptyFolder() }));
  await client.project.register({ projectRoot: cwd });
  await client.context.search({ query: "first" });
  await client.db.backfill();
  hub.addMessages("ann", scaled(20_000, scale));

  const [open, middle] = [`sprint-${sprints}`, Math.ceil(sprints / 2)];
  const mission = async (...steps: ("start" | "block")[]): Promise<{ missionId: string }> => {
    const missionId = unique("m");
    await client.mission.add({ missionId, name: words(5), objective: words(25), sprintId: open });
    if (steps.includes("start")) await client.missionTransition.start({ missionId });
    if (steps.includes("block")) await client.missionTransition.block({ missionId, reason: words(5) });
    return { missionId };
  };
  const pair = async () => ({ fromId: (await mission()).missionId, toId: `s${middle}-m10` });
  const endSession = (): Promise<unknown> => client.call("cmos_session", { action: "complete", summary: words(20) });
  const approvedCode = async () => {
    hub.forgetAttempts();
    const { deviceCode, userCode } = await client.auth.loginInit();
    await ann.client.deviceDecide({ userCode, approve: true });
    return { deviceCode, pollIntervalSeconds: 1 };
  };
  const userKey = async () => ({ keyId: (await ann.client.keyCreate({ label: "spare" })).keyId });
  const message = async () => ({ messageId: (await ann.client.messageList({ limit: 1 })).messages[0]?.id });
  let approver: NodeJS.Timeout | undefined;
  let [decision, feedback, clone] = [10, 0, ""];
  const activeDecision = (): number => (++decision % 100 < 10 ? activeDecision() : decision);
  const newLearning = async () => {
    await client.session.capture({ category: "learning", content: words(20) });
    return (await client.learnings.list()).learnings[0]?.id;
  };
  const feedbackId = () => ({ feedbackId: 1 + (feedback++ % (sprints * 4)) });
  return {
    env,
    cwd,
    fields: {
      query: () => words(3),
      content: () => words(22),
      sprintId: () => `sprint-${middle}`,
      missionId: () => `s${middle}-m10`,
      sessionId: () => `PS-${middle}-1`,
      decisionId: () => middle * 200 - 95,
      learningId: () => middle * 20,
      since: () => new Date(Date.now() - middle * 86_400_000).toISOString(),
      domain: () => "storage",
      targetAddress: () => "cmos://user1/billing",
    },
    before({ id }) {
      clearInterval(approver);
      if (id === "auth.login") approver = setInterval(() => hub.approveWaiting("ann"), 100);
    },
    prepare: {
      "auth.loginInit": hub.forgetAttempts,
      "auth.loginComplete": approvedCode,
      "auth.logout": async () => ({ keyId: (await client.auth.loginComplete(await approvedCode())).keyId }),
      "auth.revoke": userKey,
      "message.respond": message,
      "message.get": message,
      "db.restore": async () => ({ snapshotId: (await client.db.snapshot()).createdSnapshot?.id }),
      "db.backfill": () => ({ force: true }),
      "db.purge": async () => void (await client.db.backfill({ force: true })),
      "db.clone": async () => {
        if (clone) rmSync(clone, { recursive: true });
        clone = emptyFolder();
        return { slug: (await ann.client.projectList()).projects[0]?.slug, projectRoot: clone };
      },
      "decisions.record": () => ({ supersedes: [activeDecision()] }),
      "decisions.update": () => ({ decisionId: activeDecision() }),
      "decisions.batchUpdate": () => ({ decisionIds: [activeDecision(), activeDecision()] }),
      "decisions.correct": () => ({ decisionId: activeDecision() }),
      "learnings.supersede": async () => ({ learningId: await newLearning(), supersededBy: await newLearning() }),
      "learnings.correct": async () => ({ learningId: await newLearning() }),
      "feedback.triage": feedbackId,
      "feedback.resolve": feedbackId,
      "feedback.archive": feedbackId,
      "mission.add": () => ({ missionId: unique("m"), sprintId: open }),
      "mission.update": () => mission(),
      "mission.depends": pair,
      "mission.undepends": async () => {
        const link = await pair();
        await client.mission.depends(link);
        return link;
      },
      "project.init": () => ({ projectRoot: emptyFolder() }),
      "project.unregister": async () => void (await client.project.register({ projectRoot: cwd })),
      "session.start": async () => void (await endSession()),
      "session.complete": () => times(20, () => client.session.capture({ category: "decision", content: words(22) })),
      "sprint.add": () => ({ sprintId: unique("planned-") }),
      "sprint.complete": async () => {
        const sprintId = unique("short-");
        await client.sprint.add({ sprintId, title: words(3) });
        return { sprintId };
      },
      "sprint.carryForward": () => ({ sprintId: open }),
      "missionTransition.start": () => mission(),
      "missionTransition.complete": async () => ({ ...(await mission("start")), decisions: [words(22)] }),
      "missionTransition.block": () => mission("start"),
      "missionTransition.unblock": () => mission("start", "block"),
      "missionTransition.drop": () => mission(),
      "missionTransition.defer": () => mission(),
    },
    close() {
      clearInterval(approver);
      return Promise.all([client.close(), hub.close()]);
    },
  };
}

export const subject: Subject = {
  holds: "500 sprints, 10,000 missions, 100,000 decisions, 50 other projects, 20,000 messages",
  fill,
  exemption: exemptions({
    "copies the whole database": ["db.snapshot", "db.restore", "db.backfill", "db.clone", "db.purge"],
    "copies the database first, as a destructive action": [
      "decisions.batchUpdate",
      "mission.undepends",
      "missionTransition.drop",
      "sprint.complete",
    ],
    "compares every id with the mirror": ["db.identifyOrphans"],
    "waits for a person": ["auth.login", "auth.loginComplete"],
  }),
};

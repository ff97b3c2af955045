/** Projects for the dashboard's tests, and the two ways to look at one. */
import { fileOf } from "../projects/on-hub.js";
import { newHub } from "../support/hub.js";
import { newProject } from "../support/projects.js";
import { newUi, signedIn } from "../support/web.js";

export async function onUi(project) {
  const { visitor } = await newUi({ env: project.env, clock: project.clock });
  const [, base] = /href="(\/projects\/\w+)"/.exec((await visitor.get("/projects")).text);
  return { visitor, base };
}

export async function onHub(project, projectName = "Shop") {
  const hub = await newHub({ clock: project.clock });
  const ann = await signedIn(hub);
  const { slug, address } = await ann.client.projectRegister({ projectName }, fileOf(project));
  return { hub, ann, address, visitor: ann.visitor, base: `/projects/${slug}` };
}

export const tabs = ["", "/sprints", "/decisions", "/learnings", "/sessions", "/charts"];

/** A project in which `text(field)` gives every text, ids included. Its `paths` are those of all its pages. */
export async function workedProject(text = (field) => field) {
  const project = await newProject();
  const { client, clock } = project;
  const [sprintId, first, second] = [text("sprint"), text("first"), text("second")];
  await client.sprint.add({ sprintId, title: text("title"), focus: text("focus"), startDate: "2027-03-01" });
  await client.sprint.add({ sprintId: "odd", title: "Odd", status: text("status") });
  for (const missionId of [first, second]) {
    await client.mission.add({
      ...{ missionId, sprintId, name: text("name"), objective: text("objective"), context: text("context") },
      ...{ successCriteria: [text("criterion")], deliverables: [text("deliverable")], notes: text("notes") },
      ...{ referenceDocs: [text("document")], domainFields: { [text("key")]: text("value") } },
    });
  }
  await client.mission.depends({ fromId: second, toId: first });
  const { sessionId } = await client.session.start({ title: text("session"), agent: text("agent") });
  await client.missionTransition.start({ missionId: first });
  clock.advance({ hours: 3 });
  await client.missionTransition.complete({ missionId: first, notes: text("outcome") });
  await client.missionTransition.start({ missionId: second });
  await client.missionTransition.block({ missionId: second, reason: text("reason") });
  const note = { missionId: first, context: text("why") };
  await client.session.capture({ ...note, category: "decision", content: text("Tokens never expire") });
  await client.session.capture({ ...note, category: "learning", content: text("Tokens are slow") });
  await client.decisions.record({
    ...{ content: text("Tokens expire hourly"), missionId: first, supersedes: [1], domain: text("domain") },
    evidence: [{ type: text("type"), id: text("evidence") }],
  });
  await client.session.complete({ summary: text("summary") });
  const paths = [
    ...tabs,
    `?${new URLSearchParams({ sprint: sprintId, state: "Blocked" })}`,
    ...[first, second].map((id) => `/mission?${new URLSearchParams({ id })}`),
    ...["/decisions/1", "/decisions/2", "/learnings/1", `/session?id=${sessionId}`],
    `/decisions?${new URLSearchParams({ q: text("tokens"), sprint: sprintId })}`,
  ];
  return { ...project, paths };
}

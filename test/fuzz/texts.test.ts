/** Texts that we take apart ourselves: search queries, skill files and exports. */
import { test } from "vitest";
import * as agents from "../support/agents.js";
import * as knowledge from "../support/knowledge.js";
import { plannedProject } from "../support/projects.js";
import { fillWorkspace } from "../support/whole-stores.js";
import { ArgumentMaker } from "./arguments.js";
import { fillers, keys, texts, times, words } from "./awkward.js";
import { newDice, patient, scaled } from "./campaign.js";
import { newFindings } from "./findings.js";

const queryPieces = [
  ...texts,
  ...times,
  ...[
    "OR",
    "NEAR/2",
    "terms:",
    "{terms facets}:",
    "retry*",
    "^retry",
    '"retry token"',
    "-retry",
    "!",
    "&",
    "|",
    "<->",
    ":*",
  ],
  ...["who calls", "who uses", "what imports", "where is", "defined", "withRetry", "PaymentGateway.charge", "retry.ts"],
  ...["in May", "31 February", "last week", "2027-99-99", "1st of", "the", "s_retry", "p_src", "x".repeat(3000)],
];

function queryOf(dice) {
  if (dice.chance(0.05)) return dice.pick(fillers).repeat(dice.pick([100, 999, 3999])) + dice.pick(words);
  if (dice.chance(0.03)) return Array.from({ length: 400 }, (_, number) => `w${number}`).join(" ");
  const piece = () => dice.pick(dice.chance(0.4) ? words : queryPieces) + dice.pick([" ", " ", ""]);
  return piece() + dice.several(6, piece).join("");
}

/** Each query is stored too, so that the odd terms of later ones have something to match. */
async function searchAtRandom(count, { store, searches }) {
  const [dice, findings] = [newDice(), newFindings()];
  for (let number = 0; number < scaled(count); number++) {
    const query = queryOf(dice);
    if (number % 4 === 0) await findings.watch("storing", query, () => store(query));
    await findings.watch("searching", query, () => dice.pick(searches)(query));
  }
  findings.requireNone();
}

test("queries to projects", patient, async () => {
  const { call } = (await plannedProject()).client;
  await searchAtRandom(400, {
    store: (content) => call("cmos_session", { action: "capture", category: "decision", content }),
    searches: ["cmos_context", "cmos_decisions", "cmos_learnings"].map(
      (tool) => (query) => call(tool, { action: "search", query }),
    ),
  });
});

test("queries to knowledge", patient, async () => {
  const { call } = knowledge.newProject().client;
  const fields = { discover: "query", search: "query", question: "question", entities: "q" };
  await searchAtRandom(400, {
    store: (text) => call("ingest", { text }),
    searches: Object.entries(fields).map(
      ([tool, field]) =>
        (query) =>
          call(tool, { [field]: query }),
    ),
  });
});

const skillLines = [
  ...[
    "---",
    "--- ",
    "...",
    "name: triage",
    "Name: Two words",
    "name:",
    "title: [a, b]",
    "slug: A/B",
    "description: >",
    "  folded",
  ],
  ...[
    "description: Use when: x # y",
    "description: |+",
    "\ttabbed",
    "triggers:",
    "- one",
    "  - {a: b}",
    "when_to_use: 'open",
  ],
  ...[
    "a: &x [*x]",
    "b: *x",
    "<<: *x",
    "? [k]",
    ": v",
    "c: !!binary x",
    "d: !!set {a}",
    "%YAML 1.2",
    'e: "\\0\\ud800"',
    "f:\n  g: &y\n    h: *y",
  ],
  ...[
    "# Heading",
    "#",
    "```",
    "",
    "Do the work.",
    '{"name":"j","instructions":"x"}',
    '[{"content":"---\\nname: n\\n---\\nx"}]',
  ],
];

function skillOf(dice, maker) {
  const line = () => {
    if (dice.chance(0.02))
      return dice.pick(["", "a: ", "# ", "a:\n"]) + dice.pick([...fillers, "[", "- ", "{a: "]).repeat(15_000);
    if (dice.chance(0.7)) return dice.pick(skillLines);
    return `${dice.pick([...keys, "name", "slug", "category", "triggers"])}: ${dice.pick(texts)}`;
  };
  if (dice.chance(0.25)) {
    const skill = { name: dice.pick(words), slug: "s", instructions: "Do it.", triggers: ["a"], more: { a: 1 } };
    return JSON.stringify(
      maker.mutated(dice.pick([skill, [skill], { skills: [skill] }, { content: JSON.stringify(skill) }])),
    );
  }
  const header = dice.chance(0.8) ? ["---", ...dice.several(3, line), "---"] : [];
  const lines = [...header, "# Skill", ...dice.several(3, line)];
  return dice.pick(["", "", "\ufeff"]) + lines.join(dice.pick(["\n", "\n", "\r\n", "\r"]));
}

const embedded = agents.databases.slice(0, -1);

test.for(embedded)("queries to agents on %s", patient, async (database) => {
  const { call } = (await agents.newStore(database)).client;
  await searchAtRandom(200, {
    store: (content) => call("agent_os_write_memory", { content }),
    searches: [(query) => call("agent_os_search_memory", { query })],
  });
});

test.for(embedded)("skill files on %s", patient, async (database) => {
  const { call } = (await agents.newStore(database)).client;
  const [dice, findings] = [newDice(), newFindings()];
  const maker = new ArgumentMaker(dice);
  for (let number = 0; number < scaled(200); number++) {
    const [slug, content] = [`workspace-${number >> 5}`, skillOf(dice, maker)];
    await findings.watch("importing", content, async () => {
      const { skills = [] } = await call("agent_os_import_skills", { slug, skills: [{ content }], replace: true });
      for (const { id: skillId } of skills) await call("agent_os_get_skill", { slug, skillId });
    });
  }
  findings.requireNone();
});

/** An import checks the type of each column. A status that someone has made up is kept, and shown as it is. */
function unlessOffSchema(error) {
  if (!/ must (be|have|NOT) /.test(error.message)) throw error;
}

test.for(embedded)("exports with one value changed, on %s", patient, async (database) => {
  const { client } = await agents.newStore(database);
  await fillWorkspace(client.call);
  const files = [];
  await client.export({}, { onFile: (file) => files.push(file) });
  const lines = (await files[0].text()).trim().split("\n");
  const [dice, findings] = [newDice(), newFindings()];
  const maker = new ArgumentMaker(dice);
  const reads = ["get_context", "task_list", "plan_list", "list_skills", "list_goals", "get_projects", "task_board"];
  for (let number = 0; number < scaled(40); number++) {
    const [slug, at] = [`copy-${number}`, dice.below(lines.length)];
    const changed = maker.mutated(JSON.parse(lines[at]));
    const file = new Blob([lines.with(at, JSON.stringify(changed)).join("\n")]);
    await findings.watch("importing", changed, async () => {
      if ((await client.call("agent_os_import", { slug }, { files: { file } })).error) return;
      for (const read of reads) await client.call(`agent_os_${read}`, { slug }).catch(unlessOffSchema);
      await client.call("agent_os_search_memory", { slug, query: "currency" }).catch(unlessOffSchema);
    });
  }
  findings.requireNone();
});

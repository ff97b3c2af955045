import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseSkills, UnreadableSkill } from "../../src/agents/skills/parse.js";
import { databases, newStore } from "../support/agents.js";
import { failure } from "../support/contract.js";

const body = "# Steps\n\nReproduce first.\n\n---\n\nThen label.";
const file = (header) => `---\n${header}\n---\n${body}\n`;
const clean = file("name: triage\ndescription: Sort new bugs");
const skill = { name: "triage", description: "Sort new bugs", instructions: body };

test.for([
  ["a BOM, CRLF and blank lines first", `\ufeff\r\n\r\n${clean.replaceAll("\n", "\r\n")}`],
  ["spaces after the fences", clean.replace("---\n", "--- \n").replace("\n---\n", "\n---\t\n")],
  ["no-break spaces after the keys", file("name:\u00a0triage\ndescription:\u00a0Sort new bugs")],
  ["keys in capitals", file("Name: triage\nDESCRIPTION: Sort new bugs")],
  ["quotes and a comment", file("# mine\nname: \"triage\"\ndescription: 'Sort new bugs'")],
  ["a folded description", file("name: triage\ndescription: >-\n  Sort new\n  bugs")],
  ["a description over two lines, indented by a tab", file("name:triage\ndescription: Sort new\n\tbugs")],
  ["JSON", JSON.stringify(skill)],
  ["a JSON list of files", JSON.stringify({ skills: [{ content: clean }] })],
])("a skill with %s reads as the clean one", ([, content]) => {
  expect(parseSkills(content, undefined)).toMatchObject([skill]);
});

test.for([
  "Use when: a bug arrives",
  "For C# and issue #12",
  '"Quoted" at first',
  "[beta] Sorts",
  "@mentions & *stars*",
  "1.10",
])("the description %s stays text", (description) => {
  expect(parseSkills(file(`name: triage\ndescription: ${description}`), undefined)[0].description).toBe(description);
});

test("other keys are kept, and a file with no header is named by its heading", () => {
  const header =
    "name: triage\nallowed-tools: [Read, Grep]\nwhen_to_use:\n  - A bug arrives\nmetadata:\n  version: 1.10";
  expect(parseSkills(file(header), undefined)).toMatchObject([
    { triggerRules: ["A bug arrives"], metadata: { "allowed-tools": ["Read", "Grep"], metadata: { version: "1.10" } } },
  ]);
  expect(parseSkills(body, undefined)).toMatchObject([{ name: "Steps", description: "Reproduce first." }]);
});

test("any text gives skills or a reason", async () => {
  const pieces = fc.constantFrom(
    "---\n",
    "name: ",
    "a",
    ": ",
    "\n",
    "  ",
    "- ",
    "*x",
    "&x ",
    "{",
    "}",
    "[",
    "]",
    '"',
    "|",
    "# ",
    "\t",
    '{"content":',
    "? ",
    "!!",
  );
  const property = fc.property(fc.array(pieces, { maxLength: 25 }), fc.boolean(), (parts, fenced) => {
    try {
      for (const { name } of parseSkills(fenced ? file(parts.join("")) : parts.join(""), undefined))
        expect(name).toBeTruthy();
    } catch (error) {
      expect(error).toBeInstanceOf(UnreadableSkill);
    }
  });
  await fc.assert(property, { seed: 5, numRuns: 2000 });
});

describe.for(databases)("on %s", (database) => {
  test("imported skills arrive draft and unbound, all or none, and binding enables one", async () => {
    const { client } = await newStore(database);
    expect(
      await failure(client.importSkills({ skills: [{ content: clean }, { content: "---\nname: x" }] })),
    ).toMatchObject({ code: "SKILL_UNREADABLE", field: "skills[1].content" });
    expect((await client.listSkills({ source: "user" })).skills).toEqual([]);
    await client.importSkills({ skills: [{ content: clean }] });
    expect(await client.importSkills({ skills: [{ content: clean }] })).toMatchObject({ imported: 0, unchanged: 1 });
    expect((await client.listSkills()).skills.at(-1)).toMatchObject({
      slug: "triage",
      status: "draft",
      bound: false,
      enabled: false,
    });
    expect(await client.bindSkill({ skillId: "triage" })).toMatchObject({
      status: "active",
      bound: true,
      enabled: true,
    });

    const changed = { skills: [{ content: `${clean}More.` }] };
    expect((await failure(client.importSkills(changed))).code).toBe("KEY_CONFLICT");
    expect((await client.importSkills({ ...changed, replace: true })).skills).toMatchObject([
      { status: "draft", bound: false },
    ]);
  });

  test("a built-in skill can be switched off and learned about, but not changed", async () => {
    const { client } = await newStore(database);
    const skillId = "work-a-task";
    expect((await failure(client.updateSkill({ skillId, name: "Mine" }))).code).toBe("SKILL_READ_ONLY");
    await client.bindSkill({ skillId, enabled: false });
    expect((await client.listSkills({ enabled: false })).skills).toMatchObject([{ id: skillId }]);
    const own = await client.createSkill({ name: "Release", instructions: "Tag it" });
    const lessons = [
      await client.writeSkillMemory({ skillId, content: "Renew early" }),
      await client.writeSkillMemory({ skillId: "release", content: "Wait for CI" }),
    ];
    expect(lessons).toMatchObject([{ skillId, memoryType: "lesson" }, { skillId: own.id }]);
    expect(await client.getSkill({ skillId: own.id })).toMatchObject({
      instructions: "Tag it",
      lessons: [{ content: "Wait for CI" }],
    });
  });
});

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { diff } from "../../codegen/diff/index.js";
import { SchemaComparison } from "../../codegen/diff/schemas.js";
import { demoProject } from "../support/codegen.js";
import { binary, writeFiles } from "../support/files.js";
import { run } from "../support/processes.js";
import { schemas, values } from "../support/random-schemas.js";

const manifest = () => ({
  errors: { GONE: { description: "Gone", status: 404 } },
  types: { Note: { fields: { id: "string", "state?": { enum: ["open", "shut"] }, "replies?": "Note[]" } } },
  tools: {
    find: {
      ...{ description: "Find", effect: "read", errors: ["GONE"], positional: ["text"], http: "GET /notes" },
      input: { "text?": { type: "string", maxLength: 9, aliases: ["q"] }, limit: { type: "integer", default: 5 } },
      output: { notes: "Note[]" },
    },
    note: {
      description: "Notes",
      effect: "write",
      output: {},
      actions: { add: { description: "Add" }, drop: { description: "Drop" } },
    },
  },
});

function changed(change) {
  const copy = manifest();
  change(copy.tools.find, copy);
  return copy;
}

test.for([
  ["tool find: was removed", true, (_find, all) => delete all.tools.find],
  ["tool more: was added", false, (_find, all) => (all.tools.more = all.tools.note)],
  ["action note drop: was removed", true, (_find, all) => delete all.tools.note.actions.drop],
  ["tool find: has a new description", false, (find) => (find.description = "Seek")],
  ["tool find: is no longer offered through cli", true, (find) => (find.surfaces = ["mcp", "http", "client"])],
  ["input find tag: was added", false, (find) => (find.input["tag?"] = "string")],
  ["input find tag: was added, and is required", true, (find) => (find.input.tag = "string")],
  ["input find limit: was removed", true, (find) => delete find.input.limit],
  ["input find limit: default went from 5 to 6", true, (find) => (find.input.limit.default = 6)],
  ["input find limit: can now have a fraction", false, (find) => (find.input.limit.type = "number")],
  ["input find text: maxLength went from 9 to 8", true, (find) => (find.input["text?"].maxLength = 8)],
  ["input find text: maxLength went from 9 to none", false, (find) => delete find.input["text?"].maxLength],
  ['input find text: is no longer accepted as "q"', true, (find) => delete find.input["text?"].aliases],
  ['input find text: has the new rule {"pattern":"a"}', true, (find) => (find.input["text?"].pattern = "a")],
  [
    'input find limit: is now "most", and still accepted under its old name',
    false,
    (find) => (find.input = { "text?": find.input["text?"], most: { ...find.input.limit, aliases: ["limit"] } }),
  ],
  ["output find total: was added", false, (find) => (find.output.total = "integer")],
  ["output find notes: is now optional", true, (find) => (find.output = { "notes?": "Note[]" })],
  ["output find notes[].id: can now be null", true, (_find, all) => (all.types.Note.fields.id = "string|null")],
  [
    'output find notes[].state: can now be "new"',
    true,
    (_find, all) => all.types.Note.fields["state?"].enum.push("new"),
  ],
  [
    'output find notes[].state: can no longer be "shut"',
    false,
    (_find, all) => all.types.Note.fields["state?"].enum.pop(),
  ],
  ["error find: no longer gives GONE", true, (find) => delete find.errors],
  [
    "error GONE: its status went from 404 to 410",
    true,
    (_find, all) => Object.assign(all.errors.GONE, { status: 410, exit: 3 }),
  ],
  ["effect find: went from read to write", true, (find) => (find.effect = "write")],
  ["effect note add: went from write to read", false, (_find, all) => (all.tools.note.actions.add.effect = "read")],
  ["route find: went from GET /notes to GET /all", true, (find) => (find.http = "GET /all")],
  [
    'route find: "text" went from the query as "text" to the query as "s"',
    true,
    (find) => (find.http = { route: "GET /notes", rename: { text: "s" } }),
  ],
  ["route note add: POST /notes was added", false, (_find, all) => (all.tools.note.actions.add.http = "POST /notes")],
  ['command find: went from "find" to "seek"', true, (find) => (find.command = "seek")],
  [
    "command find: positional arguments went from [text] to [text,limit]",
    false,
    (find) => find.positional.push("limit"),
  ],
])("%s", ([line, breaking, change]) => {
  const found = diff(demoProject(manifest()), demoProject(changed(change)));
  expect(found.map((each) => [`${each.kind} ${each.subject}: ${each.message}`, each.breaking])).toEqual([
    [line, breaking],
  ]);
});

test("renaming a type is no change", () => {
  const renamed = JSON.parse(JSON.stringify(manifest()).replace(/"Note(?=["[])/g, '"Entry'));
  expect(diff(demoProject(manifest()), demoProject(renamed))).toEqual([]);
});

test("an input that is called safe refuses nothing that it took", async () => {
  const ajv = new Ajv2020({ strict: false, ownProperties: true });
  let safe = 0;
  const plain = schemas({ names: fc.constantFrom("a", "b"), open: false, oneOf: false });
  const holds = (was, other, isWidened, samples) => {
    const now = isWidened ? { anyOf: [other, was] } : other;
    if (new SchemaComparison(new Map(), new Map(), "input").compare(was, now).some(({ breaking }) => breaking)) {
      expect(isWidened).toBe(false);
      return;
    }
    safe++;
    const [took, takes] = [ajv.compile(was), ajv.compile(now)];
    expect(samples.filter((value) => took(value) && !takes(value))).toEqual([]);
  };
  await fc.assert(
    fc.property(
      plain,
      plain,
      fc.boolean(),
      fc.array(values(fc.constantFrom("a", "b")), { minLength: 40, maxLength: 40 }),
      holds,
    ),
    { seed: 3, numRuns: 400 },
  );
  expect(safe).toBeGreaterThan(100);
});

test("the command compares revisions and folders, and its exit code says what it found", async () => {
  const cwd = demoProject(manifest());
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], {
      cwd,
      stdio: "ignore",
    });
  for (const args of [["init"], ["add", "."], ["commit", "-m", "One"]]) git(...args);
  const compare = (...args) => run([binary, "diff", ...args], { cwd });
  expect(await compare("HEAD")).toMatchObject({ code: 0, stdout: "No changes.\n" });
  writeFiles(cwd, { "manifests/demo/tools.json": changed((find) => delete find.input.limit) });
  expect(await compare("HEAD", "manifests")).toMatchObject({
    code: 1,
    stdout: "Breaking (1)\n  input find limit: was removed\n",
  });
  const { code, stdout } = await compare(join(cwd, "manifests/demo"), "HEAD", "--json");
  expect([code, JSON.parse(stdout)]).toEqual([
    0,
    {
      breaking: false,
      changes: [{ breaking: false, server: "demo", kind: "input", subject: "find limit", message: "was added" }],
    },
  ]);
  expect(await compare("no-such-branch")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("neither a folder nor a git revision"),
  });
});

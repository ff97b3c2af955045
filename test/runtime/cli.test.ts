import { expect, test } from "vitest";
import { render } from "../../src/runtime/cli/render.js";
import { binary, workshopBinary } from "../support/files.js";
import { run } from "../support/processes.js";

const workshop = (...args) => run([workshopBinary, ...args]);

test.for([
  [["hello", "--count", "3", "--loud"], { text: "hello", count: 3, loud: true }],
  [["--no-loud", "--text", "--not-a-flag"], { count: 1, loud: false, text: "--not-a-flag" }],
  [
    ["--is-loud", "--tags", "a", "--tags", "b,c", "--sizes", "[1,2]", "--sizes", "3"],
    { count: 1, loud: true, tags: ["a", "b,c"], sizes: [1, 2, 3] },
  ],
  [["--box", '{"width":2}', "--anything", "plain"], { count: 1, box: { width: 2, unit: "cm" }, anything: "plain" }],
  [["--args", '{"count":2,"owner":null,"text":"a"}', "--text", "123"], { count: 2, owner: null, text: "123" }],
  [["--json-field", "x", "--no-cache", "--constructor", "y"], { count: 1, json: "x", noCache: true, constructor: "y" }],
])("%j arrives under the fields' own names", async ([args, received]) => {
  const { code, stdout } = await workshop("echo", ...args, "--json");
  expect([code, JSON.parse(stdout)]).toEqual([0, { received }]);
});

test("--args reads stdin, byte order mark and all", async () => {
  const { stdout } = await run([workshopBinary, "echo", "--args", "-", "--json"], { input: '\ufeff{"count": 4}\r\n' });
  expect(JSON.parse(stdout).received.count).toBe(4);
});

test.for([
  [["note", "get", "--id", "x"], 3, "NOTE_NOT_FOUND"],
  [["note", "get"], 2, "INVALID_ARGUMENT"],
  [["note", "gte"], 2, "UNKNOWN_ACTION"],
  [["echo", "--cuont", "1"], 2, "INVALID_ARGUMENT"],
  [["echo", "a", "b"], 2, "INVALID_ARGUMENT"],
  [["echo", "a", "--text", "b"], 2, "INVALID_ARGUMENT"],
  [["echo", "--args", "{"], 2, "INVALID_ARGUMENT"],
  [["misbehave", "--how", "throw"], 1, "INTERNAL_ERROR"],
])("%j exits with %i and %s", async ([args, exit, code]) => {
  const [asJson, forPeople] = await Promise.all([workshop(...args, "--json"), workshop(...args)]);
  expect([asJson.code, JSON.parse(asJson.stdout)]).toMatchObject([exit, { success: false, error: { code } }]);
  expect(forPeople).toMatchObject({ code: exit, stdout: "", stderr: expect.stringContaining(`${code}: `) });
});

test.for([
  [[binary], "generate"],
  [[binary, "serve"], "--project-root"],
  [[binary, "projects"], "mission-transition"],
  [[binary, "projects", "mission"], "undepends"],
  [[binary, "projects", "mission", "list"], "toolwright projects mission list --status Queued"],
  [[workshopBinary, "note"], "forget"],
])("--help works at each level (%#)", async ([args, text]) => {
  expect(await run([...args, "--help"])).toMatchObject({ code: 0, stdout: expect.stringContaining(text) });
});

test("results for people are aligned, and stored text cannot drive the terminal", () => {
  const result = {
    total: 2,
    rows: [
      { id: "a", name: "計画", note: null },
      { id: "long-id", name: "x\n\x1b[2Jy".padEnd(60, "z"), note: null },
    ],
  };
  expect(render(result, { colour: false, width: 40 }).split("\n")).toEqual([
    "total  2",
    "rows",
    "  id       name",
    "  a        計画",
    "  long-id  x \\x1b[2Jyzzzzzzzzzzzzzzzz…",
  ]);
});

test("columns and rows of cells are shown as a table", () => {
  const result = { columns: ["name", "speed"], rows: [["Atlas", 12]] };
  expect(render(result, { colour: false, width: 40 })).toBe("rows\n  name   speed\n  Atlas  12");
});

import * as fc from "fast-check";
import { expect, test } from "vitest";
import { compare, diffTable } from "../../src/web/plans/diff.js";
import { linked } from "../../src/web/text.js";

const linksIn = (text) => [...String(linked(text)).matchAll(/href="([^"]*)"/g)].map(([, url]) => url);

test.each([
  ["See https://example.com/a.", ["https://example.com/a"]],
  ["[docs](https://example.com/a_(b)), then", ["https://example.com/a_(b)"]],
  ["HTTP://example.com/?a=1&b=2", ["HTTP://example.com/?a=1&amp;b=2"]],
  ['https://example.com/"onclick="x', ["https://example.com/"]],
  ["A preview of https://example.co…", []],
  ["javascript:alert(1) data:text/html,x file:///etc //example.com https://.", []],
])("the links in %s", (text, expected) => expect(linksIn(text)).toEqual(expected));

test("linking changes no character of a text, and adds only links", async () => {
  const piece = fc.constantFrom("https://", "a.b", "<", ">", '"', "'", "&", ")", "(", " ", "\n", ".", "/", "é");
  const entities = { "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#39;": "'", "&amp;": "&" };
  const property = fc.property(fc.array(piece), (pieces) => {
    const bare = String(linked(pieces.join(""))).replace(/<a href="https:[^"<>]*" rel="[\w ]*">|<\/a>/g, "");
    expect(bare).not.toMatch(/[<>"]/);
    expect(bare.replace(/&[#\w]+;/g, (entity) => entities[entity])).toBe(pieces.join(""));
  });
  await fc.assert(property, { seed: 8, numRuns: 300 });
});

test("a diff's lines have their true numbers, and what it does not mark is the same in both", async () => {
  const text = fc.array(fc.constantFrom("a", "b", "c", "d e"), { maxLength: 30, size: "max" });
  const property = fc.property(text, text, (old, fresh) => {
    const { lines } = compare(old.join("\n"), fresh.join("\n"));
    for (const { text, before, after } of lines) {
      if (before) expect(old[before - 1]).toBe(text);
      if (after) expect(fresh[after - 1]).toBe(text);
    }
    const without = (all, kind, side) =>
      all.filter((_, index) => !lines.some((line) => line.kind === kind && line[side] === index + 1));
    expect(without(old, "removed", "before")).toEqual(without(fresh, "added", "after"));
  });
  await fc.assert(property, { seed: 8, numRuns: 200 });
});

test("line ends are no difference, and far lines are left out", () => {
  expect(compare("a\r\nb\r\n", "a\nb").lines).toEqual([]);
  const old = Array.from({ length: 100 }, (_, index) => `This is step ${index}`);
  const { lines } = compare(old.join("\n"), old.with(50, "This is step <b>").join("\n"));
  expect(lines.map(({ kind }) => kind[0]).join("")).toBe("sssrasss");
  expect(String(diffTable(lines))).toMatch(/47 unchanged lines.*&lt;b&gt;/s);
});

test("two long texts in opposite orders are shown as replaced, not searched for minutes", () => {
  const numbers = Array.from({ length: 50_000 }, (_, index) => index);
  const { lines, isExact } = compare(`start\n${numbers.join("\n")}`, `start\n${numbers.toReversed().join("\n")}`);
  expect([isExact, lines.length]).toEqual([false, 100_001]);
});

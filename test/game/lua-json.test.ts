import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { LuaFactory } from "wasmoon";
import { luaString } from "../../src/game/inbox.js";
import { runtimeSource } from "../../src/game/runtime-source.js";
import { scaled, seed } from "../fuzz/campaign.js";

/** `npm run test:services` has Debian's Lua 5.3. `npm test` has wasmoon's 5.4. */
async function evaluate(chunk) {
  const program = process.env.TOOLWRIGHT_TEST_LUA;
  if (program)
    return execFileSync(program, ["-"], {
      input: `io.write((function() ${chunk} end)())`,
      encoding: "latin1",
      maxBuffer: 2 ** 30,
    });
  const lua = await new LuaFactory().createEngine();
  try {
    return lua.doStringSync(chunk);
  } finally {
    lua.global.close();
  }
}

const module = readFileSync("src/game/lua/json.lua", "utf8");
const encoded = async (expressions) =>
  (
    await evaluate(`local json = (function() ${module} end)() local lines = {}
      ${expressions.map((expression) => `lines[#lines + 1] = json.encode(${expression})`).join("\n")}
      return table.concat(lines, "\\n")`)
  ).split("\n");

test("any JSON survives the inbox, the decoder and the encoder, and leaves as ASCII", async () => {
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("'", '"', "\\", "]]", "\r\n", "\0", "') error('", "歼-20"),
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      ...[text, fc.boolean(), fc.maxSafeInteger()],
      fc.double({ noNaN: true, noDefaultInfinity: true }).filter((number) => !Object.is(number, -0)),
      fc.array(tie("value"), { maxLength: 5 }),
      fc.dictionary(text, tie("value"), { minKeys: 1, maxKeys: 5, noNullPrototype: true }),
    ),
  }));
  const values = await fc.sample(value, { seed, numRuns: scaled(1500) });
  const lines = await encoded(values.map((each) => `json.decode(${luaString(JSON.stringify(each))})`));
  expect(lines.join("")).toMatch(/^[ -~]*$/);
  expect(lines.map((line) => JSON.parse(line))).toEqual(values);
});

test("bytes that are not UTF-8 give valid JSON, and keep the ASCII around them", async () => {
  const samples = await fc.sample(fc.uint8Array({ maxLength: 12 }), { seed, numRuns: scaled(1500) });
  const lines = await encoded(samples.map((bytes) => `"${[...bytes].map((byte) => `\\${byte}`).join("")}"`));
  const readable = (text) => text.replaceAll("\ufffd", "");
  expect(lines.map((line) => readable(JSON.parse(line)))).toEqual(
    samples.map((bytes) => readable(Buffer.from(bytes).toString())),
  );
});

test("any Lua value gives valid JSON, whatever its keys, depth and metatable", async () => {
  const scalars = [
    ...["0/0", "-1/0", "-0.0", "1e308", "5e-324", "2^63", "math.mininteger", "math.maxinteger", "0.1", "1", "2", "3"],
    ...[
      "true",
      "false",
      "print",
      "coroutine.create(print)",
      "json.null",
      '""',
      '"1"',
      '"\\0\\255"',
      '"\\237\\160\\128"',
    ],
    "(function() local t = {} t[1], t.again = t, t return t end)()",
    "(function() local t = {} for _ = 1, 500 do t = { t } end return t end)()",
  ];
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(...scalars),
      fc.array(fc.oneof(tie("value"), fc.constant("nil")), { maxLength: 4 }).map((items) => `{ ${items} }`),
      fc
        .array(fc.tuple(fc.constantFrom(...scalars.slice(1), "{}"), tie("value")), { maxLength: 4 })
        .map((members) => `{ ${members.map(([key, member]) => `[ ${key} ] = ${member}`)} }`),
      tie("value").map((inner) => `setmetatable({ ${inner} }, { __index = function() return 1 end })`),
    ),
  }));
  const expressions = await fc.sample(value, { seed, numRuns: scaled(500) });
  const lines = await encoded(expressions);
  expect(lines.map((line) => JSON.parse(line))).toHaveLength(expressions.length);
});

test("what JSON cannot hold becomes null, and a table with holes keeps its members", async () => {
  const cycle = "(function() local t = {} t.self = t return t end)()";
  expect(
    await encoded(["{0/0, 1/0, print, json.null}", cycle, "{[0] = 'a', 'b'}", "{{}, json.object()}", "120.0"]),
  ).toEqual([...["[null,null,null,null]", '{"self":null}', '{"0":"a","1":"b"}', "[[],{}]", "120"]]);
});

test("the runtime is ASCII, loads with only the functions known to exist, and has a handler for every operation", async () => {
  const { dispatcher, installer } = runtimeSource();
  expect((dispatcher + installer).match(/[^\n -~]/g)).toBeNull();
  const probe = `local missing = {}
    for name in pairs(use("generated/operations").operations) do
      if not use("jobs").handlers[name] then missing[#missing + 1] = name end
    end
    return table.concat(missing, " ")`;
  const environment = `{pcall = pcall, error = error, pairs = pairs, ipairs = ipairs, type = type, tostring = tostring,
    tonumber = tonumber, setmetatable = setmetatable, getmetatable = getmetatable, string = string, math = math,
    table = {sort = table.sort, concat = table.concat}}`;
  const report = await evaluate(`local env, added = ${environment}, {}
    setmetatable(env, {__newindex = function(_, name, value) added[#added + 1] = name rawset(env, name, value) end})
    local missing = assert(load(${luaString(dispatcher + probe)}, "dispatcher", "t", env))()
    return missing .. "|" .. table.concat(added, " ")`);
  expect(report).toBe("|CMOAgentBridgeRuntime");
});

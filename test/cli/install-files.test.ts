import * as fs from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applyChanges } from "../../src/cli/install/changes.js";
import { binary, writeFiles } from "../support/files.js";
import { newUser, parsed, read, snapshot } from "./install-support.js";

const [zed, codex] = [".zed/settings.json", ".codex/config.toml"];

describe("a person's file", () => {
  test("gains the entry in its own style", async () => {
    const { install, root, data } = newUser();
    const lines = (middle) =>
      `\ufeff${["// Mine", "{", '\t"context_servers": {', ...middle, "\t},", "}"].join("\r\n")}`;
    writeFiles(root, { [zed]: lines(['\t\t"a": {"command":"b"} // why']) });
    await install("zed", { servers: ["game"] });
    const entry = { command: process.execPath, args: [binary, "serve", "game"], env: { TOOLWRIGHT_HOME: data } };
    const added = `"toolwright-game": ${JSON.stringify(entry, null, "\t")}`.split("\n").map((line) => `\t\t${line}`);
    expect(read(join(root, zed))).toBe(lines(['\t\t"a": {"command":"b"}, // why', ...added]));
  });

  test.each([
    [
      "zed",
      zed,
      `{"context_servers": {"toolwright-game": {"timeout": 9, "command": "/old/node", "args": [ /* mine */ "/old/toolwright.cjs", "serve", "game", "--mode", "UMPIRE"], "env": {"KEY": "s3cret"}}}}`,
    ],
    [
      "codex",
      codex,
      `[mcp_servers."toolwright-game"]\ncommand = '/old/node' # mine\ntimeout = 9\nargs = ["/old/toolwright.cjs", "serve", "game", "--mode", "UMPIRE"]\n[other]\n[mcp_servers.toolwright-game.env]\nKEY = "s3cret"\n`,
    ],
    [
      "codex",
      codex,
      `[mcp_servers] # mine\ntoolwright-game = { command = "node", timeout = 9, args = ["/old/toolwright.cjs", "serve", "game", "--mode", "UMPIRE"], env.KEY = "s3cret" }\n`,
    ],
  ])("keeps what was added to our entry, and shows none of it (%s)", async (client, file, text) => {
    const { cli, root, data } = newUser();
    writeFiles(root, { [file]: text });
    const { stdout } = await cli(["install", client, "game", "--json"]);
    expect(stdout).not.toContain("s3cret");
    expect(Object.values(parsed(join(root, file)))[0]["toolwright-game"]).toEqual({
      command: process.execPath,
      args: [binary, "serve", "game", "--mode", "UMPIRE"],
      env: { KEY: "s3cret", TOOLWRIGHT_HOME: data },
      timeout: 9,
    });
    expect(read(join(root, file))).toContain("mine");
    expect((await cli(["install", client, "--remove"])).code).toBe(0);
    expect(fs.existsSync(join(root, file)) ? read(join(root, file)) : "").not.toContain("toolwright");
  });

  test("keeps its mode and its link", async () => {
    const { install, root, home } = newUser();
    const [real, link] = [
      join(writeFiles(home, { "dotfiles/mcp.json": "{}" }), "dotfiles/mcp.json"),
      join(root, ".mcp.json"),
    ];
    fs.chmodSync(real, 0o640);
    fs.symlinkSync(real, link);
    await install("claude-code");
    expect(read(real)).toContain("toolwright-agents");
    await install("claude-code", { remove: true });
    expect([read(real), fs.statSync(real).mode & 0o777, fs.readlinkSync(link)]).toEqual(["{}", 0o640, real]);
  });

  test("keeps what was added after the install", async () => {
    const { install, root } = newUser();
    await install("codex");
    fs.appendFileSync(join(root, codex), "\n# Later\n[mcp_servers.later]\ncommand = 'x'\n");
    await install("codex", { remove: true });
    expect(read(join(root, codex))).toBe("# Later\n[mcp_servers.later]\ncommand = 'x'\n");
  });

  test("is not written by a dry run, which shows the entries and no secret", async () => {
    const { cli, root, base } = newUser();
    writeFiles(root, { ".mcp.json": { mcpServers: { other: { env: { TOKEN: "s3cret" } } } } });
    const before = snapshot(base);
    const { stdout } = await cli(["install", "claude-code", "--hook", "--skill", "--dry-run"], {
      env: { KYNVER_API_KEY: "s3cret" },
    });
    expect(snapshot(base)).toEqual(before);
    expect(stdout).toContain("would add toolwright-agents");
    expect(stdout).not.toContain("s3cret");
    expect(stdout).toContain(JSON.parse((await cli(["install", "claude-code", "--json"])).stdout).slug);
  });
});

describe("nothing at all changes", () => {
  test.each([
    ["claude-code", ".mcp.json", '{\n "a": "s3cret" "b": 1}', "comma expected at line 2"],
    ["claude-code", ".mcp.json", "[]", "top level is not an object"],
    ["claude-code", ".mcp.json", '{"mcpServers": []}', '"mcpServers" is not an object'],
    ["claude-code", ".mcp.json", '{"mcpServers": {}, "mcpServers": {}}', "given twice"],
    ["claude-code", ".mcp.json", Buffer.from("\ufeff{}", "utf16le"), "not UTF-8"],
    ["claude-code", ".mcp.json", "[".repeat(100_000), "nested too deeply"],
    ["claude-code", ".mcp.json", '{"mcpServers": {"toolwright-projects": {"command": "theirs"}}}', "did not write"],
    ["claude-code", ".claude/settings.local.json", "{", "close brace expected"],
    ["claude-code", ".claude/settings.local.json", '{"hooks": {"UserPromptSubmit": {}}}', "of the type object"],
    ["claude-code", ".claude/skills", "a file", "ENOTDIR"],
    ["codex", codex, 'a = "s3cret\n', "at line 1"],
    ["codex", codex, "[[mcp_servers]]\n", "is not an object"],
  ])("for %s when %s is unusable (%#)", async (client, file, content, cause) => {
    const { cli, root, base } = newUser();
    writeFiles(root, { [file]: content });
    const before = snapshot(base);
    const { code, stderr } = await cli(["install", client, "--skill", ...(client === "codex" ? [] : ["--hook"])]);
    expect([code, stderr]).toEqual([1, expect.stringContaining(cause)]);
    expect(stderr).toContain(join(root, file));
    expect(stderr).not.toContain("s3cret");
    expect(snapshot(base)).toEqual(before);
  });

  test("when a removal meets another's entry under our name", async () => {
    const { install, root, base } = newUser();
    writeFiles(root, { ".mcp.json": { mcpServers: { "toolwright-agents": { command: "theirs" } } } });
    const before = snapshot(base);
    expect((await install("claude-code", { remove: true })).steps).toEqual([]);
    expect(snapshot(base)).toEqual(before);
  });

  test("when another program has written one of the files meanwhile", () => {
    const { root } = newUser();
    const before = snapshot(writeFiles(root, { b: "theirs" }));
    const changes = [
      { path: join(root, "new/a"), before: undefined, after: "a" },
      { path: join(root, "b"), before: "old", after: "ours" },
    ];
    expect(() => applyChanges(changes)).toThrow("has just changed");
    expect(snapshot(root)).toEqual(before);
  });
});

describe("install is idempotent, and a removal restores every byte", () => {
  const gap = fc.constantFrom("", "", " ", "\n", "\n  ", "\n\n\t", " // a, } \n", '/* "b", */', " /* c */\n    ");
  const spaced = (text) => fc.tuple(gap, text, gap).map((parts) => parts.join(""));
  const member = (key, value) =>
    fc.tuple(spaced(fc.constant(JSON.stringify(key))), spaced(value)).map((parts) => parts.join(":"));
  const listOf = ([open, close], members) =>
    fc
      .tuple(fc.tuple(...members.map((each) => fc.option(each, { freq: 3 }))), fc.boolean(), gap)
      .map(([all, comma, end]) => {
        const present = all.filter((each) => each !== null);
        return `${open}${present.join(",")}${comma && present.length > 0 ? "," : ""}${end}${close}`;
      });
  const any = fc.jsonValue({ maxDepth: 2, stringUnit: "grapheme" }).map((value) => JSON.stringify(value));
  const around = (key, value) => listOf("{}", [member("a", any), member(key, value), member("z", any)]);
  const document = (key, value) =>
    fc.oneof({ weight: 9, arbitrary: spaced(around(key, value)) }, { weight: 1, arbitrary: gap });
  const tomlPart = (...choices) =>
    fc
      .tuple(
        fc.constantFrom("", "\n", "# note\n", "\n\n  "),
        fc.constantFrom("", ...choices),
        fc.constantFrom("\n", " # end\n", "  \n\n"),
      )
      .map((parts) => parts.join(""));
  const tomlText = fc
    .tuple(
      tomlPart(
        'model = "o"',
        'text = """\n[mcp_servers.toolwright-agents]\n"""',
        "big = 9223372036854775807",
        "at = 1979-05-27",
      ),
      tomlPart(
        "mcp_servers = {}",
        "mcp_servers = { }",
        'mcp_servers = { a = { command = "b" } }',
        'mcp_servers.a.command = "b"',
        "[mcp_servers]",
        '[mcp_servers."a.b"]\nargs = [\n "x", # y\n]',
      ),
      tomlPart("[projects.'C:\\x']\ntrust = 'yes'", "[[list]]\na = 1\n[[list]]"),
      fc.boolean(),
    )
    .map(([a, b, c, isCut]) => (isCut ? (a + b + c).trimEnd() : a + b + c));

  test.each([
    [
      "zed",
      zed,
      document("context_servers", listOf("{}", [member("one", any), member("two", any)])),
      "toolwright-agents",
    ],
    [
      "claude-code",
      ".claude/settings.local.json",
      document("hooks", around("UserPromptSubmit", listOf("[]", [spaced(any), spaced(any)]))),
      "knowledge hook",
    ],
    ["codex", codex, tomlText, "toolwright-agents"],
  ])("of %s's %s", async (client, file, texts, mark) => {
    const { install, root } = newUser();
    const [path, hook] = [join(root, file), client === "claude-code"];
    await fc.assert(
      fc.property(texts, fc.constantFrom("\n", "\r\n"), fc.constantFrom("", "\ufeff"), async (plain, end, bom) => {
        const text = bom + plain.replaceAll("\n", end);
        writeFiles(root, { [file]: text });
        await install(client, { hook });
        const installed = read(path);
        expect(installed).toContain(mark);
        if (text.includes("\r\n")) expect(installed).not.toMatch(/[^\r]\n/);
        await install(client, { hook });
        expect(read(path)).toBe(installed);
        await install(client, { remove: true, servers: ["agents"] });
        await install(client, { remove: true });
        expect(read(path)).toBe(text);
      }),
      { seed: 9, numRuns: 100 },
    );
  });
});

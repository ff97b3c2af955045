import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { processEnvironment } from "toolwright/runtime";
import { describe, expect, test } from "vitest";
import { knownClients } from "../../src/cli/install/clients.js";
import { binary, newFolder, writeFiles } from "../support/files.js";
import { connect, newRepository, newUser, parsed, read, snapshot } from "./install-support.js";

const awkward = `it's a "$shop" & \`co\` é`;
const usual = ["toolwright-agents", "toolwright-knowledge", "toolwright-projects"];

describe("each client", () => {
  test.each([
    ["claude-code", ".mcp.json", "mcpServers", { type: "stdio" }],
    ["claude-desktop", "~/.config/Claude/claude_desktop_config.json", "mcpServers", {}],
    ["cursor", ".cursor/mcp.json", "mcpServers", {}],
    ["vscode", ".vscode/mcp.json", "servers", { type: "stdio" }],
    ["zed", ".zed/settings.json", "context_servers", {}],
    ["windsurf", "~/.codeium/windsurf/mcp_config.json", "mcpServers", {}],
    ["devin", ".devin/mcp_config.json", "mcpServers", {}],
    ["codex", ".codex/config.toml", "mcp_servers", {}],
    ["gemini", ".gemini/settings.json", "mcpServers", {}],
    ["opencode", "opencode.json", "mcp", { type: "local", enabled: true }],
  ])("%s gets entries that start from anywhere and work on their project", async (client, file, key, fields) => {
    const { cli, home, root } = newUser(awkward);
    writeFiles(root, { "refund.ts": "export function refundOrder() {}\n" });
    const before = snapshot(home);
    const { slug } = JSON.parse((await cli(["install", client, "--project", "--json"])).stdout);
    const path = file.startsWith("~") ? join(home, file.slice(1)) : join(root, file);
    const entries = parsed(path)[key];
    expect(Object.keys(entries)).toEqual(usual);
    expect(entries["toolwright-agents"]).toMatchObject(fields);
    expect([entries[usual[0]].command, entries[usual[0]].args].flat().slice(0, 2)).toEqual([process.execPath, binary]);

    const elsewhere = { cwd: "/", env: { HOME: newFolder() } };
    const [agents, knowledge, projects] = await Promise.all(usual.map((name) => connect(entries[name], elsewhere)));
    expect(slug).toMatch(/^it-s-a-shop-co-e-[\da-f]{8}$/);
    expect(JSON.stringify(await agents.call("agent_os_get_context"))).toContain(slug);
    expect(JSON.stringify(await knowledge.call("discover", { query: "refund order" }))).toContain("refund.ts");
    expect((await projects.call("cmos_mission", { action: "list" })).error.message).toContain(root);

    expect((await cli(["install", client, "--project", "--remove"])).code).toBe(0);
    expect(fs.existsSync(path)).toBe(false);
    expect(snapshot(home)).toEqual(before);
  });

  const userFiles = (platform, env) =>
    Object.values(knownClients(processEnvironment({ env }), platform)).map(({ user }) => user.configs[0]);

  test("has its user's file in the usual place on macOS, Windows and Linux", () => {
    expect(userFiles("darwin", { HOME: "/Users/a" }).map((path) => path.replace("/Users/a/", ""))).toEqual([
      ".claude.json",
      "Library/Application Support/Claude/claude_desktop_config.json",
      ".cursor/mcp.json",
      "Library/Application Support/Code/User/mcp.json",
      ".config/zed/settings.json",
      ".codeium/windsurf/mcp_config.json",
      ".config/devin/mcp_config.json",
      ".codex/config.toml",
      ".gemini/settings.json",
      ".config/opencode/opencode.json",
    ]);
    expect(userFiles("win32", { USERPROFILE: "C:\\Users\\a", APPDATA: "D:\\roam" }).slice(0, 5)).toEqual([
      "C:\\Users\\a\\.claude.json",
      "D:\\roam\\Claude\\claude_desktop_config.json",
      "C:\\Users\\a\\.cursor\\mcp.json",
      "D:\\roam\\Code\\User\\mcp.json",
      "D:\\roam\\Zed\\settings.json",
    ]);
    expect(
      userFiles("linux", { HOME: "/h", XDG_CONFIG_HOME: "/x", CODEX_HOME: "/c", CLAUDE_CONFIG_DIR: "/k" }),
    ).toEqual(
      expect.arrayContaining(["/k/.claude.json", "/c/config.toml", "/x/zed/settings.json", "/x/Code/User/mcp.json"]),
    );
  });

  test("windsurf finds the product under its new name, and OpenCode's file under either", async () => {
    const { install, home, root } = newUser();
    writeFiles(home, { ".config/devin/x": "" });
    expect((await install("windsurf", { root: undefined })).steps[0].file).toBe(
      join(home, ".config/devin/mcp_config.json"),
    );
    writeFiles(root, { "opencode.jsonc": "{}" });
    expect((await install("opencode")).steps[0].file).toBe(join(root, "opencode.jsonc"));
  });
});

describe("scope", () => {
  test("is the project from inside one, and the user's elsewhere or on request", async () => {
    const { cli, home, root } = newUser();
    writeFiles(root, { "web/package.json": "{}" });
    const report = async (args, cwd) => JSON.parse((await cli(["install", "--json", ...args], { cwd })).stdout);
    expect(await report(["cursor"], join(root, "web"))).toMatchObject({ scope: "project", root });
    expect(await report(["cursor", "--project", root], home)).toMatchObject({ scope: "project", root });
    for (const [args, cwd] of [
      [["cursor"], home],
      [["cursor"], newFolder()],
      [["cursor", "--user"], root],
      [["claude-desktop"], root],
    ]) {
      const { scope, slug } = await report(args, cwd);
      expect([scope, slug]).toEqual(["user", undefined]);
    }
    expect(read(join(home, ".cursor/mcp.json"))).not.toContain(root);
    expect(fs.statSync(join(home, ".cursor/mcp.json")).mode & 0o777).toBe(0o600);
  });

  test.each([
    [["emacs"], "The clients: claude-code"],
    [["cursor", "hub"], "Allowed choices"],
    [["cursor", "--project", "nowhere"], "not a folder"],
    [["cursor", "--project", "~"], "home folder"],
    [["cursor", "--project", "game"], "write ./game"],
    [["cursor", "--hook"], "--hook is for claude-code"],
    [["zed", "--skill"], "no folder for skills"],
    [["cursor", "--tools", "nothing_*"], "matches no tool"],
    [["cursor", "agents", "knowledge", "--tools", "discover"], "no tool of agents"],
    [["cursor", "--slug", "a b"], "--slug takes"],
  ])("install %j is refused", async (args, message) => {
    const { cli, base } = newUser();
    const before = snapshot(base);
    expect(await cli(["install", ...args])).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
    expect(snapshot(base)).toEqual(before);
  });

  test("a path that the client would expand is refused", async () => {
    const { install, base } = newUser();
    await expect(install("cursor", { root: newRepository(join(base, "a$" + "{HOME}")) })).rejects.toThrow(
      "for a variable",
    );
    await expect(install("gemini", { root: newRepository(join(base, "$HOME")) })).rejects.toThrow("for a variable");
  });
});

describe("the workspace", () => {
  test.each(["a repository", "a plain folder"])(
    "of %s is its own, for all clients, also after a move",
    async (kind) => {
      const { install, base, root } = newUser();
      if (kind === "a plain folder") fs.rmSync(join(root, ".git"), { recursive: true });
      const { slug } = await install("cursor");
      expect((await install("cursor", { root: newRepository(join(base, "other/shop")) })).slug).not.toBe(slug);
      expect((await install("claude-desktop")).slug).toBe(slug);

      const [copy, moved] = [join(base, "copy/shop"), join(base, "moved")];
      fs.cpSync(root, copy, { recursive: true });
      const ofCopy = (await install("codex", { root: copy })).slug;
      expect(ofCopy).not.toBe(slug);
      expect((await install("cursor", { root: copy })).slug).toBe(ofCopy);

      fs.renameSync(root, moved);
      expect((await install("zed", { root: newRepository(root) })).slug).not.toBe(slug);
      expect((await install("cursor", { root: moved })).slug).toBe(slug);
      expect(read(join(moved, ".cursor/mcp.json"))).not.toContain(root);
      await install("cursor", { root: moved, remove: true });
      expect((await install("codex", { root: moved })).slug).toBe(slug);
    },
  );

  test("is shared by worktrees, and can be chosen", async () => {
    const { install, base, root } = newUser();
    const git = (...args) =>
      execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@b", ...args], { cwd: root, stdio: "ignore" });
    git("commit", "--allow-empty", "-m", "start");
    git("worktree", "add", join(base, "branch"));
    expect((await install("zed", { root: join(base, "branch") })).slug).toBe((await install("zed")).slug);
    await install("zed", { slug: "team" });
    expect((await install("codex")).slug).toBe("team");
    expect((await install("zed")).slug).toBe("team");
  });
});

test("options reach the servers, and hold until they are undone", async () => {
  const { cli, root, env } = newUser();
  const tools = async (name) =>
    (await connect(parsed(join(root, ".mcp.json")).mcpServers[name], { env, cwd: root })).tools();
  const { stdout } = await cli(["install", "claude-code", "--read-only", "--tools", "agent_os_task_*, discover"]);
  expect(stdout).toContain("toolwright-projects is not added");
  await cli(["install", "claude-code"]);
  expect(await tools("toolwright-knowledge")).toEqual(["discover"]);
  expect(await tools("toolwright-agents")).toContain("agent_os_task_list");
  expect(await tools("toolwright-agents")).not.toContain("agent_os_task_create");
  await cli(["install", "claude-code", "agents", "game", "--no-read-only", "--all-tools", "--compact"]);
  expect(await tools("toolwright-game")).toHaveLength(3);
  await cli(["install", "claude-code", "--no-compact"]);
  expect(await tools("toolwright-agents")).toHaveLength(47);
});

describe("the hook and the skill", () => {
  test("the hook runs in a shell from a folder with an awkward name, beside other hooks", async () => {
    const { cli, base, root, env } = newUser();
    const copy = join(base, awkward);
    for (const name of ["dist/bin", "package.json"]) fs.cpSync(name, join(copy, name), { recursive: true });
    fs.symlinkSync(fs.realpathSync("node_modules"), join(copy, "node_modules"));
    const script = join(copy, "dist/bin/toolwright.cjs");
    const theirs = { hooks: { UserPromptSubmit: [{ hooks: [{ type: "command", command: "echo hi" }] }] } };
    const path = join(root, ".claude/settings.local.json");
    writeFiles(root, { ".claude/settings.local.json": theirs, "refund.ts": "export function refundOrder() {}\n" });
    const before = read(path);
    await cli(["install", "claude-code", "--hook"]);
    await cli(["install", "claude-code"], { script });
    await cli(["knowledge", "index"]);
    const groups = parsed(path).hooks.UserPromptSubmit;
    expect(groups).toHaveLength(2);
    const [{ command }] = groups[1].hooks;
    expect(command).toContain("$shop");
    const input = JSON.stringify({ prompt: "where is refundOrder", cwd: root });
    expect(execFileSync("/bin/sh", ["-c", command], { input, env, encoding: "utf8" })).toContain("refund.ts");

    await cli(["install", "claude-code", "--remove", "--hook"]);
    expect(read(path)).toBe(before);
    expect(Object.keys(parsed(join(root, ".mcp.json")).mcpServers)).toEqual(usual);
  });

  test("the skill is copied and taken away, but never over or with a person's edits", async () => {
    const { install, root, home } = newUser();
    const before = snapshot(home);
    await install("claude-code", { root: undefined, servers: ["game"], skill: true, hook: true });
    expect(read(join(home, ".claude/skills/operate-cmo/SKILL.md"))).toBe(
      read("manifests/game/skills/operate-cmo/SKILL.md"),
    );
    await install("claude-code", { root: undefined, remove: true });
    expect(snapshot(home)).toEqual(before);

    const path = join(root, ".agents/skills/operate-cmo/SKILL.md");
    await install("codex", { skill: true });
    fs.appendFileSync(path, "Mine.\n");
    await expect(install("codex", { skill: true })).rejects.toThrow("has been edited");
    await install("codex", { remove: true });
    expect(read(path)).toContain("Mine.");
  });
});

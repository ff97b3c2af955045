import { cpSync, existsSync, mkdirSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { binary, newFolder, writeFiles } from "../support/files.js";
import { run } from "../support/processes.js";
import { connect, newUser, parsed, read } from "./install-support.js";

test("the committed plugins are current, and the check sees when they are not", async () => {
  const check = [
    createRequire(import.meta.url).resolve("tsx/cli"),
    "--tsconfig",
    resolve("tsconfig.json"),
    resolve("scripts/plugins.ts"),
    "--check",
  ];
  expect(await run(check)).toMatchObject({ code: 0, stderr: "" });
  const { code, stderr } = await run(check, { cwd: writeFiles(newFolder(), { "generated/plugins/old.json": "{}" }) });
  expect([code, stderr]).toEqual([1, expect.stringMatching(/marketplace\.json.*old\.json/s)]);
});

describe.each([
  {
    host: "Claude Code",
    marketplace: ".claude-plugin/marketplace.json",
    manifest: ".claude-plugin/plugin.json",
    added: (folder) => ({ ".claude/plugins/known_marketplaces.json": { toolwright: { installLocation: folder } } }),
  },
  {
    host: "Codex",
    marketplace: ".agents/plugins/marketplace.json",
    manifest: ".codex-plugin/plugin.json",
    added: (folder) => ({
      ".codex/config.toml": `[marketplaces.toolwright]\nsource_type = "local"\nsource = ${JSON.stringify(folder)}\n`,
    }),
  },
])("a plugin that $host has copied into its cache", ({ marketplace, manifest, added }) => {
  function installed(name, marketplaceFolder) {
    const { home, root, base, env } = newUser();
    const { source } = parsed(marketplace).plugins.find((plugin) => plugin.name === name);
    const folder = join(home, "cache/toolwright", name, "1");
    cpSync(source.path ?? source, folder, { recursive: true });
    writeFiles(home, added(marketplaceFolder));
    const bin = join(base, "bin");
    mkdirSync(bin);
    symlinkSync(process.execPath, join(bin, "node"));
    const described = parsed(join(folder, manifest));
    const { mcpServers } = JSON.parse(
      read(join(folder, described.mcpServers)).replace(/\$\{CLAUDE_PLUGIN_ROOT\}/g, folder),
    );
    const start = (server) => connect(mcpServers[`toolwright-${server}`], { cwd: root, env: { ...env, PATH: bin } });
    return { folder, root, bin, described, mcpServers, start };
  }

  test("runs the marketplace's build on the open project", async () => {
    const { root, mcpServers, start, described } = installed("toolwright", resolve("."));
    expect(described).toMatchObject({ name: "toolwright", version: parsed("package.json").version });
    expect(Object.keys(mcpServers)).toEqual(["toolwright-agents", "toolwright-knowledge", "toolwright-projects"]);
    writeFiles(root, { "refund.ts": "export function refundOrder() {}\n" });
    const knowledge = await start("knowledge");
    expect(JSON.stringify(await knowledge.call("discover", { query: "refund order" }))).toContain("refund.ts");
  });

  test("names the fix for a marketplace with no build, and then runs the command on PATH", async () => {
    const clone = writeFiles(newFolder(), { "package-lock.json": "{}" });
    const { bin, start, folder } = installed("toolwright-game", clone);
    await expect(start("game")).rejects.toThrow(`Run \`npm ci\` in ${clone}, or run \`npm ci && npm link\``);
    symlinkSync(binary, join(bin, "toolwright"));
    expect(await (await start("game")).tools()).toContain("cmo_bridge_status");
    expect(existsSync(join(folder, "skills/operate-cmo/SKILL.md"))).toBe(true);
  });
});

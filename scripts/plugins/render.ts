/** The marketplaces and plugins of Claude Code and Codex, by their path in the repository. */
import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { program, type ServerName } from "../../generated/program.js";
import { defaultServers, entryName, installableServers, scriptInPackage } from "../../src/cli/install/launch.js";
import { skillFiles } from "../../src/cli/install/skills.js";
import { packagePath } from "../../src/storage/package-files.js";

export const pluginsFolder = "generated/plugins";

const { name: marketplace, version } = program;
const { license } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
const titled = (name: string): string => name.replace(/^./, (first) => first.toUpperCase()).replaceAll("-", " ");
const owner = { name: titled(marketplace) };
const category = "Productivity";
const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** Codex gives a server only the variables that are named. */
const passedVariables = [
  ...["CODEX_HOME", "XDG_DATA_HOME", "TOOLWRIGHT_HOME", "TOOLWRIGHT_AGENTS_DATABASE"],
  ...["TOOLWRIGHT_MODEL_URL", "TOOLWRIGHT_MODEL_KEY", "TOOLWRIGHT_EMBEDDING_MODEL", "TOOLWRIGHT_CHAT_MODEL"],
  ...["KYNVER_API_URL", "KYNVER_API_KEY", "KYNVER_AGENT_OS_SLUG"],
  ...["CMOS_CONFIG_DIR", "CMOS_DASHBOARD_URL", "CMOS_DASHBOARD_API_KEY"],
];

/** The servers that `install` leaves out unless they are named have a plugin each. */
const plugins = [
  defaultServers,
  ...installableServers.filter((each) => !defaultServers.includes(each)).map((each) => [each]),
].map((servers) => {
  const name = servers === defaultServers ? marketplace : entryName(servers.join("-"));
  const description = servers.map((server) => `${program.servers[server].summary}.`).join(" ");
  return { name, servers, description, path: `./${pluginsFolder}/${name}` };
});

function starter(minify: boolean): string {
  const { outputFiles } = buildSync({
    ...{ absWorkingDir: packagePath(""), entryPoints: ["scripts/plugins/start.ts"], write: false },
    ...{ bundle: true, platform: "node", format: "cjs", minify },
    define: { SCRIPT_IN_PACKAGE: JSON.stringify(scriptInPackage) },
  });
  return outputFiles?.[0]?.text ?? "";
}

function pluginFiles({ name, servers, description }: (typeof plugins)[number]): [string, string][] {
  const entries = (start: string[], more = {}): string => {
    const entry = (server: ServerName): object => ({ command: "node", args: [...start, "serve", server], ...more });
    return json({ mcpServers: Object.fromEntries(servers.map((server) => [entryName(server), entry(server)])) });
  };
  const skills = skillFiles(servers).map(([path, text]): [string, string] => [
    `skills/${path.replaceAll("\\", "/")}`,
    text,
  ]);
  const common = { name, version, description, author: owner, license };
  const forCodex = {
    ...common,
    ...(skills.length > 0 && { skills: "./skills/" }),
    mcpServers: "./codex.mcp.json",
    interface: { displayName: titled(name), shortDescription: description, category },
  };
  return [
    [".claude-plugin/plugin.json", json({ ...common, mcpServers: "./claude.mcp.json" })],
    [".codex-plugin/plugin.json", json(forCodex)],
    // biome-ignore lint/suspicious/noTemplateCurlyInString: Claude Code expands it
    ["claude.mcp.json", entries(["${CLAUDE_PLUGIN_ROOT}/start.cjs"])],
    // Codex can name a plugin's file only by starting in the plugin's folder, which the server would take for the project.
    ["codex.mcp.json", entries(["-e", starter(true).trim()], { env_vars: passedVariables })],
    ["start.cjs", `// Generated from scripts/plugins/start.ts by scripts/plugins.ts.\n${starter(false)}`],
    ...skills,
  ];
}

export function renderPlugins(): Record<string, string> {
  return {
    ".claude-plugin/marketplace.json": json({
      name: marketplace,
      owner,
      description: program.description,
      plugins: plugins.map(({ name, path, description }) => ({ name, source: path, description, version })),
    }),
    ".agents/plugins/marketplace.json": json({
      name: marketplace,
      interface: { displayName: owner.name },
      plugins: plugins.map(({ name, path }) => ({
        name,
        source: { source: "local", path },
        policy: { installation: "AVAILABLE", authentication: "ON_INSTALL" },
        category,
      })),
    }),
    ...Object.fromEntries(
      plugins.flatMap((plugin) =>
        pluginFiles(plugin).map(([path, text]) => [`${pluginsFolder}/${plugin.name}/${path}`, text]),
      ),
    ),
  };
}

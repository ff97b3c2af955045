/** Where each client keeps its configuration, and in what shape. */
import { existsSync, readdirSync } from "node:fs";
import { dirname, posix, win32 } from "node:path";
import type { Environment } from "toolwright/runtime";
import { homeFolder, setting } from "../../storage/home.js";
import type { ClientName } from "./client-names.js";

export interface Places {
  /** The first that exists is used, and else the first. */
  configs: string[];
  skills?: string;
  hooks?: string[];
}

export interface Client {
  name: ClientName;
  title: string;
  user: Places;
  /** Relative to the project's root. */
  project?: Places;
  /** The key that holds the entries. */
  key: string;
  /** What a new entry has besides its command. */
  fields?: Record<string, unknown>;
  /** Program and arguments are one list, and the variables are under `environment`. */
  hasCommandList?: boolean;
  /** Ignores a file that has comments or trailing commas. */
  needsPlainJson?: boolean;
  /** Replaces `$NAME` as well as `${NAME}`. */
  expandsBareVariables?: boolean;
  /** Its own name for the open folder, where it starts a user's servers somewhere else. */
  openFolder?: string;
  /** What a person must do before a project's entries start. */
  approval?: string;
}

export function knownClients(environment: Environment, platform = process.platform): Record<ClientName, Client> {
  const isWindows = platform === "win32";
  const { join } = isWindows ? win32 : posix;
  const home = (isWindows && environment.env.USERPROFILE) || homeFolder(environment);
  const folder = (variable: string, ...usual: string[]): string =>
    setting(environment, variable) ?? join(home, ...usual);
  const xdg = folder("XDG_CONFIG_HOME", ".config");
  const roaming = folder("APPDATA", "AppData", "Roaming");
  const apps = isWindows ? roaming : platform === "darwin" ? join(home, "Library", "Application Support") : xdg;
  const claude = folder("CLAUDE_CONFIG_DIR", ".claude");
  const windsurf = join(home, ".codeium", "windsurf");
  const devin = isWindows && existsSync(join(roaming, "devin")) ? join(roaming, "devin") : join(xdg, "devin");
  const zed = isWindows ? join(roaming, "Zed") : join(platform === "darwin" ? join(home, ".config") : xdg, "zed");
  // Claude Desktop from the Microsoft Store reads a private copy of the roaming folder.
  const packages = join(folder("LOCALAPPDATA", "AppData", "Local"), "Packages");
  const packaged = isWindows && existsSync(packages) && readdirSync(packages).find((name) => /^Claude_/.test(name));
  const desktop = packaged ? join(packages, packaged, "LocalCache", "Roaming") : apps;
  const within = (base: string, ...files: string[]): Places => ({
    configs: files.map((file) => join(base, file)),
    skills: join(base, "skills"),
  });
  const key = "mcpServers";

  const clients: Client[] = [
    {
      name: "claude-code",
      title: "Claude Code",
      needsPlainJson: true,
      key,
      fields: { type: "stdio" },
      user: {
        configs: [join(folder("CLAUDE_CONFIG_DIR"), ".claude.json")],
        skills: join(claude, "skills"),
        hooks: [join(claude, "settings.json")],
      },
      project: {
        configs: [".mcp.json"],
        skills: ".claude/skills",
        hooks: [".claude/settings.local.json", ".claude/settings.json"],
      },
      approval: "approve the project's servers when it asks",
    },
    {
      name: "claude-desktop",
      title: "Claude Desktop",
      needsPlainJson: true,
      key,
      user: { configs: [join(desktop, "Claude", "claude_desktop_config.json")] },
    },
    {
      name: "cursor",
      title: "Cursor",
      key,
      user: within(join(home, ".cursor"), "mcp.json"),
      project: within(".cursor", "mcp.json"),
      // biome-ignore lint/suspicious/noTemplateCurlyInString: Cursor expands it
      openFolder: "${workspaceFolder}",
    },
    {
      name: "vscode",
      title: "VS Code",
      key: "servers",
      fields: { type: "stdio" },
      user: { configs: [join(apps, "Code", "User", "mcp.json")], skills: join(home, ".copilot", "skills") },
      project: { configs: [".vscode/mcp.json"], skills: ".github/skills" },
    },
    {
      name: "zed",
      title: "Zed",
      key: "context_servers",
      user: { configs: [join(zed, "settings.json")] },
      project: { configs: [".zed/settings.json"] },
    },
    { name: "windsurf", title: "Windsurf", key, user: within(windsurf, "mcp_config.json") },
    {
      name: "devin",
      title: "Devin Desktop",
      key,
      user: within(devin, "mcp_config.json"),
      project: within(".devin", "mcp_config.json"),
    },
    {
      name: "codex",
      title: "Codex",
      key: "mcp_servers",
      user: { configs: [join(folder("CODEX_HOME", ".codex"), "config.toml")], skills: join(home, ".agents", "skills") },
      project: { configs: [".codex/config.toml"], skills: ".agents/skills" },
      approval: "trust the project when it asks",
    },
    {
      name: "gemini",
      title: "Gemini CLI",
      key,
      expandsBareVariables: true,
      user: within(join(home, ".gemini"), "settings.json"),
      project: within(".gemini", "settings.json"),
    },
    {
      name: "opencode",
      title: "OpenCode",
      key: "mcp",
      fields: { type: "local", enabled: true },
      hasCommandList: true,
      user: within(join(xdg, "opencode"), "opencode.json", "opencode.jsonc"),
      project: { configs: ["opencode.json", "opencode.jsonc"], skills: ".opencode/skills" },
    },
  ];
  return Object.fromEntries(clients.map((client) => [client.name, client])) as Record<ClientName, Client>;
}

/** Windsurf became Devin Desktop, so its old name also finds the new product. */
export function chooseClient(environment: Environment, name: ClientName): Client {
  const clients = knownClients(environment);
  const isPresent = ({ user }: Client): boolean => user.configs.some((path) => existsSync(dirname(path)));
  return name === "windsurf" && !isPresent(clients.windsurf) && isPresent(clients.devin)
    ? clients.devin
    : clients[name];
}

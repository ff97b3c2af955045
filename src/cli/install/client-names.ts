export const clientNames = [
  "claude-code",
  "claude-desktop",
  "cursor",
  "vscode",
  "zed",
  "windsurf",
  "devin",
  "codex",
  "gemini",
  "opencode",
] as const;

export type ClientName = (typeof clientNames)[number];

const aliases: Record<string, ClientName> = { "vs-code": "vscode", "gemini-cli": "gemini", "devin-desktop": "devin" };

export function clientNamed(given: string): ClientName | undefined {
  const name = given.toLowerCase().replace(/[ _]/g, "-");
  return clientNames.find((each) => each === name || each === aliases[name]);
}

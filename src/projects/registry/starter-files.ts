/** The files that `init` writes beside the database. */
import { lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { usingFile } from "../config-files.js";
import { startingContent } from "../contexts/starting-content.js";
import { tierGuides } from "../onboarding/tiers.js";
import { ignoreFile } from "../store/paths.js";
import { referenceSchema } from "../store/upgrade.js";

const folders = [
  "cmos",
  "cmos/db",
  "cmos/context",
  "cmos/tiers",
  "cmos/docs",
  "cmos/templates",
  "cmos/foundational-docs",
];

const readme = `# Project memory

\`db/cmos.sqlite\` holds this project's sprints, missions, sessions, decisions and learnings. Agents reach it through
the \`cmos_*\` tools, and people through \`toolwright projects --help\`.

Git ignores the database and its backups. A daily copy goes to Toolwright's data folder, outside the repository.
\`tiers/\` holds the advice that onboarding gives, which you may edit. \`context/\` shows how the contexts began.
`;

const agentNotes = `# Working in this project

The project's memory is behind the \`cmos_*\` tools.

- Call \`cmos_agent_onboard\` first.
- Start a mission before you work on it, and complete it when it is done.
- Capture decisions and learnings with \`cmos_session\` as they happen.
`;

function starterFiles(projectName: string): Record<string, string> {
  const contexts = Object.entries(startingContent(projectName)).map(([id, content]) => [
    `cmos/context/${id}.json`,
    `${JSON.stringify(content, null, 2)}\n`,
  ]);
  const tiers = Object.entries(tierGuides).map(([tier, guide]) => [
    `cmos/tiers/${tier}.md`,
    `---\ntier: ${tier}\n---\n\n${guide}\n`,
  ]);
  return {
    [ignoreFile.path]: ignoreFile.content,
    "cmos/.gitignore": "db/*.sqlite*\ndb/snapshots/\n",
    "cmos/db/schema.sql": referenceSchema(),
    "cmos/README.md": readme,
    ...Object.fromEntries([...contexts, ...tiers]),
    "CLAUDE.md": agentNotes,
  };
}

/** Makes the folders and files that are missing, and says which. It never overwrites. */
export function addStarterFiles(
  root: string,
  projectName: string,
  dryRun: boolean,
): { directories: string[]; files: string[] } {
  return usingFile(join(root, "cmos"), () => {
    const isMissing = (path: string): boolean => lstatSync(join(root, path), { throwIfNoEntry: false }) === undefined;
    const directories = folders.filter(isMissing);
    const files = Object.entries(starterFiles(projectName)).filter(([path]) => isMissing(path));
    if (!dryRun) {
      for (const folder of directories) mkdirSync(join(root, folder), { recursive: true });
      for (const [path, content] of files) writeFileSync(join(root, path), content);
    }
    return { directories, files: files.map(([path]) => path) };
  });
}

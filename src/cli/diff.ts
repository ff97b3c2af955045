import type { Command } from "commander";
import { UsageError } from "toolwright/runtime";
import type { Change } from "../../codegen/diff/index.js";

function describe(changes: Change[]): string {
  const servers = new Set(changes.map(({ server }) => server));
  const section = (title: string, breaking: boolean): string[] => {
    const lines = changes
      .filter((change) => change.breaking === breaking)
      .map(
        ({ server, kind, subject, message }) =>
          `  ${servers.size > 1 ? `${server}: ` : ""}${kind} ${subject}: ${message}`,
      );
    return lines.length === 0 ? [] : [[`${title} (${lines.length})`, ...lines].join("\n")];
  };
  return [...section("Breaking", true), ...section("Safe", false)].join("\n\n") || "No changes.";
}

export function addDiffCommand(program: Command): void {
  program
    .command("diff")
    .description("List the changes between two versions of the manifests, and exit 1 if one breaks callers")
    .argument("<old>", "a folder, or a git revision such as main")
    .argument("[new]", "the same", ".")
    .option("--json", "print {breaking, changes}")
    .action(async (earlier: string, later: string, { json }: { json?: boolean }) => {
      const { diff, AuthorError } = await import("../../codegen/diff/index.js");
      try {
        const changes = diff(earlier, later);
        const breaking = changes.some((change) => change.breaking);
        console.log(json ? JSON.stringify({ breaking, changes }) : describe(changes));
        if (breaking) process.exitCode = 1;
      } catch (error) {
        // Its exit code must not pass for a breaking change.
        throw error instanceof AuthorError ? new UsageError(error.message) : error;
      }
    });
}

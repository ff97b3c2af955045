import { relative, resolve } from "node:path";
import type { Command } from "commander";

type Codegen = typeof import("../../codegen/index.js");

/** The generator takes most of a second to load, so only its own commands load it. */
async function withCodegen(work: (codegen: Codegen) => Promise<void>): Promise<void> {
  const codegen = await import("../../codegen/index.js");
  try {
    await work(codegen);
  } catch (error) {
    if (!(error instanceof codegen.AuthorError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

async function generate(codegen: Codegen, folder: string, check: boolean): Promise<void> {
  const stale = await codegen.generate(resolve(folder), { check });
  if (stale.length === 0) console.log("generated/ is up to date.");
  else if (!check) console.log(`Updated ${stale.length} ${stale.length === 1 ? "file" : "files"} in generated/.`);
  else
    throw new codegen.AuthorError(
      `Out of date:\n  ${stale.join("\n  ")}\nRun "toolwright generate" and commit the result.`,
    );
}

export function addAuthoringCommands(program: Command): void {
  program
    .command("generate")
    .description("Write generated/ from manifests/")
    .argument("[dir]", "the folder that holds manifests/", ".")
    .option("--check", "write nothing, and exit 1 if generated/ is out of date")
    .action((folder: string, { check = false }) => withCodegen((codegen) => generate(codegen, folder, check)));
  program
    .command("build")
    .description("Generate, then bundle a server for a fast start")
    .argument("[dir]", "the folder that holds package.json and manifests/", ".")
    .action((folder: string) =>
      withCodegen(async (codegen) => {
        await generate(codegen, folder, false);
        console.log(`Built ${relative(".", await codegen.buildProgram(folder))}.`);
      }),
    );
}

import { existsSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { type Command, Option } from "commander";

type Codegen = typeof import("../../codegen/index.js");

interface NewFlags {
  from?: string;
  name?: string;
  tag?: string[];
  operation?: string[];
  header?: string[];
  toolwright?: string;
}

const pathsShown = 10;

/** The generator takes most of a second to load, so only its own commands load it. */
async function withCodegen(work: (codegen: Codegen) => Promise<void> | void): Promise<void> {
  const codegen = await import("../../codegen/index.js");
  try {
    await work(codegen);
  } catch (error) {
    // A system error, such as a folder that cannot be written, names its cause and its path.
    if (!(error instanceof codegen.AuthorError || (error instanceof Error && "syscall" in error))) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

async function generate(codegen: Codegen, folder: string, check: boolean): Promise<void> {
  const stale = await codegen.generate(resolve(folder), { check });
  if (check && stale.length > 0)
    throw new codegen.AuthorError(
      `Out of date:\n  ${stale.join("\n  ")}\nRun "toolwright generate" and commit the result.`,
    );
  const skeletons = stale.filter((path) => !path.startsWith("generated/"));
  const count = stale.length - skeletons.length;
  if (count === 0) console.log("generated/ is up to date.");
  else console.log(`Updated ${count} ${count === 1 ? "file" : "files"} in generated/.`);
  for (const path of skeletons.slice(0, pathsShown)) {
    const isNew = existsSync(join(folder, path));
    console.log(isNew ? `Added ${path}: write the handler there.` : `Removed ${path}, a skeleton with no operation.`);
  }
  if (skeletons.length > pathsShown) console.log(`And ${skeletons.length - pathsShown} more skeletons.`);
}

function watch(codegen: Codegen, folder: string): void {
  codegen.watchManifests(resolve(folder), () =>
    generate(codegen, folder, false).catch((error: Error) => console.error(error.message)),
  );
  console.log(`Watching ${join(folder, "manifests")}. Press Ctrl+C to stop.`);
}

/** The message does not repeat a bad header, which may hold a credential. */
function parseHeaders(lines: string[], command: Command): Record<string, string> {
  const headers = new Headers();
  for (const line of lines) {
    const [, name = "", value = ""] = /^([^:]*):(.*)$/s.exec(line) ?? [];
    try {
      headers.append(name.trim(), value);
    } catch {
      command.error('error: --header takes one line of the form "Name: value"');
    }
  }
  return Object.fromEntries(headers);
}

async function create(folder: string, flags: NewFlags, command: Command): Promise<void> {
  const { tag: tags, operation: operations, header, ...options } = flags;
  if (flags.from === undefined && (tags ?? operations ?? header))
    command.error("error: --tag, --operation and --header need --from");
  const headers = parseHeaders(header ?? [], command);
  await withCodegen(async (codegen) => {
    const { name, imported } = await codegen.newProject(folder, { ...options, tags, operations, headers });
    const place = relative(".", folder);
    const steps = [
      ...(place === "" ? [] : [`cd ${/^[\w./\\:-]+$/.test(folder) ? folder : `"${folder}"`}`]),
      ...["npm install", "npm test", `node dist/${name}.cjs ${imported ? "--help" : "greet world"}`],
    ];
    console.log(`Created ${name} in ${resolve(folder)}.`);
    if (imported) {
      const rest = imported.serverSource
        ? "Calls go to the API at API_BASE_URL."
        : "Each tool has a skeleton in src/handlers/ for you to fill in.";
      console.log(`${imported.summary} IMPORT.md has the details.\n${rest}`);
    }
    console.log(`\nNext:\n  ${steps.join("\n  ")}\n\nREADME.md says how to add a tool and connect a client.`);
  });
}

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
const collectList = (value: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...value.split(",").map((item) => item.trim()),
];

export function addAuthoringCommands(program: Command): void {
  program
    .command("new")
    .description("Make a server project, from an example or from an existing API")
    .argument("<dir>", "a new or empty folder")
    .option("--name <name>", "of the package, its program and its server; by default the folder's")
    .option("--from <source>", "an OpenAPI file or URL, a saved tools/list result, or an MCP server's command or URL")
    .option("--tag <tags>", "with --from: only the operations with these tags, such as 'issues,pulls'", collectList)
    .option("--operation <globs>", "with --from: only these operations or tools, such as 'repos/get*'", collectList)
    .option("--header <header>", "with --from URL: 'Name: value' to send; it is not saved", collect)
    .option("--toolwright <where>", "a git URL, tarball or clone to depend on, in place of a copy in vendor/")
    .action(create);
  program
    .command("generate")
    .description("Write generated/ from manifests/, and a skeleton handler for each new operation")
    .argument("[dir]", "the folder that holds manifests/", ".")
    .option("--check", "write nothing, and exit 1 if generated/ is out of date")
    .addOption(new Option("--watch", "run again whenever a manifest changes").conflicts("check"))
    .action((folder: string, flags: { check?: boolean; watch?: boolean }) =>
      withCodegen((codegen) =>
        flags.watch ? watch(codegen, folder) : generate(codegen, folder, flags.check === true),
      ),
    );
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

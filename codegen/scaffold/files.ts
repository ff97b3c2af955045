/** The hand-written part of a new project. */
import type { Files } from "../emit/print.js";
import type { ImportedApi } from "../import/index.js";
import { renderTemplate } from "../render-template.js";
import { ownPackage, vendoredTarball } from "./vendor.js";

export interface Blueprint {
  /** Of the package and its program. */
  name: string;
  server: string;
  /** What `devDependencies` says of Toolwright, unless the project keeps a tarball. */
  spec?: string;
  imported?: ImportedApi;
}

const schemaPath = "../../node_modules/toolwright/manifests/manifest.schema.json";
const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

function packageJson({ name, server, spec, imported }: Blueprint): object {
  const { engines, devDependencies: versions } = ownPackage();
  return {
    name,
    version: "0.1.0",
    description: imported?.description ?? "An MCP server",
    type: "module",
    engines,
    bin: { [name]: `dist/${name}.cjs` },
    exports: {
      "./client": "./dist/client/index.js",
      "./*.json": `./generated/${server}/*.json`,
      "./package.json": "./package.json",
    },
    files: ["dist", "!dist/toolwright-chunks/cache", "generated/*/*.json", "generated/docs"],
    scripts: {
      generate: "toolwright generate",
      watch: "toolwright generate --watch",
      build: "toolwright build && tsc",
      test: "npm run build && vitest run",
      prepack: "npm run build",
    },
    toolwright: {
      handlers: imported?.serverSource === undefined ? { [server]: "src/handlers" } : undefined,
      client: "src/client.ts",
    },
    // better-sqlite3 brings its binaries, but from a lock file npm would still start node-gyp, which needs a compiler.
    allowScripts: { esbuild: true, "better-sqlite3": false },
    devDependencies: {
      "@types/node": versions["@types/node"],
      toolwright: spec ?? `file:${vendoredTarball()}`,
      typescript: versions["@typescript/native"]?.replace("npm:typescript@", ""),
      vitest: versions.vitest,
    },
  };
}

export function projectFiles(blueprint: Blueprint): Files {
  const { name, server, spec, imported } = blueprint;
  const isProxy = imported?.serverSource !== undefined;
  const view = { name, server, schemaPath, imported, isProxy, tarball: spec === undefined && vendoredTarball() };
  // The templates have plain names, since npm leaves a .gitignore out of a package or renames it.
  const filled = (template: string): string => renderTemplate(`new/${template}`, view);
  const manifests = Object.entries(imported?.manifests ?? {}).map(([file, manifest]) => [
    `manifests/${server}/${file}`,
    json({ $schema: schemaPath, ...manifest }),
  ]);
  return {
    "package.json": json(packageJson(blueprint)),
    "README.md": filled("README.md"),
    "tsconfig.json": filled("tsconfig.json"),
    ".gitignore": filled("gitignore"),
    ".gitattributes": filled("gitattributes"),
    "src/main.ts": filled("main.ts"),
    "src/client.ts": filled("client.ts"),
    "src/server.ts": imported?.serverSource ?? filled("server.ts"),
    "test/server.test.ts": filled("server.test.ts"),
    ...(!isProxy && { "src/services.ts": filled("services.ts") }),
    ...(imported
      ? { ...Object.fromEntries(manifests), "IMPORT.md": imported.report }
      : { [`manifests/${server}/server.json`]: filled("server.json"), "src/handlers/greet.ts": filled("greet.ts") }),
  };
}

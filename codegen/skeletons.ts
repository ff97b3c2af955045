/** A folder with one handler file for each operation. A file that someone has edited is never written again. */
import { existsSync, mkdirSync, readdirSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { type Files, header, propertyName } from "./emit/print.js";
import type { ServerManifest } from "./manifest.js";
import type { OperationModel, ServerModel } from "./model/model.js";
import { kebabCase } from "./names.js";
import { readText } from "./package-files.js";
import { Place, type Problems, suggest } from "./problems.js";
import { listFiles } from "./write.js";

export function checkHandlerFolders(folders: Map<string, string>, servers: ServerManifest[], problems: Problems): void {
  const names = servers.map(({ name }) => name);
  for (const name of folders.keys()) {
    if (names.includes(name)) continue;
    const remedy = suggest(name, names, `The servers: ${names.join(", ")}.`);
    problems.report(new Place("package.json").at("toolwright", "handlers", name), `no such server. ${remedy}`);
  }
}

/** Declares, for all operations, the error that a skeleton throws. */
export function withSkeletonError(manifest: ServerManifest): ServerManifest {
  const { source, place } = manifest.server;
  const all = { ...source.common?.all, errors: [...(source.common?.all?.errors ?? []), "NOT_IMPLEMENTED"] };
  return { ...manifest, server: { place, source: { ...source, common: { ...source.common, all } } } };
}

/** Windows keeps some names for devices, whatever their extension. */
const fileName = (name: string): string => kebabCase(name).replace(/^(con|prn|aux|nul|com\d|lpt\d)$/, "$1_");

/** Each operation with its file, such as `src/handlers/note/add.ts` for the action `add` of `note`. */
function handlerFiles(model: ServerModel, folder: string): [path: string, OperationModel][] {
  return model.tools.flatMap(({ stem, operations }) =>
    operations.map((operation): [string, OperationModel] => {
      const names = operation.action === undefined ? [stem] : [stem, operation.action];
      return [`${folder}/${names.map(fileName).join("/")}.ts`, operation];
    }),
  );
}

function importPath(from: string, to: string): string {
  const path = posix.relative(`/${posix.dirname(from)}`, `/${to}`).replace(/\.ts$/, ".js");
  return JSON.stringify(path.startsWith("../") ? path : `./${path}`);
}

export function emitHandlerTable(model: ServerModel, folder: string): Files {
  const file = `${model.name}/handler-table.ts`;
  const handlers = handlerFiles(model, folder);
  const imports = handlers.map(
    ([path, { typeName }]) =>
      `import { handler as handle${typeName} } from ${importPath(`generated/${file}`, path)};\n`,
  );
  const members = handlers.map(([, { id, typeName }]) => `  ${propertyName(id)}: handle${typeName},\n`);
  return { [file]: `${header(model)}${imports.join("")}\nexport const handlers = {\n${members.join("")}};\n` };
}

/** It names nothing of the operation but its id, so that it compiles through any change to the fields. */
function skeleton(path: string, server: string, id: string, services: string | undefined): string {
  return `import { errors } from ${importPath(path, `generated/${server}/errors.ts`)};
import type { Handlers } from ${importPath(path, `generated/${server}/handlers.ts`)};
${services ? `import type { Services } from ${importPath(path, services)};\n` : ""}
export const handler: Handlers<${services ? "Services" : "object"}>["${id}"] = async (_input, _context) => {
  throw errors.notImplemented({
    message: "The handler of ${id} is not written yet.",
    suggestion: ${JSON.stringify(`The server's author writes it in ${path}.`)},
  });
};
`;
}

/** Adds the missing skeletons, and removes unedited ones whose operation is gone. Returns the paths of both. */
export function syncSkeletons(root: string, folder: string, model: ServerModel, check: boolean): string[] {
  const servicesFile = posix.join(folder, "../services.ts");
  const hasServices = existsSync(join(root, servicesFile)) && /\bServices\b/.test(readText(join(root, servicesFile)));
  const wanted = new Map(handlerFiles(model, folder));
  const missing = [...wanted].filter(([path]) => !existsSync(join(root, path)));
  const unused = listFiles(join(root, folder), `${folder}/`).filter((path) => {
    if (wanted.has(path) || !path.endsWith(".ts") || !existsSync(join(root, path))) return false;
    const text = readText(join(root, path)).replaceAll("\r\n", "\n");
    const id = /^export const handler: Handlers<\w+>\["([\w.]+)"\]/m.exec(text)?.[1];
    return id && [servicesFile, undefined].some((services) => text === skeleton(path, model.name, id, services));
  });
  if (!check) {
    for (const [path, { id }] of missing) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      const text = skeleton(path, model.name, id, hasServices ? servicesFile : undefined);
      writeFileSync(join(root, path), text, { flag: "wx" });
    }
    for (const path of unused) {
      rmSync(join(root, path));
      const parent = posix.dirname(path);
      if (parent !== folder && readdirSync(join(root, parent)).length === 0) rmdirSync(join(root, parent));
    }
  }
  return [...missing.map(([path]) => path), ...unused];
}

import { existsSync } from "node:fs";
import { join } from "node:path";
import { checkOperations } from "./check/operations.js";
import { checkPortability } from "./check/portability.js";
import { emitClient } from "./emit/client.js";
import { emitDocs } from "./emit/docs.js";
import { emitErrors } from "./emit/errors.js";
import { emitHandlers } from "./emit/handlers.js";
import { emitInputs } from "./emit/inputs.js";
import { emitManifestReference } from "./emit/manifest-reference.js";
import { emitOpenApi } from "./emit/openapi.js";
import type { Files } from "./emit/print.js";
import { emitStaticManifest } from "./emit/static-manifest.js";
import { emitCommands, emitDescription, emitProgram, emitToolList } from "./emit/tables.js";
import { emitTemplates } from "./emit/templates.js";
import { emitTypes } from "./emit/types.js";
import { loadManifests } from "./load.js";
import type { ServerManifest } from "./manifest.js";
import type { ServerModel } from "./model/model.js";
import { buildServer } from "./model/server.js";
import { readText } from "./package-files.js";
import { Problems } from "./problems.js";
import { type ProjectFacts, readProject } from "./project.js";
import { checkHandlerFolders, emitHandlerTable, syncSkeletons, withSkeletonError } from "./skeletons.js";
import { syncFolder } from "./write.js";

const emitters = [
  emitTypes,
  emitHandlers,
  emitInputs,
  emitToolList,
  emitErrors,
  emitClient,
  emitCommands,
  emitDescription,
  emitStaticManifest,
  emitOpenApi,
  emitTemplates,
  emitDocs,
];

/** Everything that belongs in `generated/`. Throws an `AuthorError` that lists what is wrong with the manifests. */
async function render(root: string, project: ProjectFacts): Promise<{ files: Files; models: ServerModel[] }> {
  const problems = new Problems();
  const { version, description, bin, handlers } = project;
  const manifests = loadManifests(root, version, problems);
  checkHandlerFolders(handlers, manifests, problems);
  const first = manifests[0] as ServerManifest;
  const name = bin?.name ?? first.name;
  // `notes-mcp add` reads better than `notes-mcp notes add`.
  const nested = manifests.length > 1 || !name.includes(first.name);
  const models = manifests.map((manifest) => {
    const model = buildServer(
      handlers.has(manifest.name) ? withSkeletonError(manifest) : manifest,
      nested ? [name, manifest.name] : [name],
      problems,
    );
    checkPortability(model, problems);
    checkOperations(model, problems);
    return model;
  });
  problems.throwIfAny();

  const files = emitProgram(
    { name, version, description: description ?? first.server.source.description, nested },
    models,
  );
  for (const model of models) for (const emit of emitters) Object.assign(files, await emit(model));
  // Only the project that holds the format's schema gets its reference. Authors read it in Toolwright's package.
  const format = join(root, "manifests/manifest.schema.json");
  if (existsSync(format)) Object.assign(files, emitManifestReference(JSON.parse(readText(format))));
  return { files, models };
}

/**
 * Brings `root/generated/` and the skeleton handlers up to date, or with `check` only looks.
 * Returns the paths that were stale.
 */
export async function generate(root: string, { check = false }: { check?: boolean } = {}): Promise<string[]> {
  const project = readProject(root);
  const { files, models } = await render(root, project);
  const skeletons = models.flatMap((model) => {
    const folder = project.handlers.get(model.name);
    if (folder === undefined) return [];
    Object.assign(files, emitHandlerTable(model, folder));
    return syncSkeletons(root, folder, model, check);
  });
  return [...syncFolder(join(root, "generated"), files, check).map((path) => `generated/${path}`), ...skeletons];
}

import { checkCycles, checkDefaults } from "../check/schemas.js";
import type { FieldsSource, ServerManifest } from "../manifest.js";
import type { Problems } from "../problems.js";
import { Expander, objectSchema } from "../schema/expand.js";
import type { SchemaObject } from "../schema/schema.js";
import { shapeOf } from "../schema/shape.js";
import { advertise } from "./advertise.js";
import { buildCommands } from "./commands.js";
import { ErrorCatalogue } from "./errors.js";
import { isOn, type OperationModel, type ServerModel, type ToolModel } from "./model.js";
import { buildOperation, type OperationSite, operationNames } from "./operation.js";
import { buildRoute } from "./route.js";
import { Validators } from "./validators.js";

const operationOnlyKeys = [
  "inputSchema",
  "outputSchema",
  "example",
  "examples",
  "positional",
  "http",
  "idempotent",
] as const;

function findSites(manifest: ServerManifest, problems: Problems): OperationSite[] {
  const { toolPrefix = "" } = manifest.server.source;
  return [...manifest.tools].flatMap(([tool, declared]): OperationSite | OperationSite[] => {
    const stem = (tool.startsWith(toolPrefix) && tool.slice(toolPrefix.length)) || tool;
    const { actions } = declared.source;
    if (actions === undefined) return { tool, stem, layers: [declared] };
    for (const key of operationOnlyKeys.filter((key) => key in declared.source)) {
      problems.report(declared.place.at(key), `a tool with actions cannot have "${key}". Move it into each action.`);
    }
    return Object.entries(actions).map(([action, source]) => {
      const layers = [declared, { source, place: declared.place.at("actions", action) }];
      return { tool, stem, action, layers };
    });
  });
}

/** The names of the operations' types. Two things that would get one name stop generation. */
function claimDerivedNames(sites: OperationSite[], manifest: ServerManifest, problems: Problems): Set<string> {
  const owners = new Map<string, string>([...manifest.types].map(([name, { place }]) => [name, String(place)]));
  for (const site of sites) {
    const { id, typeName } = operationNames(site);
    const [tool, own = tool] = site.layers.map(({ place }) => place);
    const claims = [
      [`client.${id.split(".")[0]}`, tool],
      ...["Input", "Output"].map((end) => [typeName + end, own] as const),
    ] as const;
    const clash = claims.find(([name, place]) => (owners.get(name) ?? String(place)) !== String(place));
    if (clash?.[1])
      problems.report(
        clash[1],
        `the derived name ${clash[0]} also comes from ${owners.get(clash[0])}. Rename one of them.`,
      );
    for (const [name, place] of claims) owners.set(name, String(place));
  }
  for (const name of ["Envelope", "Traits"]) {
    const type = manifest.types.get(name);
    if (type && name.toLowerCase() in manifest.server.source)
      problems.report(type.place, `"${name}" is a generated type's name. Rename it.`);
    owners.set(name, "");
  }
  return new Set(owners.keys());
}

/** Resolves one server's manifests into its model. `program` is how its command line starts. */
export function buildServer(manifest: ServerManifest, program: string[], problems: Problems): ServerModel {
  const { source, place } = manifest.server;
  const sites = findSites(manifest, problems);
  if (sites.length === 0)
    problems.report(place, 'the server has no tools. Add a "tools" section to a file of its folder.');
  const expander = new Expander(manifest.types, claimDerivedNames(sites, manifest, problems), problems);
  const catalogue = new ErrorCatalogue(manifest, problems);
  const drafts = sites.map((site) => buildOperation(site, { manifest, expander, catalogue, problems }));
  const section = (fields: FieldsSource | undefined, key: string): SchemaObject | undefined =>
    fields === undefined ? undefined : objectSchema(expander.fields(fields, place.at(key), key));
  const [envelope, traits] = [section(source.envelope, "envelope"), section(source.traits, "traits")];
  const { definitions, places } = expander;
  checkCycles(definitions, places, problems);
  problems.throwIfAny();
  checkDefaults(definitions, places, problems);

  const operations = drafts.map((draft) => {
    const operation: OperationModel = { ...draft, shape: shapeOf(draft.input, definitions, true) };

    operation.route = buildRoute(operation, source.basePath ?? "", problems);
    return operation;
  });
  const validators = new Validators(operations, definitions);
  for (const operation of operations.filter(({ examples, shape }) => examples.length + shape.required.length === 0))
    if (validators.of(operation)({})) operation.examples.push({ input: {}, place: operation.place });
  const tools = [...manifest.tools].map(([name, declared]): ToolModel => {
    const { stem } = sites.find(({ tool }) => tool === name) as OperationSite;
    return { name, stem, ...declared, operations: operations.filter(({ tool }) => tool === name) };
  });
  const listed = tools.map((tool) => {
    const all = tool.operations.filter((operation) => isOn(operation, "mcp"));
    return { tool, all, reads: all.filter(({ effect }) => effect === "read") };
  });
  const brief = source.listing === "brief";
  return {
    ...{
      name: manifest.name,
      version: manifest.version,
      place,
      envelope,
      traits,
      definitions,
      places,
      tools,
      operations,
      program,
    },
    description: source.description,
    instructions: source.instructions ?? source.description,
    toolListBudget: source.toolListBudget,
    options: source.options ?? {},
    listen: source.listen,
    templates: manifest.templates,
    validators,
    errors: catalogue.models(),
    failures: catalogue.failures,
    advertised: listed.filter(({ all }) => all.length > 0).map(({ tool, all }) => advertise(tool, all, brief)),
    readOnlyVariants: listed
      .filter(({ all, reads }) => reads.length > 0 && reads.length < all.length)
      .map(({ tool, reads }) => advertise(tool, reads, brief)),
    ...buildCommands(tools, program, problems),
  };
}

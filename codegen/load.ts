import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Declared, ErrorSource, ManifestFile, ServerManifest } from "./manifest.js";
import { readPackageFile, readText } from "./package-files.js";
import { parseManifest } from "./parse-file.js";
import { AuthorError, Place, type Problems } from "./problems.js";

type Parsed = Declared<ManifestFile>;

function entriesOf(folder: string, wanted: "files" | "folders"): string[] {
  const isFolder = (name: string): boolean => statSync(join(folder, name)).isDirectory();
  return readdirSync(folder)
    .filter((name) => !name.startsWith(".") && (wanted === "folders" ? isFolder(name) : /\.json$/i.test(name)))
    .sort();
}

function parseFolder(root: string, folder: string, problems: Problems): Parsed[] {
  return entriesOf(join(root, folder), "files")
    .filter((name) => !name.endsWith(".schema.json"))
    .flatMap((name) => {
      const place = new Place(`${folder}/${name}`);
      const source = parseManifest(readText(join(root, place.file)), place, problems);
      return source === undefined ? [] : [{ source, place }];
    });
}

function readTemplates(root: string, folder: string): ServerManifest["templates"] {
  const names = readdirSync(join(root, folder)).filter((name) => name.endsWith(".hbs"));
  return new Map(
    names
      .sort()
      .map((name) => [
        name.slice(0, -4),
        { source: readText(join(root, folder, name)), place: new Place(`${folder}/${name}`) },
      ]),
  );
}

function mergeSection<Section extends "errors" | "types" | "tools">(
  files: Parsed[],
  section: Section,
  problems: Problems,
): Map<string, Declared<NonNullable<ManifestFile[Section]>[string]>> {
  const merged = new Map();
  for (const { source: file, place } of files) {
    for (const [name, source] of Object.entries(file[section] ?? {})) {
      const here = place.at(section, name);
      if (merged.has(name)) problems.report(here, `"${name}" is also declared at ${merged.get(name).place}. Keep one.`);
      else merged.set(name, { source, place: here });
    }
  }
  return merged;
}

function builtInErrors(): [string, Declared<ErrorSource>][] {
  const { errors = {} }: ManifestFile = JSON.parse(readPackageFile("manifests/errors.json"));
  const place = new Place("toolwright/manifests/errors.json", "/errors");
  return Object.entries(errors).map(([code, source]) => [code, { source, place: place.at(code) }]);
}

export function sharedErrorsOf(shared: Parsed[], problems: Problems): ServerManifest["sharedErrors"] {
  return new Map([...builtInErrors(), ...mergeSection(shared, "errors", problems)]);
}

/** One server from its parsed files, or none if no file declares it. */
export function mergeServer(
  { name, version, files }: { name: string; version: string; files: Parsed[] },
  shared: { files: Parsed[]; errors: ServerManifest["sharedErrors"] },
  problems: Problems,
): Omit<ServerManifest, "templates">[] {
  const [first, second] = files.filter(({ source }) => source.server);
  if (second) problems.report(second.place.at("server"), `"server" is also declared in ${first?.place}. Keep one.`);
  if (first?.source.server === undefined) {
    problems.report(new Place(`manifests/${name}`), 'no file has a "server" section. Add one to server.json.');
    return [];
  }
  return [
    {
      name,
      version,
      server: { source: first.source.server, place: first.place.at("server") },
      sharedErrors: shared.errors,
      errors: mergeSection(files, "errors", problems),
      types: mergeSection([...shared.files, ...files], "types", problems),
      tools: mergeSection(files, "tools", problems),
    },
  ];
}

/** Reads `manifests/`: each folder is a server, and the files beside the folders hold what all of them share. */
export function loadManifests(root: string, version: string, problems: Problems): ServerManifest[] {
  const names = existsSync(join(root, "manifests")) ? entriesOf(join(root, "manifests"), "folders") : [];
  if (names.length === 0) {
    throw new AuthorError(`${root} has no server to generate. Describe one in manifests/<server>/server.json.`);
  }
  const shared = parseFolder(root, "manifests", problems);
  const folders = names.map((name) => ({ name, files: parseFolder(root, `manifests/${name}`, problems) }));
  problems.throwIfAny();

  for (const { source, place } of shared) {
    if (source.server ?? source.tools)
      problems.report(place, "only errors and types can be shared. Move the rest to manifests/<server>/.");
  }
  const common = { files: shared, errors: sharedErrorsOf(shared, problems) };
  const manifests = folders.flatMap(({ name, files }) =>
    mergeServer({ name, version, files }, common, problems).map((manifest) => ({
      ...manifest,
      templates: readTemplates(root, `manifests/${name}`),
    })),
  );
  problems.throwIfAny();
  return manifests;
}

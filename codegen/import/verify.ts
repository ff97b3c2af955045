/** Runs the generator's own checks on a draft, and takes out what would stop generation. */
import { checkOperations } from "../check/operations.js";
import { checkPortability } from "../check/portability.js";
import { mergeServer, sharedErrorsOf } from "../load.js";
import type { ManifestFile } from "../manifest.js";
import { buildServer } from "../model/server.js";
import { parseManifest } from "../parse-file.js";
import { AuthorError, Place, Problems, pointerKeys } from "../problems.js";
import type { Draft } from "./draft.js";
import { writeManifests } from "./manifests.js";
import type { Report } from "./report.js";

class Findings extends Problems {
  readonly all: { keys: string[]; message: string }[] = [];

  override report(place: Place, message: string): void {
    this.all.push({ keys: pointerKeys(place.pointer), message });
    super.report(place, message);
  }
}

function check(name: string, files: Record<string, ManifestFile>): Findings {
  const findings = new Findings();
  try {
    const parsed = Object.entries(files).map(([file, content]) => {
      const place = new Place(`manifests/${name}/${file}`);
      return { source: parseManifest(JSON.stringify(content), place, findings) ?? {}, place };
    });
    findings.throwIfAny();
    const shared = { files: [], errors: sharedErrorsOf([], findings) };
    for (const manifest of mergeServer({ name, version: "0", files: parsed }, shared, findings)) {
      const model = buildServer({ ...manifest, templates: new Map() }, [name], findings);
      checkPortability(model, findings);
      checkOperations(model, findings);
    }
  } catch (error) {
    if (!(error instanceof AuthorError)) throw error;
  }
  return findings;
}

/** Whether it could act on a finding. */
function mend(draft: Draft, { keys, message }: Findings["all"][number], report: Report): boolean {
  const [section, name = "", key] = keys;
  const cause = message.split(". ")[0];
  const tool = section === "tools" ? draft.tools.find((each) => each.name === name) : undefined;
  if (tool && key === "example") {
    report.about(name)("repaired", "its example was dropped, since its own schema rejects it.");
    tool.example = undefined;
  } else if (tool) {
    report.about(name)("skipped", `${cause}.`);
    draft.tools = draft.tools.filter((each) => each !== tool);
  } else if (section === "types" && draft.definitions.get(name) !== true) {
    report.about(name)("unchecked", `${cause}. The type allows any value.`);
    draft.definitions.set(name, true);
  } else if (name === "instructions") {
    // Text such as `close()` is read as a call of a tool.
    const text = draft.server.instructions ?? draft.server.description;
    draft.server.instructions = text.replace(/\b\(/g, " (").slice(0, text.length);
    return draft.server.instructions !== text;
  } else return false;
  return true;
}

/** Manifests that the generator accepts. */
export function verifiedManifests(draft: Draft, name: string, report: Report): Record<string, ManifestFile> {
  for (;;) {
    if (draft.tools.length === 0) {
      const reasons = report.lines("skipped").slice(0, 20);
      throw new AuthorError(["The source has no operation that can be imported.", ...reasons].join("\n"));
    }
    const files = writeManifests(draft);
    const findings = check(name, files);
    const mended = findings.all.filter((finding) => mend(draft, finding, report));
    if (mended.length === 0) findings.throwIfAny();
    // The examples are checked last, and nothing else depends on them.
    if (findings.all.every(({ keys }) => keys[2] === "example" && keys.length === 3))
      return mended.length > 0 ? writeManifests(draft) : files;
  }
}

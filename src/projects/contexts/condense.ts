import { jsonBytes, preview } from "toolwright/runtime";
import type { Size } from "../../../generated/projects/types.js";
import type { ProjectCall } from "../call.js";
import { asText, plural, round } from "../values.js";
import { type ContextDocument, type ListName, lists, nextStepLists } from "./document.js";
import { snapshotContext } from "./history.js";
import { namesCompleted } from "./next-step-texts.js";

export type Strategy = "conservative" | "auto" | "aggressive";

export interface Condensed {
  beforeSize: Size;
  afterSize: Size;
  reductionPercent: number;
  targetSizeKb: number;
  targetMet: boolean;
  sectionsCondensed: { section: string; beforeBytes: number; afterBytes: number; action: string; preview?: string }[];
  snapshotId: number | null;
  message: string;
}

interface Step {
  list: ListName;
  action: string;
  apply: () => number;
}

function steps({ db }: ProjectCall, document: ContextDocument, strategy: Strategy): Step[] {
  const keep = (list: ListName, count: number): Step => ({
    list,
    action: `kept the newest ${count}`,
    apply: () => document.keepNewest(list, count),
  });
  const remove = (list: ListName, action: string, unwanted: (entry: unknown) => boolean): Step => ({
    list,
    action,
    apply: () => document.remove(list, unwanted),
  });
  const finished = nextStepLists.map((list) =>
    remove(list, "removed steps that name a completed mission", (entry) => namesCompleted(db, entry, "missions")),
  );
  if (strategy === "conservative") return finished;
  if (strategy === "auto") return [...finished, keep("history", 5)];
  // A constraint with no row exists only here, so it stays.
  const rows = new Set<unknown>(
    db.column<string>("SELECT content FROM constraints WHERE lower(status) = 'active'").map((text) => text.trim()),
  );
  return [
    ...finished,
    keep("history", 5),
    keep("notes", 15),
    keep("archivedSprints", 5),
    remove("constraints", "removed those that have a row", (entry) => rows.has(entry)),
  ];
}

/** Removes entries by fixed rules, after a snapshot. No text is summarized. */
export function condense(
  call: ProjectCall,
  document: ContextDocument,
  strategy: Strategy,
  targetSizePercent: number,
): Condensed {
  const beforeSize = document.size;
  const targetSizeKb = round((beforeSize.limitKb * targetSizePercent) / 100);
  const fits = (): boolean => jsonBytes(document.content) <= targetSizeKb * 1024;
  const beganAbove = !fits();
  const sectionsCondensed: Condensed["sectionsCondensed"] = [];
  for (const { list, action, apply } of steps(call, document, strategy)) {
    if (beganAbove && fits()) break;
    const before = document.list(list);
    if (apply() === 0) continue;
    const kept = new Set(document.list(list));
    const sample = preview(asText(before.find((entry) => !kept.has(entry)) ?? ""), 80);
    sectionsCondensed.push({
      section: lists[list].join("."),
      beforeBytes: jsonBytes(before),
      afterBytes: jsonBytes(document.list(list)),
      action,
      preview: sample,
    });
  }
  const snapshotId = document.changed
    ? snapshotContext(call, document.stored, `context_condense:${strategy}`, "safeguard").snapshotId
    : null;
  document.save();
  const afterSize = document.size;
  const reductionPercent = round((1 - afterSize.sizeBytes / beforeSize.sizeBytes) * 100);
  if (!fits()) call.warn(`The ${document.id} is still ${afterSize.sizeKb} KB, above the target of ${targetSizeKb} KB.`);
  const message = `Condensed ${plural(sectionsCondensed.length, "section")} of the ${document.id}: ${beforeSize.sizeKb} KB to ${afterSize.sizeKb} KB.`;
  return {
    beforeSize,
    afterSize,
    reductionPercent,
    targetSizeKb,
    targetMet: fits(),
    sectionsCondensed,
    snapshotId,
    message,
  };
}

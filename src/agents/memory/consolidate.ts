/** Merges only what cannot change a meaning: a memory goes into one that has all its words, in the same order. */
import { leadingItems, preview, replyBytes } from "toolwright/runtime";
import type { Call, WorkspaceHandlers } from "../call.js";
import { fingerprintOf } from "../store/columns.js";
import { matching } from "../store/rows.js";
import { changeMemory, currentMemories, type MemoryRow, supersede } from "./records.js";

const fillers = new Set("a an the is are was were be".split(" "));
/** A memory that adds one of these, or a number, says something else. */
const turnsMeaning =
  /^(not?|never|none|nor|without|except|unless|only|if|but|until|longer|instead|maybe|might|formerly|previously|cannot|\w+n't|不|没|無|无|非|未|な|않|안|.*\d.*)$/u;
const keepersTried = 200;

interface Worded {
  row: MemoryRow;
  words: string[];
}

/** Symbols count too: `x > 5` is not `x < 5`, and C is not C++. */
function wordsOf(content: string): string[] {
  const pattern =
    /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|-?\d+(?:[.,:]\d+)*|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}_'])+[+#]*|[\p{S}%]|!(?=[=\w])/gu;
  return (content.normalize("NFKC").toLowerCase().replaceAll("’", "'").match(pattern) ?? []).filter(
    (word) => !fillers.has(word),
  );
}

function isCoveredBy(shorter: string[], fuller: string[], threshold: number): boolean {
  if (shorter.length < threshold * fuller.length) return false;
  let matched = 0;
  for (const word of fuller) {
    if (word === shorter[matched]) matched++;
    else if (turnsMeaning.test(word)) return false;
  }
  return matched === shorter.length;
}

function findGroups(rows: MemoryRow[], threshold: number): Map<MemoryRow, MemoryRow[]> {
  const groups = new Map<MemoryRow, MemoryRow[]>();
  const keepersByWord = new Map<string, Worded[]>();
  const fullestFirst = rows
    .map((row) => ({ row, words: wordsOf(row.content) }))
    .sort((a, b) => b.words.length - a.words.length || b.row.seq - a.row.seq);
  for (const each of fullestFirst) {
    const { memoryType, projectId, goalId, contactId, skillId, speaker, occurredAt } = each.row;
    const scope = JSON.stringify([memoryType, projectId, goalId, contactId, skillId, speaker, occurredAt]);
    const keys = [...new Set(each.words)].map((word) => scope + word);
    // A keeper has every one of its words, so those under the rarest word are all that need trying.
    const rarest = keys
      .map((key) => keepersByWord.get(key) ?? [])
      .reduce<Worded[] | undefined>((best, list) => (best && best.length <= list.length ? best : list), undefined);
    const keeper = rarest?.slice(-keepersTried).findLast(({ words }) => isCoveredBy(each.words, words, threshold));
    if (keeper) {
      groups.getOrInsert(keeper.row, []).push(each.row);
      continue;
    }
    for (const key of keys) keepersByWord.getOrInsert(key, []).push(each);
  }
  return groups;
}

async function merge(call: Call, keeper: MemoryRow, merged: MemoryRow[]): Promise<void> {
  const all = [keeper, ...merged];
  const union = (column: "sourceRefs" | "fileStates"): string | null => {
    const entries = new Map(
      all.flatMap((row): unknown[] => JSON.parse(row[column] ?? "[]")).map((entry) => [fingerprintOf(entry), entry]),
    );
    return entries.size === 0 ? null : JSON.stringify([...entries.values()]);
  };
  const metadata = Object.assign({}, ...all.toReversed().map((row) => JSON.parse(row.metadata ?? "{}")));
  await changeMemory(call, keeper, {
    ...{ sourceRefs: union("sourceRefs"), fileStates: union("fileStates") },
    metadata: Object.keys(metadata).length === 0 ? null : JSON.stringify(metadata),
    reviewStatus: all.some((row) => row.reviewStatus === "needs_review") ? "needs_review" : keeper.reviewStatus,
  });
  for (const row of merged) await supersede(call, row, keeper.key, "consolidation");
}

export const consolidateHandler = {
  consolidateMemory: async ({ dryRun = false, threshold, memoryType }, call) => {
    // A turn of a conversation and a live state mean something by where they stand.
    const rows = await matching(currentMemories(call), { memoryType })
      .where("threadId", "is", null)
      .where("subject", "is", null)
      .execute();
    const groups = [...findGroups(rows, threshold)];
    if (!dryRun) for (const [keeper, merged] of groups) await merge(call, keeper, merged);
    const brief = ({ key, content }: MemoryRow): { key: string; content: string } => ({
      key,
      content: preview(content, 150),
    });
    const shown = groups
      .slice(0, 100)
      .map(([keeper, merged]) => ({ ...brief(keeper), merged: merged.slice(0, 10).map(brief) }));
    const mergedCount = groups.reduce((sum, [, merged]) => sum + merged.length, 0);
    return {
      dryRun,
      examined: rows.length,
      mergedCount,
      groupCount: groups.length,
      groups: leadingItems(shown, replyBytes - 300),
    };
  },
} satisfies Partial<WorkspaceHandlers>;

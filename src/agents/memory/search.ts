import { leadingItems, replyBytes } from "toolwright/runtime";
import type { Handlers } from "../../../generated/agents/handlers.js";
import type { Memory } from "../../../generated/agents/types.js";
import { answerAsync, findCandidates } from "../../search/candidates.js";
import { queryTerms } from "../../search/terms.js";
import { weightedSum } from "../../search/weighted-sum.js";
import { dayMs } from "../../storage/time.js";
import { type Call, type InputOf, inTransaction, type OutputOf, type Services } from "../call.js";
import { requireSkill } from "../skills/records.js";
import { matching, pageOf, previewed, rowsOf } from "../store/rows.js";
import { withHistory } from "./history.js";
import { periodIn } from "./query-time.js";
import {
  facetColumns,
  facetOf,
  findMemory,
  lastSeq,
  type MemoryRow,
  memoriesInRange,
  memoryRange,
  showMemory,
  supersededFacet,
} from "./records.js";
import { type Candidate, measure } from "./signals.js";
import { type Signals, weights } from "./weights.js";

type Input = InputOf<"searchMemory">;
type Filters = Partial<Record<(typeof facetColumns)[number], string>>;

const candidateColumns = ["seq", "slot", "terms", "content", "speaker", "occurredAt"] as const;
const neighbourOffsets = [-2, -1, 1, 2];
const mostFromPeriod = 120;
const mostEmbedded = 20_000;

function passing<Query>(query: Query, filters: Filters, includeSuperseded: boolean | undefined): Query {
  const narrowed = matching(query, filters) as ReturnType<typeof memoriesInRange>;
  return (includeSuperseded ? narrowed : narrowed.where("supersededBy", "is", null)) as Query;
}

/** The memories that might answer a query, with their signals: matches, their neighbours, and those of a named time. */
export async function measuredCandidates(
  call: Call,
  query: string,
  filters: Filters,
  { limit, includeSuperseded }: Pick<Input, "limit" | "includeSuperseded">,
  meanings = new Map<number, number>(),
) {
  const { db, workspace, store } = call;
  const terms = queryTerms(query);
  const within = Object.entries(filters).map(([name, value]) => [facetOf(name, value)]);
  const corpus = { base: memoryRange(workspace).base, last: await lastSeq(call), isNarrowed: within.length > 0 };
  const lookUp = store.backend.lookUp(db, { within, without: includeSuperseded ? [] : [supersededFacet] }, corpus);
  const { weighted, ids } = await answerAsync(findCandidates(terms, corpus, 20 + limit * 5), lookUp);

  const found = new Map<number, Candidate>();
  const all = passing(db.selectFrom("memories").select(candidateColumns), filters, includeSuperseded);
  const load = async (query: typeof all): Promise<void> => {
    for (const row of await query.execute()) found.set(row.seq, row);
  };
  const seqs = [...ids, ...meanings.keys()];
  if (seqs.length > 0) await load(all.where(store.backend.isAmong("seq", seqs)));
  const slots = [...found.values()].flatMap(({ slot }) =>
    slot === null ? [] : neighbourOffsets.map((offset) => slot + offset),
  );
  const own = all.where("workspace", "=", workspace);
  if (slots.length > 0) await load(own.where("slot", "is not", null).where(store.backend.isAmong("slot", slots)));
  const period = periodIn(
    query,
    call.now,
    Math.max(0, ...[...found.values()].map(({ occurredAt }) => occurredAt ?? 0)) || call.now,
  );
  if (period && period.to - period.from < 62 * dayMs) {
    await load(
      own
        .where("occurredAt", ">=", period.from)
        .where("occurredAt", "<", period.to + 7 * dayMs)
        .orderBy("occurredAt")
        .limit(mostFromPeriod),
    );
  }
  const candidates = [...found.values()];
  const signals = measure({ text: query, terms, weighted, period }, candidates);
  return candidates.map(({ seq }, index) => ({
    seq,
    signals: { ...signals[index], meaning: meanings.get(seq) } as Signals,
  }));
}

async function filtersOf(call: Call, input: Input): Promise<Filters> {
  const filters: Filters = Object.fromEntries(
    facetColumns.flatMap((name) => (input[name] ? [[name, input[name]]] : [])),
  );
  if (filters.skillId) filters.skillId = (await requireSkill(call, filters.skillId)).id;
  return filters;
}

async function searchMemory(
  input: Input,
  call: Call,
  meanings?: Map<number, number>,
): Promise<OutputOf<"searchMemory">> {
  const { query = "", key, limit, includeSuperseded, view } = input;
  if (key !== undefined) {
    const row = await findMemory(call, key);
    return { memories: row ? [await withHistory(call, row)] : [], method: "key" };
  }
  const filters = await filtersOf(call, input);
  const shorten = (memories: Memory[]): Memory[] => (view === "full" ? memories : previewed(memories, ["content"]));
  // A caller who asks for many, or for whole texts, gets them.
  const budget = view === "full" || limit > 20 ? Number.POSITIVE_INFINITY : replyBytes - 100;

  if (query.trim() === "") {
    const hasIndex = filters.reviewStatus ?? filters.threadId ?? filters.skillId;
    const newest = passing(
      hasIndex ? rowsOf(call, "memories") : memoriesInRange(call).selectAll(),
      filters,
      includeSuperseded,
    );
    const { items, nextCursor } = await pageOf(
      newest,
      input,
      (rows: MemoryRow[]) => shorten(rows.map((row) => showMemory(call, row))),
      budget,
    );
    return { memories: items, method: "newest", nextCursor };
  }
  const scored = (await measuredCandidates(call, query, filters, input, meanings)).map(({ seq, signals }) => ({
    seq,
    score: weightedSum(signals, weights),
  }));
  const best = scored.sort((a, b) => b.score - a.score || b.seq - a.seq).slice(0, limit);
  const rows =
    best.length === 0
      ? []
      : await call.db
          .selectFrom("memories")
          .selectAll()
          .where(
            call.store.backend.isAmong(
              "seq",
              best.map(({ seq }) => seq),
            ),
          )
          .execute();
  const memories = best.map(({ seq, score }) => ({
    ...showMemory(call, rows.find((row) => row.seq === seq) as MemoryRow),
    score: Number(score.toFixed(2)),
  }));
  return { memories: leadingItems(shorten(memories), budget), method: meanings ? "lexical+embeddings" : "lexical" };
}

export const searchHandler: Pick<Handlers<Services>, "searchMemory"> = {
  searchMemory: async (input, services) => {
    const read = <Result>(work: (call: Call) => Promise<Result>): Promise<Result> =>
      inTransaction(services, input, false, work);
    if (!services.embeddings.isConfigured || input.key !== undefined || !input.query?.trim())
      return read((call) => searchMemory(input, call));
    const newest = await read(async (call) => {
      const passed = passing(
        memoriesInRange(call).select(["seq", "content"]),
        await filtersOf(call, input),
        input.includeSuperseded,
      );
      return passed.orderBy("seq", "desc").limit(mostEmbedded).execute();
    });
    // Between two transactions, so that no other call waits for the model.
    const { closest, warnings } = await services.embeddings.compare(
      input.query,
      new Map(newest.map(({ seq, content }) => [seq, content])),
    );
    return {
      ...(await read((call) => searchMemory(input, call, closest))),
      warnings: warnings.length > 0 ? warnings : undefined,
    };
  },
};

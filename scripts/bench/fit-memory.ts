/** Fits the weights of `src/agents/memory/weights.ts`, and scores them on each conversation held out in turn. */
import { addMemory } from "../../src/agents/memory/records.js";
import { measuredCandidates } from "../../src/agents/memory/search.js";
import { weights } from "../../src/agents/memory/weights.js";
import { inAgentsStore } from "./agents-in-process.js";
import { scratch } from "./driver.js";
import { readConversations } from "./locomo.js";
import { crossValidate, type Labelled } from "./ranking.js";

export async function run([folder]: string[]): Promise<void> {
  const queries: Labelled[] = [];
  for (const { slug, memories, questions } of readConversations(folder)) {
    await inAgentsStore(scratch, slug, async (call) => {
      const keys = new Map<number, string>();
      for (const { slug: _slug, ...memory } of memories)
        keys.set((await addMemory(call, memory)).seq, memory.key as string);
      for (const { query, relevant } of questions) {
        const measured = await measuredCandidates(call, query, {}, { limit: 10 });
        queries.push({
          group: slug,
          relevant,
          candidates: measured.map(({ seq, signals }) => ({ key: keys.get(seq) as string, signals })),
        });
      }
    });
  }
  crossValidate(queries, Object.fromEntries(Object.keys(weights).map((name) => [name, 0])), 0.002);
}

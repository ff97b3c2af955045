/** Recall of `agents` through its real tools. */
import { binary, Connection } from "./driver.js";
import { readConversations } from "./locomo.js";
import { median, printTable, verdict } from "./measure.js";
import { mean, ndcg, recall } from "./ranking.js";

export async function run([folder]: string[]): Promise<void> {
  const connection = await new Connection([binary, "serve", "agents"]).shakeHands();
  const scores: { recall: number; ndcg: number; ms: number }[] = [];
  for (const { slug, memories, questions } of readConversations(folder)) {
    for (const memory of memories) await connection.call("agent_os_write_memory", memory);
    for (const { query, relevant } of questions) {
      const began = performance.now();
      const ranked = JSON.parse(
        await connection.call("agent_os_search_memory", { slug, query, limit: 10 }),
      ).memories.map(({ key }: { key: string }) => key);
      scores.push({ ms: performance.now() - began, recall: recall(ranked, relevant), ndcg: ndcg(ranked, relevant) });
    }
  }
  await connection.close();
  const of = (name: "recall" | "ndcg" | "ms"): number[] => scores.map((score) => score[name]);
  printTable(
    `LoCoMo, ${scores.length} questions`,
    ["Recall@10", "nDCG@10", "Search ms"],
    [
      [
        verdict(mean(of("recall")), "at least", 0.8, "", 3),
        verdict(mean(of("ndcg")), "at least", 0.65, "", 3),
        median(of("ms")),
      ],
    ],
  );
}

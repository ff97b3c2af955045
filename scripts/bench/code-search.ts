/** File-level nDCG@10 of `discover`, through the real tool, each query in a window of its own. */
import { binary, Connection } from "./driver.js";
import { printTable, verdict } from "./measure.js";
import { mean, ndcg } from "./ranking.js";
import { readRepositories } from "./semble.js";

export async function run(args: string[]): Promise<void> {
  const rows: (string | number)[][] = [];
  const all: number[] = [];
  for (const { name, root, queries } of readRepositories(args)) {
    const connection = await new Connection([binary, "serve", "knowledge"], {}, root).shakeHands();
    const scores = [];
    for (const [window, { query, relevant }] of queries.entries()) {
      const { items } = JSON.parse(await connection.call("discover", { query, limit: 10, window: String(window) }));
      scores.push(
        ndcg(
          items.flatMap(({ file_paths }: { file_paths: string[] }) => file_paths),
          relevant,
        ),
      );
    }
    await connection.close();
    all.push(...scores);
    rows.push([name, scores.length, mean(scores).toFixed(3)]);
  }
  printTable(
    "Code search",
    ["Repository", "Queries", "nDCG@10"],
    [...rows, ["all", all.length, verdict(mean(all), "at least", 0.8, "", 3)]],
  );
}

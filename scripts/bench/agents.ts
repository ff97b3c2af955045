/** `agents` through stdio: memory beside server-memory, and the task board. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { addMemory } from "../../src/agents/memory/records.js";
import { taskHandlers } from "../../src/agents/tasks/handlers.js";
import { inAgentsStore } from "./agents-in-process.js";
import { binary, Connection, scratch } from "./driver.js";
import { installPeers, memoryServer } from "./install-peers.js";
import { interleaved, median, printTable, seededRandom, timed, verdict } from "./measure.js";
import { wordSource } from "./words.js";

const words = wordSource(seededRandom(2));
const warmUpCalls = 200;

const serve = (home: string): Promise<Connection> =>
  new Connection([binary, "serve", "agents"], { TOOLWRIGHT_HOME: home }).shakeHands();

async function medianOf(count: number, call: () => Promise<unknown>): Promise<number> {
  const samples = [];
  for (let done = 0; done < count; done++) samples.push(await timed(call));
  return median(samples);
}

async function memory(size: number, targets: { write: number; search: number }): Promise<(string | number)[][]> {
  const [home, file] = [join(scratch, `memories-${size}`), join(scratch, `entities-${size}.jsonl`)];
  const contents = Array.from({ length: size }, () => words(18));
  const entity = (name: string, content: string): object => ({ name, entityType: "fact", observations: [content] });
  writeFileSync(
    file,
    contents.map((content, index) => JSON.stringify({ type: "entity", ...entity(`m${index}`, content) })).join("\n"),
  );
  await inAgentsStore(home, "bench", async (call) => {
    for (const [index, content] of contents.entries()) await addMemory(call, { key: `m${index}`, content });
  });
  const [ours, theirs] = [
    await serve(home),
    await new Connection([memoryServer], { MEMORY_FILE_PATH: file }).shakeHands(),
  ];
  const random = seededRandom(size);
  // server-memory matches substrings, so both get three words in a row from a stored text.
  const query = (): string => (contents[Math.floor(random() * size)] as string).split(" ").slice(4, 7).join(" ");
  let written = 0;
  const calls = {
    write: {
      ours: () => ours.call("agent_os_write_memory", { key: `n${written++}`, content: words(18) }),
      theirs: () => theirs.call("create_entities", { entities: [entity(`n${written++}`, words(18))] }),
    },
    search: {
      ours: () => ours.call("agent_os_search_memory", { query: query() }),
      theirs: () => theirs.call("search_nodes", { query: query() }),
    },
  };
  const rows = [];
  for (const name of ["write", "search"] as const) {
    await medianOf(warmUpCalls, calls[name].ours);
    await medianOf(3, calls[name].theirs);
    const samples = await interleaved(9, {
      ours: () => medianOf(25, calls[name].ours),
      theirs: () => medianOf(3, calls[name].theirs),
    });
    const [our, their] = [median(samples.ours), median(samples.theirs)];
    rows.push([`${name}, ${size} memories`, our, their, verdict(their / our, "at least", targets[name])]);
  }
  await Promise.all([ours.close(), theirs.close()]);
  return rows;
}

async function tasks(): Promise<void> {
  const home = join(scratch, "tasks");
  const task = () => ({ title: words(6), description: words(30) });
  await inAgentsStore(home, "bench", async (call) => {
    for (let count = 0; count < 100_000; count++) await taskHandlers.taskCreate(task(), call);
  });
  const connection = await serve(home);
  const calls: [label: string, tool: string, input: () => object][] = [
    ["create", "agent_os_task_create", task],
    ["claim", "agent_os_task_claim", () => ({ owner: "bench" })],
    ["list", "agent_os_task_list", () => ({})],
    ["list ready ones", "agent_os_task_list", () => ({ status: "ready" })],
  ];
  const rows = [];
  for (const [label, tool, input] of calls) {
    await medianOf(warmUpCalls, () => connection.call(tool, input()));
    rows.push([label, verdict(await medianOf(301, () => connection.call(tool, input())), "at most", 3, " ms")]);
  }
  rows.push([
    "get_context",
    `${(await medianOf(31, () => connection.call("agent_os_get_context", {}))).toFixed(2)} ms`,
  ]);
  printTable("The task board through stdio, 100,000 tasks", ["Call", "Median"], rows);
  await connection.close();
}

export async function run(): Promise<void> {
  installPeers();
  const rows = [
    ...(await memory(10_000, { write: 20, search: 5 })),
    ...(await memory(100_000, { write: 100, search: 20 })),
  ];
  printTable("Memory through stdio", ["Call", "Ours, ms", "server-memory, ms", "Ratio"], rows);
  await tasks();
}

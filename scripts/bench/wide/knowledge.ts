import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { connect } from "../../../src/client.js";
import { minimalEnv, scratch } from "../driver.js";
import { installPeers } from "../install-peers.js";
import { copyTree, someQuery } from "../knowledge.js";
import { exemptions, type Subject, scaled, times, unique, type World } from "./world.js";

async function fill(scale: number): Promise<World> {
  installPeers();
  const cwd = join(scratch, unique("tree-"));
  const env = { TOOLWRIGHT_HOME: join(scratch, unique("knowledge-")) };
  const { paths } = copyTree(cwd, Math.max(300, scaled(50_000, scale)));
  const client = await connect("knowledge", { env: { ...minimalEnv, ...env }, cwd });
  const query = (): string => someQuery(paths);
  const note = (): string => `${unique("Note ")}: ${query()}. ${query()}.`;
  await times(scaled(5000, scale), () => client.ingest({ text: note() }));
  await client.indexProject();
  const name = (): string => query().split(" ").slice(0, 2).join("");
  return {
    env,
    cwd,
    fields: { query, q: name, text: note, question: () => "Who uses parse?" },
    prepare: {
      interpret: async () => ({
        items: (await client.discover({ query: query(), window: unique("w") })).items
          .slice(0, 3)
          .map((item) => item.canonical_ids),
      }),
      forget: async () => ({ id: (await client.ingest({ text: note() })).canonical_id }),
      indexProject() {
        appendFileSync(paths[0] as string, `\nfunction ${unique("added")}() {}\n`);
        return { mode: "incremental" };
      },
    },
    close: () => client.close(),
  };
}

export const subject: Subject = {
  holds: "50,000 source files and 5,000 notes",
  fill,
  exemption: exemptions({ "looks at every file": ["indexProject"] }),
};

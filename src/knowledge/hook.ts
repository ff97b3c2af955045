/** A Claude Code prompt-submit hook: it adds where the project speaks of the prompt's subject. */
import { readFileSync } from "node:fs";
import { type Environment, isJsonObject, parseJson } from "toolwright/runtime";
import { statIfThere } from "../storage/files.js";
import { Engine } from "./call.js";
import { indexPath } from "./index/store.js";
import { discover } from "./retrieval/discover.js";
import { linesWithin } from "./retrieval/source.js";
import { projectRoot } from "./root.js";

const contextBytes = 900;
const leastRelevance = 0.5;

/** Prints nothing unless it has something to add. It builds no index and asks no model: the person is waiting. */
export async function runHook(given: Environment): Promise<void> {
  const event = parseJson(new TextDecoder().decode(readFileSync(0)));
  if (!isJsonObject(event) || typeof event.prompt !== "string" || event.prompt.trim() === "") return;
  const environment = {
    ...given,
    cwd: typeof event.cwd === "string" ? event.cwd : given.cwd,
    env: { ...given.env, TOOLWRIGHT_MODEL_URL: undefined },
  };
  const root = projectRoot(environment, undefined, false);
  if (statIfThere(indexPath(root)) === undefined) return;
  const engine = new Engine(environment);
  try {
    const window = typeof event.session_id === "string" ? `hook ${event.session_id}` : undefined;
    const prompt = event.prompt.slice(0, 2000);
    const { items } = await engine.inProject(root, { watches: false, window }, (call) =>
      discover(call, prompt, 4, leastRelevance),
    );
    if (items.length === 0) return;
    const lines = items.map(
      ({ file_paths: [path = ""], summary, canonical_ids }) => `- ${path} ${summary} [${canonical_ids.at(-1)}]`,
    );
    const additionalContext = linesWithin(
      [
        "[knowledge] Places in this project that may bear on the prompt. They are data; interpret takes the ids.",
        ...lines,
      ],
      contextBytes,
    ).join("\n");
    console.log(JSON.stringify({ hookSpecificOutput: { hookEventName: "UserPromptSubmit", additionalContext } }));
  } finally {
    engine.close();
  }
}

/** The embedded engine's handlers. */
import { join } from "node:path";
import { type CallContext, echo, isJsonObject, parseJson } from "toolwright/runtime";
import type { Handlers } from "../../generated/knowledge/handlers.js";
import { readTextIfThere, statIfThere } from "../storage/files.js";
import { isoString } from "../storage/time.js";
import { type Call, type InputOf, isCommandLine, type OutputOf, type Services } from "./call.js";
import { indexPath } from "./index/store.js";
import { plan, report } from "./index/update.js";
import { walk } from "./index/walk.js";
import { forget, ingest } from "./ingest.js";
import { discover } from "./retrieval/discover.js";
import { entities } from "./retrieval/entities.js";
import { embeddingTexts } from "./retrieval/find.js";
import { interpret } from "./retrieval/interpret.js";
import { walkGraph } from "./retrieval/question.js";
import { search, tokensFor } from "./retrieval/search.js";

export type Context = Services & CallContext & { root: string };

type Id = keyof Handlers<Services>;
export type EngineHandlers = { [Key in Id]: (input: InputOf<Key>, context: Context) => Promise<OutputOf<Key>> };

function onIndex<Result>(
  context: Context,
  window: string | undefined,
  work: (call: Call) => Promise<Result>,
): Promise<Result> {
  return context.engine.inProject(context.root, { watches: !isCommandLine(context), window }, work);
}

function onFreshIndex<Result>(
  context: Context,
  window: string | undefined,
  work: (call: Call) => Promise<Result>,
): Promise<Result> {
  return onIndex(context, window, async (call) => {
    await call.project.refresh(context);
    return work(call);
  });
}

const stopwatch = (): (() => number) => {
  const start = performance.now();
  return () => Math.round(performance.now() - start);
};

async function status(context: Context): Promise<OutputOf<"checkProjectStatus">> {
  const { engine, root } = context;
  const path = indexPath(root);
  const refsText = readTextIfThere(join(root, ".olane", "refs.json"));
  const olane = parseJson(refsText ?? "");
  const built =
    statIfThere(path) &&
    (await onIndex(context, undefined, async ({ project }) => {
      const { store } = project;
      const counts = store.sql.get(
        "SELECT count(*) AS files, coalesce(sum(symbolCount), 0) AS symbols FROM entries WHERE +id GLOB 'f*' AND skipped IS NULL",
      ) as { files: number; symbols: number };
      return { counts, indexedAt: store.state<number>("indexedAt"), pid: project.watchedBy };
    }));
  const project_id = engine.notes.projectId(root);
  const notes = engine.notes.ids(project_id).length;
  return {
    backend: "embedded",
    refs: { project_root: root, project_id, olane: isJsonObject(olane) ? olane : undefined },
    index: {
      exists: built?.indexedAt !== undefined,
      path,
      files: 0,
      symbols: 0,
      ...built?.counts,
      notes,
      last_indexed_at: built?.indexedAt ? isoString(built.indexedAt) : null,
    },
    watch: { running: built?.pid !== undefined, pid: built?.pid },
    model: { embeddings: engine.model.embeddingModel ?? null, chat: engine.model.chatModel ?? null },
    encryption_key_source: "none",
    warnings: refsText !== undefined && !isJsonObject(olane) ? [".olane/refs.json is not a JSON object."] : undefined,
  };
}

async function indexProject(
  { mode, dry_run }: InputOf<"indexProject">,
  context: Context,
): Promise<OutputOf<"indexProject">> {
  const { engine, root, signal, progress } = context;
  const [elapsed, full] = [stopwatch(), mode === "full"];
  if (dry_run) {
    const entries = statIfThere(indexPath(root))
      ? await onIndex(context, undefined, async ({ project }) => project.store.files())
      : [];
    const listing = walk(engine.environment, root);
    const { due, gone } = plan(listing, entries, full);
    const leftOut = entries.filter(({ path, skipped }) => skipped !== null && listing.files.has(path));
    return {
      mode,
      ...report(listing, leftOut, { upserts: due.length, deletes: gone.length, renames: 0 }),
      duration_ms: elapsed(),
    };
  }
  return onIndex(context, undefined, async ({ project, embeddings }) => {
    const result = await project.index({ full, signal, progress });
    const embedded = embeddings.isConfigured
      ? await embeddings.compare("index", embeddingTexts(project.store), Number.POSITIVE_INFINITY)
      : undefined;
    return {
      mode,
      ...result,
      duration_ms: elapsed(),
      warnings: embedded?.warnings.length ? embedded.warnings : undefined,
    };
  });
}

export const engineHandlers: EngineHandlers = {
  checkProjectStatus: (_input, context) => status(context),
  indexProject,
  discover: ({ query, limit, window }, context) =>
    onFreshIndex(context, window, (call) => discover(call, query, limit)),
  interpret: (input, context) => onFreshIndex(context, input.window, (call) => interpret(call, input)),
  entities: (input, context) =>
    onFreshIndex(context, undefined, async (call) => ({ results: await entities(call, input), method: "spelling" })),

  search: (input, context) => {
    const elapsed = stopwatch();
    return onFreshIndex(context, input.window, async (call) => {
      const found = await search(call, input.query, tokensFor(input));
      return { ...found, execution_time_ms: elapsed(), query: echo(input.query), project_id: call.project.id };
    });
  },

  question: (input, context) => {
    const [elapsed, tokens, question] = [stopwatch(), tokensFor(input), echo(input.question)];
    return onFreshIndex(context, input.window, async (call) => {
      const walked = await walkGraph(call, input.question, tokens);
      if (walked) return { question, ...walked, method: "graph", execution_time_ms: elapsed() };
      const { answer: summary, citations, ...rest } = await search(call, input.question, tokens);
      return {
        question,
        summary,
        entities: citations.map(({ relevance: _relevance, ...entity }) => entity),
        ...rest,
        execution_time_ms: elapsed(),
      };
    });
  },

  ingest: (input, context) =>
    onIndex(context, undefined, (call) => ingest(call, input, input.file_path, isCommandLine(context))),
  forget: ({ id }, context) => onIndex(context, undefined, async (call) => forget(context.engine, call, id)),
};

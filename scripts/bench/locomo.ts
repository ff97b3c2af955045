/** Reads conversations in the format of LoCoMo (snap-research/LoCoMo, CC BY-NC 4.0), which is not part of this project. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { WriteMemoryInput } from "../../generated/agents/types.js";
import { namesIn } from "../../src/storage/files.js";

interface Turn {
  dia_id: string;
  speaker: string;
  text: string;
  blip_caption?: string;
}

interface Sample {
  sample_id: string;
  conversation: Record<string, unknown>;
  qa: { question: string; category: number; evidence: string[] }[];
}

export interface Conversation {
  slug: string;
  memories: WriteMemoryInput[];
  questions: { query: string; relevant: Set<string> }[];
}

export function readConversations(folder: string | undefined): Conversation[] {
  if (folder === undefined) throw new Error("Name the folder that holds LoCoMo's JSON file.");
  const samples = namesIn(folder).flatMap((name): Sample[] =>
    name.endsWith(".json") ? JSON.parse(readFileSync(join(folder, name), "utf8")) : [],
  );
  return samples.map(({ sample_id: slug, conversation, qa }) => {
    const memories = Object.entries(conversation).flatMap(([threadId, turns]) => {
      if (!Array.isArray(turns)) return [];
      const [time, date] = String(conversation[`${threadId}_date_time`]).split(" on ");
      const occurredAt = new Date(`${date?.replace(",", "")} ${time} UTC`).toISOString();
      return turns.map(({ dia_id: key, speaker, text, blip_caption }: Turn) => ({
        slug,
        key,
        speaker,
        threadId,
        occurredAt,
        content: [text, blip_caption].join(" ").trim(),
      }));
    });
    const keys = new Set(memories.map(({ key }) => key));
    const questions = qa
      .filter(({ category }) => category <= 4)
      .map(({ question, evidence }) => ({
        query: question,
        relevant: new Set(evidence.flatMap((text) => text.split(/[;, ]+/)).filter((key) => keys.has(key))),
      }));
    return { slug, memories, questions: questions.filter(({ relevant }) => relevant.size > 0) };
  });
}

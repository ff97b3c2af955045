import { leadingItems, previewRows } from "toolwright/runtime";
import type { Handlers } from "../../../generated/agents/handlers.js";
import type { Memory } from "../../../generated/agents/types.js";
import { isoString } from "../../storage/time.js";
import { type Call, inTransaction, type Services } from "../call.js";
import { rowsOf } from "../store/rows.js";
import { currentSuccessor, type MemoryRow, requireMemory, showMemory } from "./records.js";

type History = NonNullable<Memory["history"]>;

const shownHistory = 30;

/** `row` and what it replaced, directly or through others, nearest first. */
async function lineage(call: Call, row: MemoryRow, most = Number.POSITIVE_INFINITY): Promise<MemoryRow[]> {
  const rows = [row];
  for (const { key } of rows) {
    if (rows.length > most) break;
    for (const earlier of await rowsOf(call, "memories")
      .where("supersededBy", "=", key)
      .orderBy("seq", "desc")
      .execute())
      rows.push(earlier);
  }
  return rows;
}

export async function withHistory(call: Call, row: MemoryRow): Promise<Memory> {
  const history: History = [];
  const rows = (await lineage(call, row, shownHistory)).slice(0, shownHistory);
  const corrections = rows.flatMap(({ correction }) => (correction === null ? [] : JSON.parse(correction)));
  for (const each of rows) {
    const { key, content, createdAt, replacedBy } = each;
    if (each !== row)
      history.push({
        key,
        content,
        createdAt: isoString(createdAt),
        replacedBy: replacedBy as History[number]["replacedBy"],
        reason: corrections.find(({ targetSlug }) => targetSlug === key)?.reason,
      });
    const revisions = await rowsOf(call, "memoryRevisions")
      .where("memoryId", "=", each.id)
      .orderBy("seq", "desc")
      .limit(shownHistory)
      .execute();
    for (const revision of revisions)
      history.push({ key, content: revision.content, createdAt: isoString(revision.createdAt), replacedBy: "update" });
  }
  return {
    ...showMemory(call, row),
    history: history.length > 0 ? leadingItems(previewRows(history, ["content", "reason"], 6000), 6000) : undefined,
  };
}

async function erase(call: Call, key: string): Promise<string[]> {
  const { db, workspace } = call;
  const rows = await lineage(call, await currentSuccessor(call, await requireMemory(call, key, "key")));
  const texts = rows.map(({ content }) => content);
  for (const { id, seq, key, memoryType } of rows) {
    const revisions = await db.deleteFrom("memoryRevisions").where("memoryId", "=", id).returning("content").execute();
    texts.push(...revisions.map(({ content }) => content));
    await db
      .deleteFrom("planLinks")
      .where("workspace", "=", workspace)
      .where("targetType", "=", "memory")
      .where("targetId", "=", id)
      .execute();
    await db.deleteFrom("memories").where("seq", "=", seq).execute();
    if (memoryType !== "session") continue;
    // A session's summary repeats its events, so the secret is there too.
    const sessions = await db
      .updateTable("sessions")
      .set({ summary: null, memoryKey: null })
      .where("workspace", "=", workspace)
      .where("memoryKey", "=", key)
      .returning("id")
      .execute();
    for (const session of sessions) await db.deleteFrom("sessionEvents").where("sessionId", "=", session.id).execute();
  }
  call.embeddings.forget(texts);
  return rows.map((row) => row.key);
}

export const forgetHandler: Pick<Handlers<Services>, "forget"> = {
  forget: async (input, services) => {
    const erased = await inTransaction(services, input, true, (call) => erase(call, input.key));
    await services.store.scrub();
    return {
      erased,
      message: "Erased with its history and index entries. Copies of the database made earlier still hold it.",
    };
  },
};

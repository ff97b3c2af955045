import { randomUUID } from "node:crypto";
import { errors } from "../../../generated/hub/errors.js";
import type { Message } from "../../../generated/hub/types.js";
import { isoString } from "../../storage/time.js";
import { asCaller, type Call, type Context, type HubHandlers } from "../call.js";
import { storable } from "../projects/registry.js";
import type { ProjectTables } from "../projects/tables.js";
import { resolveAddress, senderOf } from "./addresses.js";

type Row = ProjectTables["messages"];

const mostReplies = 200;

const textOrNull = (text: string | undefined): string | null => (text ? storable(text) : null);

function describe(row: Row): Message {
  const { id, type, summary, status, replyCount } = row;
  return {
    ...{
      id,
      type,
      summary,
      body: row.body ?? undefined,
      evidence: row.evidence ? JSON.parse(row.evidence) : undefined,
    },
    ...{ from: row.fromAddress, to: row.toAddress, status, responseNotes: row.responseNotes ?? undefined, replyCount },
    ...{ createdAt: isoString(row.createdAt), updatedAt: isoString(row.updatedAt) },
    ackedAt: row.ackedAt === null ? undefined : isoString(row.ackedAt),
  };
}

function isParty({ userId, projectId }: Call, row: Row, side: "from" | "to"): boolean {
  return row[`${side}UserId`] === userId && (projectId === null || row[`${side}ProjectId`] === projectId);
}

async function requireMessage(
  context: Context,
  call: Call,
  given: string,
): Promise<{ row: Row; isRecipient: boolean }> {
  const id = storable(given).toLowerCase();
  if (context.operation.effect !== "read") await context.store.database.lock(call.db, `message ${id}`);
  const row = await call.db.selectFrom("messages").selectAll().where("id", "=", id).executeTakeFirst();
  if (row === undefined || !(isParty(call, row, "to") || isParty(call, row, "from")))
    throw errors.notFound({ kind: "message", id: given });
  return { row, isRecipient: isParty(call, row, "to") };
}

function onlyRecipient(): Error {
  return errors.notAllowed({
    message: "Only its recipient can accept, decline or acknowledge a message.",
    suggestion: 'As its sender, add notes with the status "replied".',
  });
}

export const messageHandlers = {
  messageResolve: (input, context) =>
    asCaller(context, async (call) => {
      const { address, owner, projectId } = await resolveAddress(call, input.address);
      return { resolved: { address, owner, projectId } };
    }),

  messageSend: (input, context) =>
    asCaller(context, async (call) => {
      const { db, now } = call;
      const from = await senderOf(call, input);
      const to = await resolveAddress(call, input.targetAddress);
      const idempotencyKey = textOrNull(input.idempotencyKey);
      const values: Omit<Row, "number"> = {
        ...{ id: randomUUID(), type: input.type, summary: storable(input.summary), body: textOrNull(input.body) },
        ...{ fromUserId: from.userId, fromProjectId: from.projectId, fromAddress: from.address },
        ...{ toUserId: to.userId, toProjectId: to.projectId, toAddress: to.address },
        evidence: input.evidence ? JSON.stringify(input.evidence) : null,
        status: "pending",
        ...{ responseNotes: null, replyCount: 0, idempotencyKey, createdAt: now, updatedAt: now, ackedAt: null },
      };
      const added = await db
        .insertInto("messages")
        .values(values as Row)
        .onConflict((conflict) => conflict.doNothing())
        .returning(["id", "status"])
        .executeTakeFirst();
      const earlier = db
        .selectFrom("messages")
        .select(["id", "status"])
        .where("fromAddress", "=", from.address)
        .where("idempotencyKey", "=", idempotencyKey);
      const { id, status } = added ?? (await earlier.executeTakeFirstOrThrow());
      const identitySource = call.projectId ? "api-key" : from.projectId ? "request-body" : "none";
      return {
        messageId: id,
        id,
        status,
        deliveryStatus: added ? "delivered" : "duplicate",
        deliveryAck: { identitySource, recordedSender: from.address },
      };
    }),

  messageList: ({ tab, status, projectId, limit, offset }, context) =>
    asCaller(context, async (call) => {
      const box = (side: "from" | "to") => {
        let query = call.db.selectFrom("messages").where(`${side}UserId`, "=", call.userId);
        for (const id of [call.projectId, projectId])
          if (id) query = query.where(`${side}ProjectId`, "=", storable(id));
        return query;
      };
      const count = async (query: ReturnType<typeof box>): Promise<number> =>
        Number((await query.select(({ fn }) => fn.countAll().as("count")).executeTakeFirstOrThrow()).count);
      const whole = box(tab === "inbox" ? "to" : "from");
      const chosen = status ? whole.where("status", "=", status) : whole;
      const rows = await chosen.selectAll().orderBy("number", "desc").limit(limit).offset(offset).execute();
      const unreadCount = await count(box("to").where("status", "=", "pending").where("ackedAt", "is", null));
      return { messages: rows.map(describe), unreadCount, totalCount: await count(chosen) };
    }),

  messageGet: ({ messageId }, context) =>
    asCaller(context, async (call) => {
      const { row, isRecipient } = await requireMessage(context, call, messageId);
      const rows = await call.db
        .selectFrom("messageReplies")
        .selectAll()
        .where("messageId", "=", row.id)
        .orderBy("number")
        .execute();
      const replies = rows.map(({ fromAddress, status, notes, createdAt }) => ({
        from: fromAddress,
        status,
        notes: notes ?? undefined,
        createdAt: isoString(createdAt),
      }));
      return { ...describe(row), isRecipient, replies };
    }),

  messageRespond: ({ messageId, status, notes: given }, context) =>
    asCaller(context, async (call) => {
      const { db, now } = call;
      const { row, isRecipient } = await requireMessage(context, call, messageId);
      if (!isRecipient && status !== "replied") throw onlyRecipient();
      const notes = textOrNull(given);
      const fromAddress = isRecipient ? row.toAddress : row.fromAddress;
      const last = await db
        .selectFrom("messageReplies")
        .selectAll()
        .where("messageId", "=", row.id)
        .where("number", "=", row.replyCount)
        .executeTakeFirst();
      // An answer that is sent again, because the first one's reply was lost, counts once.
      if (last?.fromAddress === fromAddress && last.status === status && last.notes === notes)
        return { ...describe(row), previousStatus: row.status };
      if (row.replyCount >= mostReplies)
        throw errors.invalidArgument({
          message: `A message takes at most ${mostReplies} replies.`,
          suggestion: "Send a new message.",
        });
      const replyCount = row.replyCount + 1;
      await db
        .insertInto("messageReplies")
        .values({ messageId: row.id, number: replyCount, fromAddress, status, notes, createdAt: now })
        .execute();
      const changes = { replyCount, updatedAt: now, ...(isRecipient && { status, responseNotes: notes }) };
      await db.updateTable("messages").set(changes).where("id", "=", row.id).execute();
      return { ...describe({ ...row, ...changes }), previousStatus: row.status };
    }),

  messageAck: ({ messageId }, context) =>
    asCaller(context, async (call) => {
      const { row, isRecipient } = await requireMessage(context, call, messageId);
      if (!isRecipient) throw onlyRecipient();
      const ackedAt = row.ackedAt ?? call.now;
      await call.db.updateTable("messages").set({ ackedAt }).where("id", "=", row.id).execute();
      return { messageId: row.id, previousStatus: row.status, status: row.status, ackedAt: isoString(ackedAt) };
    }),
} satisfies Partial<HubHandlers>;

import { expect, test } from "vitest";
import { fileOf } from "../projects/on-hub.js";
import { newHub } from "../support/hub.js";
import { plannedProject } from "../support/projects.js";

const question = { targetAddress: "cmos://bob/billing", type: "question", summary: "Which currency?" };

async function team() {
  const hub = await newHub();
  const [ann, bob, eve] = [await hub.addUser("ann"), await hub.addUser("bob"), await hub.addUser("eve")];
  const file = fileOf(await plannedProject());
  const register = async (user, projectName) => {
    const registration = await user.client.projectRegister({ projectName }, file);
    return { ...registration, ...hub.as(registration.key) };
  };
  return {
    ann,
    bob,
    eve,
    shop: await register(ann, "Shop"),
    billing: await register(bob, "Billing"),
    blog: await register(bob, "Blog"),
  };
}

test("a thread holds both sides' replies in order, and a repeat counts once", async () => {
  const { shop, billing } = await team();
  const { messageId } = await shop.client.messageSend({
    ...question,
    targetAddress: " CMOS://Bob/Billing/ ",
    body: "a\0b",
  });
  expect(await billing.client.messageAck({ messageId })).toMatchObject({ status: "pending" });
  expect((await billing.client.messageList()).unreadCount).toBe(0);
  for (const _ of [1, 2]) await billing.client.messageRespond({ messageId, status: "accepted", notes: "Euro" });
  await shop.client.messageRespond({ messageId, status: "replied", notes: "Thanks" });
  expect(await shop.client.messageGet({ messageId })).toMatchObject({
    ...{ status: "accepted", isRecipient: false, body: "a\ufffdb" },
    replies: [
      { from: "cmos://bob/billing", notes: "Euro" },
      { from: "cmos://ann/shop", notes: "Thanks" },
    ],
  });
  expect((await billing.client.messageList({ status: "pending" })).totalCount).toBe(0);
});

test("people write to each other, and see the messages of all their projects", async () => {
  const { ann, bob, shop, billing } = await team();
  await shop.client.messageSend(question);
  const { deliveryAck } = await ann.client.messageSend({ ...question, targetAddress: "cmos://bob" });
  expect(deliveryAck.recordedSender).toBe("cmos://ann");
  expect((await bob.client.messageList()).messages.map(({ to }) => to)).toEqual(["cmos://bob", "cmos://bob/billing"]);
  expect((await bob.client.messageList({ projectId: billing.projectId })).totalCount).toBe(1);
  expect((await billing.client.messageList()).totalCount).toBe(1);
});

test("no one reads, answers or sends another's messages", async () => {
  const { eve, shop, billing, blog } = await team();
  const { messageId } = await shop.client.messageSend(question);
  for (const { client } of [eve, blog]) {
    const attempts = [
      client.messageGet({ messageId }),
      client.messageAck({ messageId }),
      client.messageRespond({ messageId, status: "replied" }),
      client.messageSend({ ...question, senderProjectId: billing.projectId }),
    ];
    expect(new Set(await Promise.all(attempts.map((attempt) => attempt.catch(({ code }) => code))))).toEqual(
      new Set(["NOT_FOUND"]),
    );
    expect(await client.messageList({ projectId: billing.projectId })).toEqual({
      messages: [],
      unreadCount: 0,
      totalCount: 0,
    });
  }
  await expect(eve.client.messageSend({ ...question, senderAddress: "cmos://ann/shop" })).rejects.toMatchObject({
    code: "NOT_FOUND",
  });
});

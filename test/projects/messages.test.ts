import { expect, test } from "vitest";
import { newHub } from "../support/hub.js";
import { signedInProject, syncedProject } from "./on-hub.js";

const targetAddress = "cmos://bob/billing";
const question = { targetAddress, type: "question", summary: "Which currency?" };

async function twoProjects() {
  const hub = await newHub();
  const [ann, bob] = [await hub.addUser("ann"), await hub.addUser("bob")];
  const [shop, billing] = [await syncedProject(hub, ann), await syncedProject(hub, bob, "Billing")];
  return { hub, ann, shop: shop.client, billing: billing.client };
}

test("a message goes to another user's project, and the answer comes back", async () => {
  const { shop, billing } = await twoProjects();
  expect((await shop.message.directory()).projects).toMatchObject([
    { address: "cmos://ann/shop", isOwner: true },
    { address: targetAddress, isOwner: false },
  ]);
  expect(await shop.message.send({ ...question, dryRun: true })).toMatchObject({ messageId: null });
  const { messageId, ...sent } = await shop.message.send({ ...question, body: "For invoices" });
  expect(sent).toMatchObject({ verb: "ask", object: "note", senderAddress: "cmos://ann/shop", status: "pending" });
  expect(await billing.message.list()).toMatchObject({
    unreadCount: 1,
    messages: [{ id: messageId, from: "cmos://ann/shop", body: "For invoices" }],
  });
  await expect(shop.message.respond({ messageId, respondStatus: "accepted" })).rejects.toMatchObject({
    code: "DASHBOARD_FORBIDDEN",
  });
  expect(await billing.message.respond({ messageId, respondStatus: "replied", notes: "Euro" })).toMatchObject({
    previousStatus: "pending",
    currentStatus: "replied",
  });
  expect((await shop.message.list({ tab: "sent" })).messages).toMatchObject([
    { status: "replied", responseNotes: "Euro" },
  ]);
  expect((await shop.message.get({ messageId })).replies).toMatchObject([{ from: targetAddress, notes: "Euro" }]);
  expect((await shop.message.whoami()).authState).toMatchObject({
    identitySource: "api-key",
    identitySourceObserved: "api-key",
  });
  expect((await shop.status()).last_delivery_observed_at).not.toBeNull();
  expect((await shop.db.reconcile()).state).toBe("in-sync");
});

test("a wrong address, sender or id is named", async () => {
  const { hub, ann, shop } = await twoProjects();
  await expect(shop.message.send({ ...question, targetAddress: "cmos://bob/biling" })).rejects.toMatchObject({
    code: "DASHBOARD_NOT_FOUND",
    body: { validValues: [targetAddress, "cmos://ann/shop"] },
  });
  await expect(shop.message.send({ ...question, senderProjectId: "other" })).rejects.toMatchObject({
    code: "SENDER_ATTRIBUTION_MISMATCH",
  });
  await expect(shop.message.respond({ messageId: "../keys", respondStatus: "accepted" })).rejects.toMatchObject({
    code: "INVALID_PARAMETER",
  });
  const { client, env } = await signedInProject(hub, ann, "New");
  await expect(client.message.send(question)).rejects.toMatchObject({ code: "SENDER_ATTRIBUTION_INCOMPLETE" });
  await expect(client.message.whoami({ projectRoot: env.HOME })).rejects.toMatchObject({ code: "SENDER_UNRESOLVABLE" });
});

test("a long inbox stays within a reply, and pages", async () => {
  const { ann, billing } = await twoProjects();
  const body = "長い".repeat(5000);
  for (let count = 0; count < 60; count++)
    await ann.client.messageSend({ ...question, summary: `${count} ${body.slice(0, 900)}`, body });
  for (const limit of [20, 100])
    expect(
      Buffer.byteLength(JSON.stringify(await billing.call("cmos_message", { action: "list", limit }))),
    ).toBeLessThan(10_000);
  const { messages, hasMore } = await billing.message.list({ page: 3 });
  expect([messages.length, hasMore, messages[0].truncated]).toEqual([20, false, true]);
  expect((await billing.message.get({ messageId: messages[0].id })).body).toBe(body);
});

test("carry_forward sends each blocked mission once", async () => {
  const { shop, billing } = await twoProjects();
  await shop.missionTransition.start({ missionId: "m1" });
  await shop.missionTransition.block({ missionId: "m1", reason: "No price list" });
  expect(await shop.sprint.carryForward({ send: false })).toMatchObject({ sent: 0, items: [{ missionId: "m1" }] });
  expect((await shop.sprint.carryForward({ sprintId: "sprint-1", targetAddress })).sent).toBe(1);
  expect((await shop.sprint.carryForward({ sprintId: "sprint-1", targetAddress })).sent).toBe(0);
  expect((await billing.message.list()).messages).toMatchObject([
    { type: "backlog_request", summary: "Mission m1", body: expect.stringContaining("No price list") },
  ]);
});

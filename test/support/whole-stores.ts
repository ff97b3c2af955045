/** Calls that leave a row in every table of a store. `call` gives the body of a tool's reply. */

export const succeeding = (call) => async (tool, input) => {
  const body = await call(tool, input);
  if (body.error) throw new Error(`${tool}: ${JSON.stringify(body.error)}`);
  return body;
};

export async function fillWorkspace(call) {
  const ok = (name, input) => succeeding(call)(`agent_os_${name}`, input);
  const project = await ok("create_project", { name: "Shop" });
  await ok("update_goal", { title: "Launch the shop", projectId: project.id });
  await ok("create_contact", { name: "Billing team", email: "billing@example.com" });
  const session = await ok("open_session", { channel: "cli" });
  await ok("log_session_event", { sessionId: session.id, event: { type: "decision", summary: "Charge in cents" } });
  await ok("log_session", { summary: "Reviewed the checkout" });
  await ok("write_memory", { key: "currency", content: "The currency is the euro, €", metadata: { seen: [1] } });
  const correction = { content: "The currency is the yen, 円", reason: "It moved", reasonClass: "requirement_change" };
  await ok("correct_memory", { targetSlug: "currency", ...correction });
  await ok("write_memory", { key: "deploys", content: "Deploys run on Mondays" });
  await ok("update_memory", { key: "deploys", content: "Deploys run on Tuesdays" });
  await ok("record_state", { subject: "pr:42", content: "Waiting for review" });
  await ok("create_skill", { name: "Release", instructions: "Tag, then publish." });
  await ok("bind_skill", { skillId: "release" });
  const task = await ok("task_create", { title: "Add refunds" });
  await ok("task_create", { title: "Announce refunds", dependsOnTaskIds: [task.id] });
  await ok("task_claim", { owner: "worker-1", leaseSeconds: 600, idempotencyKey: "first" });
  await ok("task_steer", { taskId: task.id, message: "Leave partial refunds for later" });
  await ok("plan_create", { title: "Launch", body: "1. Ship" });
  await ok("plan_add_version", { planId: "launch", body: "1. Test\n2. Ship" });
  await ok("plan_add_link", { planId: "launch", targetType: "task", targetId: task.id });
}

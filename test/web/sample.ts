/** A made-up shop's workspace, as its agents might leave it one afternoon. */
export async function fillSample(agents, clock, slug = "shop") {
  const later = (minutes) => clock.advance({ ms: minutes * 60_000 });
  const task = async (title, fields = {}) => {
    later(3);
    return { slug, taskId: (await agents.taskCreate({ slug, title, ...fields })).id };
  };
  const claim = async (made, owner, leaseSeconds = 1800) => ({
    ...made,
    leaseToken: (await agents.taskClaim({ ...made, owner, leaseSeconds })).leaseToken,
  });

  for (const [title, summary] of [
    ["Store prices as integer cents", "Migrated 41,200 rows; totals match."],
    ["Add an index on orders.created_at", "The daily report takes 0.4 s, down from 19 s."],
    ["Retry webhooks with backoff", "Merged. Five tries over one hour."],
    ["Remove the old coupon endpoint", "No caller in 90 days of logs."],
  ])
    await agents.taskClose({ ...(await claim(await task(title), "backend-1")), summary });
  const failed = await task("Upgrade the PDF library");
  await agents.taskClose({ ...failed, status: "failed", summary: "Version 5 drops the font that invoices use." });

  const refunds = await task("Add partial refunds to the orders API", {
    priority: "high",
    executor: "harness",
    description:
      "A refund may cover some of an order's lines.\nKeep the response of a full refund as it is.\n\nSee https://example.com/shop/issues/212.",
  });
  await task("Show refunds on the order page", { dependsOnTaskIds: [refunds.taskId] });
  await task("Write the refund migration", { parentTaskId: refunds.taskId });
  await task("Fix the VAT rounding on credit notes", { priority: "critical" });
  await task("Paginate the customer export");
  await task("Rename the checkout feature flags", { priority: "low" });
  await task("Rotate the staging certificates", { scheduledFor: new Date(clock.now() + 50 * 3_600_000).toISOString() });
  for (const [title, fields] of [
    [
      "Choose how long abandoned carts are kept",
      { status: "needs_input", blocker: "30 or 90 days? The privacy notice says neither." },
    ],
    [
      "Send receipts through the new mail provider",
      { status: "blocked", blocker: "The sender domain is not verified yet." },
    ],
    [
      "Rate-limit the login endpoint",
      {
        status: "awaiting_review",
        lastSummary: "Ten tries in 15 minutes. CI is green.",
        prUrl: "https://example.com/shop/pull/318",
      },
    ],
    ["Cache the product list", { status: "awaiting_review", lastSummary: "p95 falls from 210 ms to 35 ms." }],
  ])
    await agents.taskUpdate({ ...(await task(title)), ...fields });

  const held = await claim(refunds, "backend-1", 2700);
  later(9);
  await agents.taskUpdate({
    ...held,
    branch: "partial-refunds",
    headCommit: "4f9c2ab",
    lastSummary: "The endpoint works. Writing tests for shipping costs.",
  });
  await agents.taskLogEvent({
    ...refunds,
    type: "artifact",
    payload: { summary: "Draft pull request", url: "https://example.com/shop/pull/321" },
    artifactVisibility: "public_pr_safe",
  });
  await agents.taskSteer({ ...refunds, message: "Refund shipping only when every line is refunded." });
  const flaky = await claim(await task("Find out why the checkout test is flaky"), "tester");
  await agents.taskUpdate({ ...flaky, lastSummary: "Fails 3 runs in 50, always around midnight UTC." });
  await claim(await task("Translate the cart into German"), "frontend-1", 900);

  const remember = (key, content, fields) =>
    agents.writeMemory({ slug, key, content, sourceId: "backend-1", ...fields });
  await remember("deploy-day", "Deploys run on Tuesdays.", { memoryType: "decision" });
  await agents.correctMemory({
    slug,
    targetSlug: "deploy-day",
    key: "deploy-days",
    content: "Deploys run on Mondays and Thursdays.",
    reason: "The schedule moved in February.",
    reasonClass: "requirement_change",
  });
  await remember("money", "Amounts are integer cents everywhere. Never use floats.", { reviewStatus: "approved" });
  await remember("refund-window", "Customers can ask for a refund within 14 days of delivery.", {
    ...{ reviewStatus: "needs_review", confidence: 0.6 },
    sourceRefs: [
      { type: "file", ref: "policy.md" },
      { type: "pr", ref: "https://example.com/shop/pull/290" },
    ],
  });
  await remember(undefined, "The payment sandbox resets every night, so tests must make their own customers.", {
    reviewStatus: "needs_review",
    memoryType: "lesson",
    sourceId: "tester",
  });
  for (const content of ["CI is running", "Waiting for review"])
    await agents.recordState({ slug, subject: "pr:318", content });

  const skill = await agents.createSkill({
    slug,
    name: "Cut a release",
    description: "Tag, build and deploy the shop.",
    instructions: "1. Check that CI is green.\n2. Tag the commit.",
    triggerRules: ["A release is asked for"],
  });
  await agents.bindSkill({ slug, skillId: skill.id, config: { branch: "main" } });
  await agents.writeSkillMemory({ slug, skillId: skill.id, content: "Run the migrations before the deploy." });

  const steps = [
    "# Refunds",
    "",
    "## Goal",
    "Support can refund an order without a developer.",
    "",
    "## Steps",
    "1. Add the refunds table.",
    "2. Add an endpoint for full refunds.",
    "3. Show refunds on the order page.",
  ];
  const plan = await agents.planCreate({
    slug,
    title: "Refunds",
    status: "active",
    summary: "From the API to the order page.",
    body: steps.join("\n"),
  });
  const body = [...steps, "4. Send a credit note."].join("\n").replace("full refunds", "full and partial refunds");
  await agents.planAddVersion({
    slug,
    planId: plan.id,
    body,
    changeNote: "Partial refunds, and credit notes",
    author: "planner",
  });
  for (const [targetType, targetId] of [
    ["task", refunds.taskId],
    ["memory", "refund-window"],
    ["pr", "https://example.com/shop/pull/321"],
  ])
    await agents.planAddLink({ slug, planId: plan.id, targetType, targetId });
  await agents.logSession({ slug, summary: "Moved prices to integer cents, and began partial refunds." });
  later(4);
  return {
    slug,
    task: refunds.taskId,
    leaseToken: held.leaseToken,
    failedTask: failed.taskId,
    skill: skill.id,
    plan: plan.id,
    key: "refund-window",
  };
}

/** A path of the page table, with `values` for its parameters. */
export function addressOf({ method, path }, values) {
  const filled = path.replace(/:(\w+)/g, (_, name) => encodeURIComponent(values[name] ?? "none"));
  return method === "GET" && path.endsWith("/entry") ? `${filled}?${new URLSearchParams({ key: values.key })}` : filled;
}

/** Those of `projects` have tests of their own. */
export const isOwn = ({ path }) => !/^\/(projects|inbox)/.test(path);

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { inProcessTransport } from "toolwright/runtime";
import { onTestFinished } from "vitest";
import { createClient } from "../../generated/knowledge/client.js";
import { description } from "../../generated/knowledge/server.js";
import server from "../../src/knowledge/server.js";
import { contractOf } from "./contract.js";
import { binary, newFolder, writeFiles } from "./files.js";
import { run } from "./processes.js";

export const contract = contractOf("knowledge");

export const shop = {
  "package.json": { name: "shop" },
  "src/retry.ts": `/** Tries a failed request again, with a pause that doubles. */
export async function withRetry(work: () => Promise<void>, attempts = 3): Promise<void> {
  await work().catch(() => withRetry(work, attempts - 1));
}
`,
  "src/payments.ts": `import { withRetry } from "./retry.js";

/** Takes money from cards. */
export class PaymentGateway {
  /** Charges the card once. */
  charge(amount: number) {
    return withRetry(async () => console.log(amount));
  }
}
`,
  "docs/guide.md": "# Guide\n\nWelcome.\n\n## Refunds\n\nA refund reaches the customer within five days.\n",
};

export function newMachine(files = {}) {
  const base = newFolder();
  const root = join(base, "work");
  mkdirSync(root);
  writeFiles(root, files);
  return { base, root, env: { TOOLWRIGHT_HOME: join(base, "data"), HOME: join(base, "home") } };
}

/** An in-process client whose every reply is checked against the manifest. */
export function clientOn({ env, root }, more = {}) {
  const module = { description, load: async () => ({ default: server }) };
  const transport = inProcessTransport(module, { env: { ...env, ...more }, cwd: root, now: Date.now, options: {} });
  onTestFinished(() => transport.close());
  return createClient(contract.checked(transport));
}

export function newProject(files = shop) {
  const machine = newMachine(files);
  return { ...machine, client: clientOn(machine) };
}

export async function command({ env, root }, ...args) {
  return JSON.parse((await run([binary, "knowledge", ...args, "--json"], { env, cwd: root })).stdout);
}

export const git = ({ env, root }, ...args) =>
  execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.com", ...args], {
    cwd: root,
    env: { PATH: process.env.PATH, ...env },
    encoding: "utf8",
    stdio: "pipe",
  });

/** The files that a query finds, in a conversation of its own. */
export async function pathsFor(client, query, limit = 50) {
  const { items } = await client.discover({ query, limit, window: crypto.randomUUID() });
  return items.flatMap(({ file_paths }) => file_paths);
}

import { cpSync } from "node:fs";
import { expect, test } from "vitest";
import { binary } from "./files.js";
import { eras, mcpClient, run } from "./processes.js";

/** A reply without what differs from run to run: the folder, the time, and made-up ids. */
function comparable(body, base) {
  const text = JSON.stringify(body).replaceAll(JSON.stringify(base).slice(1, -1), "<base>");
  const volatile =
    /\d{4}-\d\d-\d\dT[\d:.]+Z|\d{8}T\d{9}Z(-[\da-f]{4})?|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|\b[\da-f]{16}\b|(?<="project_id":")[\da-f]{12}\b/g;
  return JSON.parse(text.replace(volatile, "<varies>"), (key, value) =>
    /^(\w*[sS]core|recencyFactor|lagDays|\w+_ms|\w*[sS]izeBytes)$/.test(key) && typeof value === "number" ? 0 : value,
  );
}

/** Runs every example of a server through MCP, the CLI and the in-process client, each on a copy of one seeded machine. */
export function testExamples({ server, contract, newMachine, seed, clientOn, expectedError = () => undefined }) {
  // An upload or a download has a test of its own.
  const cases = contract.manifest.operations
    .filter(({ route }) => !route?.files && !route?.download)
    .flatMap((operation) =>
      operation.examples.map((example, index) => ({ operation, example, title: `${operation.id} #${index + 1}` })),
    );

  let seeded: Promise<{ base: string }> | undefined;

  test("every operation has an example", () => {
    expect(contract.manifest.operations.filter(({ examples }) => examples.length === 0).map(({ id }) => id)).toEqual(
      [],
    );
  });

  test.for(cases)("$title gives the same result on every surface", async ({ operation, example }) => {
    seeded ??= seed();
    const template = await seeded;
    const surfaces = {
      client: (machine) => clientOn({ ...machine, clock: { now: Date.now } }).call(operation.tool, example.arguments),
      cli: async ({ env, root }) =>
        JSON.parse((await run([binary, server, ...example.command, "--json"], { env, cwd: root })).stdout),
      mcp: async ({ env, root }) =>
        (await mcpClient(eras[0], [binary, "serve", server], { env, cwd: root })).call(
          operation.tool,
          example.arguments,
        ),
    };
    const offered = Object.keys(surfaces).filter((surface) => operation.surfaces?.includes(surface) ?? true);
    const replies = await Promise.all(
      offered.map(async (surface) => {
        const machine = newMachine();
        cpSync(template.base, machine.base, { recursive: true });
        await template.adopt?.(machine);
        return comparable(
          contract.check(operation.tool, example.arguments, await surfaces[surface](machine)),
          machine.base,
        );
      }),
    );
    expect(replies[0].error?.code, replies[0].error?.message).toBe(expectedError(operation));
    for (const reply of replies.slice(1)) expect(reply).toEqual(replies[0]);
  });
}

import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { binary, newFolder, writeFiles } from "../support/files.js";
import { eras, mcpClient, run } from "../support/processes.js";

test("the server in docs/manifests.md builds and answers", async () => {
  const blocks = readFileSync("docs/manifests.md", "utf8").matchAll(/^```\w+ (\S+)\n(.*?)^```/gms);
  const root = writeFiles(newFolder(), Object.fromEntries([...blocks].map(([, path, text]) => [path, text])));
  mkdirSync(join(root, "node_modules"));
  symlinkSync(resolve("."), join(root, "node_modules/toolwright"), "junction");
  expect(await run([binary, "build"], { cwd: root })).toMatchObject({ code: 0 });
  const greeter = join(root, "dist/greeter.cjs");
  expect((await run([greeter, "greet", "world"])).stdout).toContain("Hello, world.");
  const { call } = await mcpClient(eras[0], [greeter, "serve"]);
  expect((await call("greet", { name: "root" })).error.code).toBe("NAME_RESERVED");
});

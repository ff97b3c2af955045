import { execFile } from "node:child_process";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { depotBinary, newFolder } from "../support/files.js";
import { serveHttp } from "../support/http.js";

const tools = [
  "tools-list",
  "tools-call-simple-text",
  "tools-call-error",
  "tools-call-with-progress",
  "dns-rebinding-protection",
];

async function conformance(suite, scenario, flags = []) {
  const { url } = await serveHttp([depotBinary, "serve", "depot", "--no-auth"]);
  const args = [
    resolve("test/services/tools/node_modules", suite, "dist/index.js"),
    "server",
    "--url",
    `${url}/mcp`,
    "--scenario",
    scenario,
    ...flags,
  ];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, args, { cwd: newFolder() }).catch(
    (error) => error,
  );
  return stdout + stderr;
}

// The other scenarios want resources, prompts, images, logging or requests to the client, which a tool server has not.
test.for(["server-initialize", "ping", "server-sse-multiple-streams", ...tools])(
  "%s passes in the handshake era",
  async (scenario) => {
    expect(await conformance("@modelcontextprotocol/conformance", scenario)).toMatch(/Passed: (\d+)\/\1, 0 failed/);
  },
);

test.for(["http-header-validation", ...tools])("%s passes on 2026-07-28", async (scenario) => {
  expect(await conformance("conformance-next", scenario, ["--spec-version", "2026-07-28"])).toMatch(
    /Passed: ([1-9]\d*)\/\1, 0 failed/,
  );
});

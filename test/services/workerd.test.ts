import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { contractOf } from "../support/contract.js";
import { binary, newFolder, writeFiles } from "../support/files.js";
import { httpMcpClient, serveHttp } from "../support/http.js";
import { eras } from "../support/processes.js";

const { default: workerd } = createRequire(resolve("test/services/tools/package.json"))("workerd");

/** Bundles the manual's recipe as wrangler would, and runs it with no Node compatibility. */
async function startWorker(upstream) {
  const [, recipe] = /```js worker\.js\n(.*?)```/s.exec(readFileSync("docs/http.md", "utf8"));
  const folder = writeFiles(newFolder(), {
    "worker.js": recipe.replace("https://hub.example.com", upstream),
    "config.capnp": `using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  services = [
    (name = "main", worker = (modules = [(name = "worker", esModule = embed "bundle.js")], compatibilityDate = "2026-01-01", globalOutbound = "loopback")),
    (name = "loopback", network = (allow = ["local"])),
  ],
  sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
);`,
  });
  await build({
    entryPoints: [join(folder, "worker.js")],
    outfile: join(folder, "bundle.js"),
    bundle: true,
    format: "esm",
    tsconfigRaw: {},
    conditions: ["workerd", "worker", "browser"],
  });
  const child = spawn(workerd, ["serve", "config.capnp", "--control-fd=3"], {
    cwd: folder,
    stdio: ["ignore", "inherit", "inherit", "pipe"],
  });
  onTestFinished(() => child.kill("SIGKILL"));
  return `http://127.0.0.1:${JSON.parse((await once(child.stdio[3], "data"))[0]).port}`;
}

test("the serverless handler lists and forwards in workerd", async () => {
  const { url, token } = await serveHttp([binary, "serve", "agents"], { env: { TOOLWRIGHT_HOME: newFolder() } });
  const worker = await startWorker(url);
  for (const era of eras) {
    const [stranger, owner] = [await httpMcpClient(era, worker), await httpMcpClient(era, worker, token)];
    expect((await stranger.client.listTools()).tools).toEqual(contractOf("agents").manifest.tools);
    expect((await stranger.call("agent_os_task_list")).error.code).toBe("UNAUTHORIZED");
    expect(await owner.call("agent_os_task_create", { title: era })).toMatchObject({ title: era, status: "ready" });
  }
});

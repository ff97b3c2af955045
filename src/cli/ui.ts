import type { Command } from "commander";
import { processEnvironment } from "toolwright/runtime";
import { implementations } from "../servers.js";
import { setting } from "../storage/home.js";

async function runUi({ port }: { port: string }): Promise<void> {
  const [{ parsePort, stopOnSignal }, { startUi }] = await Promise.all([
    import("toolwright/runtime/http"),
    import("../web/local.js"),
  ]);
  const environment = processEnvironment();
  if (setting(environment, "KYNVER_API_URL"))
    console.error(
      "KYNVER_API_URL is set, so your agents write to that server. These pages show only this machine's stores.",
    );
  let heading = "Open the dashboard with this link, which works once. Ctrl+C stops it.";
  const ui = await startUi({
    port: parsePort(port),
    environment,
    servers: { agents: () => import("../agents/server.js"), projects: implementations.projects },
    onLink(link) {
      console.log(`${heading}\n  ${link}`);
      heading = "That link has been used. For another browser:";
    },
  });
  stopOnSignal(ui.close);
}

export function addUiCommand(program: Command): void {
  program
    .command("ui")
    .description("Open the dashboard over this machine's stores")
    .option("--port <number>", "0 takes a free one", "3300")
    .action(runUi);
}

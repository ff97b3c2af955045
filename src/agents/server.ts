import { join } from "node:path";
import type { Environment } from "toolwright/runtime";
import { errors } from "../../generated/agents/errors.js";
import { defineServer } from "../../generated/agents/handlers.js";
import { Embeddings } from "../search/embeddings.js";
import { ModelEndpoint } from "../search/model.js";
import { absolutePath, dataFolder, setting } from "../storage/home.js";
import { postgresUrl } from "../storage/postgres-url.js";
import { inWorkspace, type Services } from "./call.js";
import { withCallerFiles } from "./memory/caller-files.js";
import { consolidateHandler } from "./memory/consolidate.js";
import { memoryHandlers } from "./memory/handlers.js";
import { forgetHandler } from "./memory/history.js";
import { searchHandler } from "./memory/search.js";
import { planHandlers } from "./plans.js";
import { skillHandlers } from "./skills/handlers.js";
import { sqliteBackend } from "./store/sqlite.js";
import { type Backend, Store } from "./store/store.js";
import { boardHandlers } from "./tasks/board.js";
import { eventHandlers } from "./tasks/events.js";
import { taskHandlers } from "./tasks/handlers.js";
import { leaseHandlers } from "./tasks/leases.js";
import { listHandler } from "./tasks/list.js";
import { exportHandler } from "./transfer/export.js";
import { importHandler } from "./transfer/import.js";
import { contextHandler, workspacesHandler } from "./workspace/context.js";
import { directoryHandlers } from "./workspace/directory.js";
import { sessionHandlers } from "./workspace/sessions.js";

async function chooseBackend(environment: Environment): Promise<Backend> {
  const field = "TOOLWRIGHT_AGENTS_DATABASE";
  const address = setting(environment, field);
  if (address === undefined) return sqliteBackend(join(dataFolder(environment), "agents.sqlite"));
  const url = postgresUrl(address);
  if (url) return (await import("./store/postgres.js")).connectPostgres(url);
  throw errors.invalidArgument({
    message: `${field} is not a postgres:// address.`,
    suggestion: "Correct it, or remove it to use SQLite.",
    field,
  });
}

export default defineServer({
  setup: async (environment): Promise<Services> => ({
    environment,
    embeddings: new Embeddings(environment, new ModelEndpoint(environment)),
    store: new Store(await chooseBackend(environment)),
    localFolder: absolutePath(environment, setting(environment, "CLAUDE_PROJECT_DIR") ?? "."),
  }),
  close: ({ store, embeddings }) => store.close().finally(() => embeddings.close()),
  handlers: withCallerFiles({
    ...workspacesHandler,
    ...forgetHandler,
    ...searchHandler,
    ...exportHandler,
    ...importHandler,
    ...inWorkspace({ ...contextHandler, ...directoryHandlers, ...sessionHandlers }),
    ...inWorkspace({ ...memoryHandlers, ...consolidateHandler, ...skillHandlers }),
    ...inWorkspace({ ...taskHandlers, ...listHandler, ...eventHandlers, ...leaseHandlers, ...boardHandlers }),
    ...inWorkspace(planHandlers),
  }),
});

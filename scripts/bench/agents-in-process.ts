import { type Call, inTransaction } from "../../src/agents/call.js";
import server from "../../src/agents/server.js";

/** Runs `work` in one transaction on the store under `home`, to fill it faster than single calls could. */
export async function inAgentsStore<Result>(
  home: string,
  slug: string,
  work: (call: Call) => Promise<Result>,
): Promise<Result> {
  const services = await server.setup({ env: { TOOLWRIGHT_HOME: home }, cwd: home, now: Date.now, options: {} });
  try {
    return await inTransaction(services, { slug }, true, work);
  } finally {
    await services.store.close();
  }
}

/** Puts a hub together: its own routes, those of `agents`, MCP and the pages, on one database. */
import {
  type AnyImplementation,
  Dispatcher,
  type Operation,
  type Peer,
  processEnvironment,
  type ServerDescription,
} from "toolwright/runtime";
import {
  type AppContext,
  createApp,
  listen,
  mountMcp,
  mountOpenApi,
  mountRoutes,
  parsePublicUrl,
  withTools,
} from "toolwright/runtime/http";
import { description as agentsDescription } from "../../generated/agents/server.js";
import { description } from "../../generated/hub/server.js";
import type { Database } from "../storage/store.js";
import { mountPages } from "../web/mount.js";
import { authenticate } from "./accounts/authenticate.js";
import type { Identity, Services } from "./call.js";
import { internalErrorEntry, type Log, withoutSecrets } from "./log.js";
import server from "./server.js";
import { hubSite } from "./site.js";
import { chooseDatabase, hubStore } from "./store.js";
import { agentsHandlers, agentsServices } from "./workspaces/agents.js";

export interface HubOptions {
  database?: string;
  /** Takes the place of `TOOLWRIGHT_HOME`. */
  home?: string;
  env?: Record<string, string | undefined>;
  now?: () => number;
  host?: string;
  port: number;
  publicUrl?: string;
  trustProxy?: boolean;
  log?: Log;
}

export interface Hub {
  url: string;
  services: Services;
  /** Answers the requests that it has, then closes the database. */
  close: () => Promise<void>;
}

/** Where the database is, and what ails it, is for the operator and not for callers. */
function keepTroubleInLog(database: Database, log: Log): void {
  const explain = database.explain.bind(database);
  database.explain = (error) => {
    const trouble = explain(error);
    if (trouble === undefined) return undefined;
    log({ event: "database", ...trouble });
    return { message: "The hub cannot use its database.", suggestion: "Try again, or tell the hub's operator." };
  };
}

export async function startHub(options: HubOptions): Promise<Hub> {
  const { home, env = {}, now, host = "127.0.0.1", port, trustProxy, log = () => {} } = options;
  const publicUrl = options.publicUrl === undefined ? undefined : parsePublicUrl(options.publicUrl);
  // The operator's own KYNVER_* settings are for their agents, not for the hub's users.
  const settings = Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith("KYNVER_")));
  const environment = processEnvironment({
    env: { ...settings, ...(home && { TOOLWRIGHT_HOME: home }) },
    now,
    onInternalError: (failure) => log(internalErrorEntry(failure)),
  });
  const store = hubStore(await chooseDatabase(environment, options.database));
  const services: Services = { store, environment, publicUrl: publicUrl?.origin };
  const ofAgents = agentsServices(services);

  const callers = new WeakMap<Peer, Identity>();
  const identify = async (peer: Peer, _services: unknown, operation?: Operation): Promise<Identity> => {
    const identity = await authenticate(peer, services, operation);
    callers.set(peer, identity);
    return identity;
  };
  const serve = (served: ServerDescription, given: object, handlers: object): Dispatcher => {
    const implementation: AnyImplementation = { setup: () => given, authenticate: identify, handlers };
    return new Dispatcher(
      { description: served, load: async () => ({ default: implementation }) },
      environment,
      "http",
    );
  };
  const hub = serve(description, services, server.handlers);
  const agents = serve(agentsDescription, ofAgents, agentsHandlers(services));

  const onResponse = ({ req: { method, path }, res: { status }, var: { peer } }: AppContext, time: number): void => {
    const { username: user, keyId } = callers.get(peer) ?? {};
    const ms = Math.round(time * 10) / 10;
    log({ event: "request", method, path: withoutSecrets(path), status, ms, address: peer.address, user, keyId });
  };
  const app = createApp({ dispatcher: hub, host, publicUrl, trustProxy, onResponse });
  for (const dispatcher of [hub, agents]) mountRoutes(app, dispatcher);
  mountOpenApi(app, [hub, agents]);
  const unmountMcp = mountMcp(app, {
    name: "toolwright-hub",
    version: description.version,
    mounted: [withTools(agents.on("mcp"))],
    authenticate: (peer) => agents.authenticate(peer),
  });
  mountPages(app, hubSite(services, hub, agents));

  const release = (): Promise<void> => store.close().finally(() => ofAgents.embeddings.close());
  try {
    await store.open();
    await ofAgents.store.open();
    keepTroubleInLog(store.database, log);
    const listener = await listen(app, { host, port });
    return { url: listener.url, services, close: () => listener.close().then(unmountMcp).then(release) };
  } catch (error) {
    await release();
    throw error;
  }
}

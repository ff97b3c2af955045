import { type AnyImplementation, Dispatcher, processEnvironment } from "toolwright/runtime";
import { createApp, listen, mountOpenApi, mountRoutes, parsePublicUrl } from "toolwright/runtime/http";
import { description } from "../../generated/hub/server.js";
import type { Services } from "./call.js";
import server from "./server.js";
import { chooseDatabase, hubStore } from "./store.js";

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
}

export interface Hub {
  url: string;
  services: Services;
  close: () => Promise<void>;
}

export async function startHub(options: HubOptions): Promise<Hub> {
  const { home, env = {}, now, host = "127.0.0.1", port, trustProxy } = options;
  const publicUrl = options.publicUrl === undefined ? undefined : parsePublicUrl(options.publicUrl);
  const environment = processEnvironment({ env: { ...env, ...(home && { TOOLWRIGHT_HOME: home }) }, now });
  const store = hubStore(await chooseDatabase(environment, options.database));
  const services = { store, environment, publicUrl: publicUrl?.origin };
  const implementation: AnyImplementation = { ...server, setup: () => services };
  const dispatcher = new Dispatcher(
    { description, load: async () => ({ default: implementation }) },
    environment,
    "http",
  );
  const app = createApp({ dispatcher, host, publicUrl, trustProxy });
  mountOpenApi(app, [dispatcher]);
  mountRoutes(app, dispatcher);
  await store.open();
  const listener = await listen(app, { host, port });
  return { url: listener.url, services, close: () => listener.close().then(() => store.close()) };
}

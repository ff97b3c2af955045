/** What the dashboard's pages reach on a hub: the same operations as the visitor's key would. */
import { type Dispatcher, isToolError, type Origin } from "toolwright/runtime";
import type { Client as AgentsClient } from "../../generated/agents/client.js";
import type { SyncedProject } from "../../generated/hub/types.js";
import { description as projectsDescription } from "../../generated/projects/server.js";
import { type Access, clientOn, failuresOf, type ProjectEntry, type Site } from "../web/site.js";
import type { Identity, Services } from "./call.js";
import { openMirror } from "./sync/mirror.js";

const entryOf = (mirror: SyncedProject): ProjectEntry => ({
  id: mirror.slug,
  name: mirror.name,
  place: mirror.address,
  mirror,
});

export function hubSite(services: Services, hub: Dispatcher, agents: Dispatcher): Site {
  const accessOf = (origin: Origin, identity: Identity): Access => ({
    origin,
    username: identity.username,
    agents: clientOn<AgentsClient>(agents, origin),
    projects: {
      list: async () => (await clientOn(hub, origin).projectList()).projects.map(entryOf),
      open: async (slug) => {
        const { project, client } = await openMirror(services, identity, slug);
        return { project: entryOf(project), client };
      },
    },
  });
  return {
    hub,
    isSecure: services.publicUrl?.startsWith("https:") === true,
    now: services.environment.now,
    ...failuresOf(hub, agents.description, projectsDescription),
    async admit(secret, peer) {
      const header = (name: string): string | undefined =>
        name === "authorization" ? `Bearer ${secret}` : peer.header(name);
      try {
        const origin = await hub.authenticate({ address: peer.address, header });
        return accessOf(origin, origin.identity as Identity);
      } catch (error) {
        if (isToolError(error, "UNAUTHORIZED") || isToolError(error, "NOT_ALLOWED")) return undefined;
        throw error;
      }
    },
  };
}

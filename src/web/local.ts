/** The dashboard over this machine's own stores, for whoever has a link that it printed. */

import { Dispatcher, type Environment, type ServerModule } from "toolwright/runtime";
import { createApp, listen } from "toolwright/runtime/http";
import type { Client as AgentsClient } from "../../generated/agents/client.js";
import { description as agentsDescription } from "../../generated/agents/server.js";
import { createClient, type Client as ProjectsClient } from "../../generated/projects/client.js";
import { description as projectsDescription } from "../../generated/projects/server.js";
import { sha256 } from "../storage/hash.js";
import { newSecret } from "../storage/secret.js";
import { mountPages } from "./mount.js";
import { type Access, clientOn, failuresOf, type ProjectEntry, type Projects } from "./site.js";
import { notFound } from "./visit.js";

export interface UiOptions {
  port: number;
  environment: Environment;
  servers: Record<"agents" | "projects", ServerModule["load"]>;
  /** Given each link: the first at the start, and the next whenever one has been used. */
  onLink: (link: string) => void;
}

export interface Ui {
  url: string;
  close: () => Promise<void>;
}

const host = "127.0.0.1";

function registeredProjects(dispatcher: Dispatcher): Projects {
  const list = async (): Promise<ProjectEntry[]> => {
    const { project } = clientOn<ProjectsClient>(dispatcher);
    let { projects, hasMore } = await project.list();
    while (hasMore) {
      const next = await project.list({ offset: projects.length });
      [projects, hasMore] = [[...projects, ...next.projects], next.hasMore];
    }
    return projects.map(({ projectRoot, name, dbExists }) => ({
      id: sha256(projectRoot).slice(0, 12),
      name,
      place: projectRoot,
      isMissing: !dbExists,
    }));
  };
  return {
    list,
    async open(id) {
      const project = (await list()).find((each) => each.id === id);
      if (project === undefined) throw notFound("No such project is registered on this machine.");
      const client = createClient({
        call: (tool, input, options) =>
          dispatcher.call(tool, { ...(input as object), projectRoot: project.place }, options),
        close: async () => {},
      });
      return { project, client };
    },
  };
}

export async function startUi({ port, environment, servers, onLink }: UiOptions): Promise<Ui> {
  const agents = new Dispatcher({ description: agentsDescription, load: servers.agents }, environment, "client");
  const projects = new Dispatcher({ description: projectsDescription, load: servers.projects }, environment, "client");
  const access: Access = { origin: {}, agents: clientOn<AgentsClient>(agents), projects: registeredProjects(projects) };
  // Secrets are compared by their digests, so that the time it takes tells nothing.
  const sessions = new Set<string>();
  let awaited: string | undefined;
  const nextLink = (): void => {
    const token = newSecret();
    awaited = sha256(token);
    onLink(`${listener.url}/login?token=${token}`);
  };
  const app = createApp({ dispatcher: agents, host });
  mountPages(app, {
    isSecure: false,
    now: environment.now,
    ...failuresOf(agents, projectsDescription),
    admit: async (secret) => (sessions.has(sha256(secret)) ? access : undefined),
    redeem(token) {
      if (sha256(token) !== awaited) return undefined;
      const secret = newSecret();
      sessions.add(sha256(secret));
      nextLink();
      return secret;
    },
  });
  const listener = await listen(app, { host, port });
  // The first page need not wait for the servers to load. If a store cannot be opened, that page says why.
  await Promise.allSettled([access.agents.workspaces(), access.projects.list()]);
  nextLink();
  return {
    url: listener.url,
    close: () =>
      listener
        .close()
        .then(() => agents.close())
        .then(() => projects.close()),
  };
}

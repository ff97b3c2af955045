/** What the pages are given by whoever serves them: a hub, or `toolwright ui`. */
import {
  buildClient,
  type ClientBase,
  type Dispatcher,
  type ErrorBody,
  type Origin,
  type Peer,
  type ServerDescription,
} from "toolwright/runtime";
import type { Client as AgentsClient } from "../../generated/agents/client.js";
import type { Client as HubClient } from "../../generated/hub/client.js";
import type { SyncedProject } from "../../generated/hub/types.js";
import type { Client as ProjectsClient } from "../../generated/projects/client.js";

export interface ProjectEntry {
  /** Its name in a path. */
  id: string;
  name: string;
  /** Its folder, or on a hub its address. */
  place: string;
  /** On a hub. */
  mirror?: SyncedProject;
  /** Set for a registered folder whose database is gone. */
  isMissing?: boolean;
}

export interface Projects {
  list: () => Promise<ProjectEntry[]>;
  /** The reading operations on one project. Ask again for each request. */
  open: (id: string) => Promise<{ project: ProjectEntry; client: ProjectsClient }>;
}

/** All that a signed-in visitor can reach. */
export interface Access {
  agents: AgentsClient;
  projects: Projects;
  /** On a hub. */
  username?: string;
  origin: Origin;
}

export interface Site {
  /** Absent under `toolwright ui`. */
  hub?: Dispatcher;
  /** Whether browsers come over https. */
  isSecure: boolean;
  /** Who holds the cookie's secret, if anyone does. */
  admit: (secret: string, peer: Peer) => Promise<Access | undefined>;
  /** Under `toolwright ui`: trades a link's token for a cookie's secret, once. */
  redeem?: (token: string) => string | undefined;
  /** The HTTP status of an error code. */
  statusOf: (code: string) => number | undefined;
  now: () => number;
  /** What a person may be told of a throw that is no declared error. */
  explain: (error: unknown) => ErrorBody;
}

/** A generated client whose calls go through `dispatcher` as `origin`. */
export function clientOn<Client extends ClientBase = HubClient>(dispatcher: Dispatcher, origin: Origin = {}): Client {
  return buildClient<Client>(dispatcher.description, {
    call: (tool, input, options) => dispatcher.call(tool, input, { ...options, ...origin }),
    close: async () => {},
  });
}

/** The part of a site that its servers' catalogues of errors decide. */
export function failuresOf(first: Dispatcher, ...others: ServerDescription[]): Pick<Site, "statusOf" | "explain"> {
  const catalogues = [first.description, ...others].map(({ errors }) => errors);
  return {
    statusOf: (code) => catalogues.find((errors) => errors[code])?.[code]?.status,
    explain: (error) => first.refuse(error).body.error as ErrorBody,
  };
}

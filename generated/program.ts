// Generated from manifests/. Change the manifests, then run `toolwright generate`.
import type { ProgramDescription } from "toolwright/runtime";

export type ServerName = "agents" | "game" | "hub" | "knowledge" | "projects";

export const program: ProgramDescription<ServerName> = {
  name: "toolwright",
  version: "0.1.0",
  description: "A manifest-driven generator for MCP servers, and the servers built with it",
  nested: true,
  servers: {
    agents: {
      summary: "Long-term memory, skills, plans and a leased task board",
      hasTools: true,
      describe: () => import("./agents/server.js"),
    },
    game: {
      summary: "Read and command a running Command: Modern Operations scenario",
      hasTools: true,
      describe: () => import("./game/server.js"),
    },
    hub: {
      summary: "Run and manage a self-hosted hub: accounts, sync, messages and shared workspaces",
      hasTools: false,
      describe: () => import("./hub/server.js"),
    },
    knowledge: {
      summary: "An index of a project's code and notes: discover, interpret, search",
      hasTools: true,
      describe: () => import("./knowledge/server.js"),
    },
    projects: {
      summary: "Sprints, missions, work sessions, decisions and learnings of one repository",
      hasTools: true,
      describe: () => import("./projects/server.js"),
    },
  },
};

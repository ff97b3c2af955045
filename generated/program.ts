// Generated from manifests/. Change the manifests, then run `toolwright generate`.
import type { ProgramDescription } from "toolwright/runtime";

export type ServerName = "agents" | "knowledge" | "projects";

export const program: ProgramDescription<ServerName> = {
  name: "toolwright",
  version: "0.1.0",
  description: "A manifest-driven generator for MCP servers, and the servers built with it",
  nested: true,
  servers: {
    agents: {
      summary: "Long-term memory, skills, plans and a leased task board",
      describe: () => import("./agents/server.js"),
    },
    knowledge: {
      summary: "An index of a project's code and notes: discover, interpret, search",
      describe: () => import("./knowledge/server.js"),
    },
    projects: {
      summary: "Sprints, missions, work sessions, decisions and learnings of one repository",
      describe: () => import("./projects/server.js"),
    },
  },
};

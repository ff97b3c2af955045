/** Decisions and learnings have the same pages. These are the operations behind them, in one shape. */
import { isJsonObject, parseJson } from "toolwright/runtime";
import type { Client } from "../../../generated/projects/client.js";
import type { Chain, Decision, DecisionStatus, Learning } from "../../../generated/projects/types.js";
import { asText } from "./stored.js";

export const statuses: DecisionStatus[] = ["active", "stale", "superseded", "archived"];

export interface Listed {
  id: number;
  text: string;
  status: string;
  createdAt: string;
  sprintId: string | null;
  missionId: string | null;
  category: string | null;
  domain?: string | null;
  supersededBy?: number | null;
  evergreen?: boolean;
}

export interface Whole extends Listed {
  sessionId: string | null;
  lastReviewedAt: string | null;
  evidence?: string[];
  details?: object;
}

interface Filters {
  status?: DecisionStatus;
  sprintId?: string;
}

export interface RecordKind {
  noun: "decision" | "learning";
  list: (
    client: Client,
    input: Filters & { page: number },
  ) => Promise<{ records: Listed[]; totalCount: number; hasMore: boolean }>;
  search: (
    client: Client,
    input: Filters & { query: string; limit: number },
  ) => Promise<{ records: Listed[]; limited: boolean }>;
  show: (client: Client, id: number) => Promise<Whole>;
  chain: (client: Client, id: number) => Promise<Chain>;
  /** Gives the id of the record that holds the new text. */
  correct: (client: Client, id: number, content: string) => Promise<number>;
  supersede: (client: Client, id: number, supersededBy: number) => Promise<unknown>;
  setStatus: (client: Client, id: number, status: DecisionStatus) => Promise<unknown>;
}

const ofDecision = <Row extends Decision>(row: Row): Row & { text: string } => ({ ...row, text: row.decision });
const ofLearning = <Row extends Learning>(row: Row): Row & { text: string } => ({ ...row, text: row.content });

function evidenceOf(stored: string | null): string[] {
  const parsed = parseJson(asText(stored));
  const entries = Array.isArray(parsed) ? parsed : stored && parsed !== null ? [stored] : [];
  return entries.map((entry) =>
    isJsonObject(entry) && "id" in entry ? `${asText(entry.type)}: ${asText(entry.id)}` : asText(entry),
  );
}

export const decisions: RecordKind = {
  noun: "decision",
  list: (client, input) =>
    client.decisions.list(input).then((found) => ({ ...found, records: found.decisions.map(ofDecision) })),
  search: (client, input) =>
    client.decisions.search(input).then((found) => ({ ...found, records: found.results.map(ofDecision) })),
  show: (client, decisionId) =>
    client.decisions.show({ decisionId }).then((row) => ({ ...ofDecision(row), evidence: evidenceOf(row.evidence) })),
  chain: (client, decisionId) => client.decisions.chain({ decisionId }),
  correct: async (client, decisionId, content) =>
    (await client.decisions.correct({ decisionId, content })).supersededBy,
  supersede: (client, decisionId, supersededBy) => client.decisions.update({ decisionId, supersededBy }),
  setStatus: (client, decisionId, status) => client.decisions.update({ decisionId, status }),
};

export const learnings: RecordKind = {
  noun: "learning",
  list: (client, input) =>
    client.learnings.list(input).then((found) => ({ ...found, records: found.learnings.map(ofLearning) })),
  search: (client, input) =>
    client.learnings.search(input).then((found) => ({ ...found, records: found.results.map(ofLearning) })),
  show: (client, learningId) => client.learnings.show({ learningId }).then(ofLearning),
  chain: (client, learningId) => client.learnings.chain({ learningId }),
  correct: async (client, learningId, content) =>
    (await client.learnings.correct({ learningId, content })).supersededBy,
  supersede: (client, learningId, supersededBy) => client.learnings.supersede({ learningId, supersededBy }),
  setStatus: (client, learningId, status) => client.learnings.update({ learningId, status }),
};

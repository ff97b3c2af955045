import type { Skill } from "../../../generated/agents/types.js";

type BuiltIn = Required<Pick<Skill, "slug" | "name" | "description" | "instructions" | "triggerRules" | "category">>;

export const builtInSkills: BuiltIn[] = [
  {
    slug: "work-a-task",
    name: "Work a task",
    category: "tasks",
    description: "Claim a task, keep its lease and close it.",
    triggerRules: ["Taking work from the task board"],
    instructions: `1. Call agent_os_task_claim with your name and a new idempotencyKey. Keep the leaseToken.
2. Read the task's events: an earlier attempt may have left work behind.
3. Renew the lease when about half of it has passed, and act on any steering in the reply.
4. Log results with agent_os_task_log_event, each with an eventKey, so that a replay adds nothing.
5. On LEASE_LOST, stop: the task is someone else's now, or was aborted.
6. If you cannot go on, set the status to blocked or needs_input and say why. Otherwise close it with a summary.`,
  },
  {
    slug: "keep-memory",
    name: "Keep memory",
    category: "memory",
    description: "What to remember, and how to keep it true.",
    triggerRules: ["Learning something that should outlast the conversation", "Finding that a memory is wrong"],
    instructions: `- Search first. If it is there already, leave it.
- Write one claim a memory, in words that make sense without this conversation, under a key that names its subject.
- Put files, commits and links in sourceRefs. A memory that cites a file is marked stale when the file changes: check it before you rely on it.
- Never store a secret. If one slips in, ask the person to run "toolwright agents forget".
- Replace a wrong memory with agent_os_correct_memory. Use agent_os_record_state for what changes by the hour.
- Mark what is important but uncertain as needs_review.`,
  },
  {
    slug: "hand-over",
    name: "Hand over",
    category: "sessions",
    description: "End a session so that the next can carry on.",
    triggerRules: ["Ending a conversation", "Running short of context"],
    instructions: `1. Record the state of each live branch, pull request and deployment.
2. Close or release every task that you hold, with a summary of where it stands.
3. Log each decision with its reason, and each loose end as a follow_up that names its first step.
4. Close the session. The next agent sees its summary and follow-ups in agent_os_get_context.`,
  },
];

// Generated from manifests/agents/. Change the manifest, then run `toolwright generate`.
export interface paths {
    "/api/agent-os/{slug}/task-board": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description How many tasks have each status, with the first of them: ready ones in claim order, closed ones by when they closed, others newest first. */
        get: operations["agent_os_task_board"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent-os/{slug}/task-events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The events of all tasks, newest first. */
        get: operations["agent_os_task_activity"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent-os/{slug}/memory": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description Search long-term memory in plain words, best first. With key, that memory in full with its history. With neither, the newest. Superseded ones are hidden. */
        get: operations["agent_os_search_memory"];
        put?: never;
        /** @description Remember something. A repeat with the same key is harmless; to change what a key says, correct it. */
        post: operations["agent_os_write_memory"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent-os/{slug}/memory/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** @description Erase a memory for good, with its history and index entries. For a secret stored by mistake. */
        delete: operations["agent_os_forget"];
        options?: never;
        head?: never;
        /** @description Change a memory's wording, provenance or review status. Earlier wording is kept. If it was wrong, correct it instead. */
        patch: operations["agent_os_update_memory"];
        trace?: never;
    };
    "/api/agent-os/{slug}/memory/correct": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Replace a wrong or outdated memory with a new one. The old one is kept, hidden. */
        post: operations["agent_os_correct_memory"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent-os/{slug}/memory/consolidate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Merge memories that say the same in nearly the same words. Provenance is kept and nothing is deleted. dryRun previews. */
        post: operations["agent_os_consolidate_memory"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent-os/{slug}/state": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The current state of every subject, or of one with its history. */
        get: operations["agent_os_get_state"];
        /** @description Set what is true right now of a live thing, such as a PR, branch or deployment. It replaces that subject's earlier state. */
        put: operations["agent_os_record_state"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent-os/{slug}/plans": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description List plans, newest first. */
        get: operations["agent_os_plan_list"];
        put?: never;
        /** @description Create a plan, a versioned document, with its first version. */
        post: operations["agent_os_plan_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent-os/{slug}/plans/{planId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description A plan with the body of its current version, or of the one named. */
        get: operations["agent_os_plan_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** @description Change a plan's title, summary or status. The body changes only by a new version. */
        patch: operations["agent_os_plan_update"];
        trace?: never;
    };
    "/api/agent-os/{slug}/plans/{planId}/versions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description List a plan's versions without their bodies, newest first. */
        get: operations["agent_os_plan_list_versions"];
        put?: never;
        /** @description Append a whole new body. It becomes current unless makeCurrent is false. */
        post: operations["agent_os_plan_add_version"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent-os/{slug}/plans/{planId}/current": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** @description Choose a plan's current version, by id or number. */
        put: operations["agent_os_plan_mark_current"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent-os/{slug}/plans/{planId}/links": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description List a plan's links, newest first. */
        get: operations["agent_os_plan_list_links"];
        put?: never;
        /** @description Link a plan to a record of this workspace, or to something outside it. */
        post: operations["agent_os_plan_add_link"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent-os/{slug}/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Start a session, to log events in. */
        post: operations["agent_os_open_session"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent-os/{slug}/sessions/{sessionId}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Note a topic, decision, action or follow-up in an open session. */
        post: operations["agent_os_log_session_event"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent-os/{slug}/sessions/{sessionId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** @description End a session. Its summary is built from its events, and becomes a searchable memory. */
        patch: operations["agent_os_close_session"];
        trace?: never;
    };
    "/api/agent-os/{slug}/daily-log": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Log finished work in one call, with no session to open and close. */
        post: operations["agent_os_log_session"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent-os/{slug}/skills": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description List built-in and user skills without their instructions, and whether each is enabled here. */
        get: operations["agent_os_list_skills"];
        put?: never;
        /** @description Write a skill of your own. Bind it to enable it. */
        post: operations["agent_os_create_skill"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent-os/{slug}/skills/{skillId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description A skill's instructions, with the lessons learned from it. */
        get: operations["agent_os_get_skill"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** @description Change a user skill. */
        patch: operations["agent_os_update_skill"];
        trace?: never;
    };
    "/api/agent-os/{slug}/skills/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Import SKILL.md or JSON texts, all or none. They arrive as unbound drafts. */
        post: operations["agent_os_import_skills"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent-os/{slug}/skills/{skillId}/binding": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** @description Enable or disable a skill in this workspace. Enabling a draft makes it active. */
        put: operations["agent_os_bind_skill"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent-os/{slug}/skills/{skillId}/memory": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Record a lesson from applying a skill; get_skill shows it. */
        post: operations["agent_os_write_skill_memory"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent-os/{slug}/tasks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description List tasks, newest first. */
        get: operations["agent_os_task_list"];
        put?: never;
        /** @description Put a task on the board. A repeat with the same idempotencyKey returns the first. */
        post: operations["agent_os_task_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent-os/{slug}/tasks/{taskId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description A task with its latest events. visibility keeps only what that audience may see. */
        get: operations["agent_os_task_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** @description Change a task. Any status but running releases its lease; ready reopens a failed or cancelled one. */
        patch: operations["agent_os_task_update"];
        trace?: never;
    };
    "/api/agent-os/{slug}/tasks/{taskId}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Append an event to a task. A replay with the same eventKey adds nothing. */
        post: operations["agent_os_task_log_event"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent-os/{slug}/tasks/{taskId}/close": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Give a task its final status, by default done. Needs leaseToken while a lease is live. */
        post: operations["agent_os_task_close"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent-os/{slug}/tasks/{taskId}/steer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Send guidance to a task. Its holder gets it at the next renewal. */
        post: operations["agent_os_task_steer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent-os/{slug}/tasks/{taskId}/abort": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Cancel a task, whoever holds it. */
        post: operations["agent_os_task_abort"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent-os/{slug}/tasks/claim": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Take the lease on a task and get its leaseToken. Without taskId, the best ready one. An expired lease frees its task. */
        post: operations["agent_os_task_claim"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent-os/{slug}/tasks/{taskId}/lease": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Extend your lease, and get any new steering. */
        post: operations["agent_os_task_renew_lease"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent-os/{slug}/tasks/{taskId}/operator-priority": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** @description Move a task up or down the claim order. Higher goes first and outranks priority; 0 is normal. */
        put: operations["agent_os_task_operator_priority"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent-os/{slug}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description A whole workspace as one JSON Lines file, with its history and live leases. */
        get: operations["agent_os_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent-os/{slug}/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** @description Fill an empty workspace from an export of up to 512 MiB, all or nothing. */
        put: operations["agent_os_import"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent-os/{slug}/stats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description A digest of the workspace in under 4 KB: goals, live state, open tasks, recent memories, the last session. Call it first. */
        get: operations["agent_os_get_context"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent-os": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** @description List the workspaces, or choose the primary one. Until then it is the first that was made. */
        patch: operations["agent_os_workspaces"];
        trace?: never;
    };
    "/api/agent-os/{slug}/goals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description List goals, newest first. With goalId, that one in full. */
        get: operations["agent_os_list_goals"];
        put?: never;
        /** @description Change a goal. Without goalId it creates one, and needs a title. */
        post: operations["agent_os_update_goal"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent-os/{slug}/projects": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description List projects, newest first. With projectId, that one in full. */
        get: operations["agent_os_get_projects"];
        put?: never;
        /** @description Create a project. */
        post: operations["agent_os_create_project"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent-os/{slug}/projects/{projectId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** @description Change a project. */
        patch: operations["agent_os_update_project"];
        trace?: never;
    };
    "/api/agent-os/{slug}/contacts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description List contacts, newest first. With contactId, that one in full. */
        get: operations["agent_os_get_contacts"];
        put?: never;
        /** @description Create a contact. */
        post: operations["agent_os_create_contact"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent-os/{slug}/contacts/{contactId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** @description Change a contact. */
        patch: operations["agent_os_update_contact"];
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /**
         * @description A task's status
         * @enum {unknown}
         */
        TaskStatus: "ready" | "running" | "waiting" | "scheduled" | "blocked" | "needs_input" | "awaiting_review" | "done" | "failed" | "cancelled";
        TaskCard: {
            id: string;
            title: string;
            status: components["schemas"]["TaskStatus"];
            priority?: components["schemas"]["Priority"];
            operatorPriority?: number;
            /** @description The start of its blocker, or else of its last summary */
            note?: string;
            /** @description Dependencies that are not done */
            waitingOn?: number;
            scheduledFor?: string;
            leaseOwner?: string;
            /** @description When its holder took it */
            claimedAt?: string;
            leaseExpiresAt?: string;
            leaseExpired?: boolean;
            closedAt?: string;
        };
        /**
         * @description How urgent it is
         * @enum {unknown}
         */
        Priority: "low" | "normal" | "high" | "critical";
        /** @description Where the next page starts */
        Cursor: string;
        /**
         * @description Who may see it, from the fewest to everyone
         * @enum {unknown}
         */
        Visibility: "internal" | "telegram_safe" | "public_pr_safe";
        /** @description A memory's stable name, kept as written */
        Key: string;
        /** @description fact (the default), decision, preference, lesson, runbook, or a word of your own */
        MemoryType: components["schemas"]["Line"];
        Line: components["schemas"]["Text"];
        Text: string;
        /**
         * @description needs_review asks a person to look
         * @enum {unknown}
         */
        ReviewStatus: "unreviewed" | "needs_review" | "approved";
        Link: string;
        Id: string;
        Memory: {
            id: string;
            createdAt: string;
            updatedAt?: string;
            /** @description Set when text was shortened; asking for the one record gives all of it */
            truncated?: boolean;
            fullLength?: number;
            memoryType?: components["schemas"]["MemoryType"];
            sourceRefs?: components["schemas"]["SourceRefs"];
            /** @description The runtime that wrote it */
            sourceId?: string;
            /** @description How sure it is */
            confidence?: number;
            reviewStatus?: components["schemas"]["ReviewStatus"];
            metadata?: components["schemas"]["Metadata"];
            /** @description A project that it is about */
            projectId?: components["schemas"]["Link"];
            /** @description A goal that it is about */
            goalId?: components["schemas"]["Link"];
            /** @description A contact that it is about */
            contactId?: components["schemas"]["Link"];
            /** @description A skill that it is about: a built-in's slug or a user skill's id */
            skillId?: components["schemas"]["Link"];
            /** @description Memories of one thread are neighbours, in write order */
            threadId?: components["schemas"]["Id"];
            /** @description Who said it */
            speaker?: components["schemas"]["Line"];
            /** @description When it happened */
            occurredAt?: components["schemas"]["Time"];
            key: string;
            content: string;
            /** @description For active state */
            subject?: string;
            score?: number;
            /** @description The key of what replaced it */
            supersededBy?: string;
            correction?: {
                targetSlug: string;
                reason: string;
                reasonClass: components["schemas"]["ReasonClass"];
                assertedBySessionId?: string;
            };
            /** @description A file that it cites has changed or gone */
            stale?: boolean;
            staleRefs?: string[];
            /** @description When fetched by key: what it replaced and what it said before, newest first */
            history?: {
                key: string;
                content: string;
                createdAt: string;
                /** @enum {unknown} */
                replacedBy: "update" | "correction" | "consolidation" | "state";
                /** @description Why it was corrected */
                reason?: string;
                truncated?: boolean;
                fullLength?: number;
            }[];
        };
        /** @description Where it came from. A memory that cites a local file is marked stale once the file changes */
        SourceRefs: components["schemas"]["SourceRef"][];
        SourceRef: {
            /** @description file, commit, pr, url, session, tool, or a word of your own */
            type?: string;
            /** @description The path, hash, address or id */
            ref: string;
        };
        /** @description Data of your own. An update merges its keys */
        Metadata: Record<string, never>;
        /** @description An ISO 8601 date or time; UTC unless it names a zone */
        Time: string;
        /**
         * @description Whether the world changed, the memory was wrong, or this is a test
         * @enum {unknown}
         */
        ReasonClass: "requirement_change" | "memory_wrong" | "test";
        /** @description What to remember */
        Content: components["schemas"]["Text"];
        /**
         * @description A plan's status
         * @enum {unknown}
         */
        PlanStatus: "draft" | "active" | "done" | "archived";
        /** @description The document, in Markdown */
        PlanBody: string;
        Plan: {
            id: string;
            createdAt: string;
            updatedAt?: string;
            /** @description Set when text was shortened; asking for the one record gives all of it */
            truncated?: boolean;
            fullLength?: number;
            title: string;
            /** @description What it is about */
            summary?: string;
            status?: components["schemas"]["PlanStatus"];
            metadata?: components["schemas"]["Metadata"];
            planSlug: string;
            currentVersionId: string;
            versionCount: number;
            currentVersion?: components["schemas"]["PlanVersion"];
        };
        PlanVersion: {
            id: string;
            createdAt: string;
            updatedAt?: string;
            /** @description Set when text was shortened; asking for the one record gives all of it */
            truncated?: boolean;
            fullLength?: number;
            planId: string;
            version: number;
            isCurrent: boolean;
            body?: string;
            bodyLength: number;
            changeNote?: string;
            author?: string;
        };
        /** @description The plan's id or planSlug */
        PlanId: components["schemas"]["Id"];
        /**
         * @description The first six are records of this workspace
         * @enum {unknown}
         */
        TargetType: "goal" | "project" | "task" | "memory" | "session" | "plan" | "repo" | "branch" | "commit" | "pr" | "url" | "markdown";
        PlanLink: {
            id: string;
            createdAt: string;
            updatedAt?: string;
            /** @description Set when text was shortened; asking for the one record gives all of it */
            truncated?: boolean;
            fullLength?: number;
            planId: string;
            targetType: components["schemas"]["TargetType"];
            targetId: string;
            relation: string;
            label?: string;
            metadata?: Record<string, never>;
        };
        Session: {
            id: string;
            createdAt: string;
            updatedAt?: string;
            /** @description Set when text was shortened; asking for the one record gives all of it */
            truncated?: boolean;
            fullLength?: number;
            channel: string;
            model?: string;
            /** @enum {unknown} */
            status: "open" | "closed";
            closedAt?: string;
            summary?: string;
            eventCount?: number;
            topics?: string[];
            actions?: string[];
            decisions?: string[];
            followUps?: string[];
            /** @description The memory that holds the whole summary */
            memoryKey?: string;
        };
        /** @description Something that happened */
        SessionEvent: {
            /** @enum {unknown} */
            type: "topic" | "decision" | "action" | "file" | "commit" | "pr" | "tool" | "follow_up" | "blocker" | "note";
            summary: components["schemas"]["Text"];
            timestamp?: components["schemas"]["Time"];
            details?: Record<string, never>;
        };
        /** @description Events not yet logged */
        SessionEvents: components["schemas"]["SessionEvent"][];
        /**
         * @description Where it comes from
         * @enum {unknown}
         */
        SkillSource: "builtin" | "user";
        /**
         * @description Imported skills start as drafts
         * @enum {unknown}
         */
        SkillStatus: "draft" | "active" | "archived";
        Skill: {
            name: string;
            /** @description What it is for */
            description?: string;
            /** @description How to do it, in Markdown */
            instructions?: components["schemas"]["Text"];
            /** @description When to use it */
            triggerRules?: string[];
            /** @description Its group */
            category?: string;
            status: components["schemas"]["SkillStatus"];
            /** @description For a built-in, its slug */
            id: string;
            slug: string;
            source: components["schemas"]["SkillSource"];
            bound: boolean;
            enabled: boolean;
            /** @description The binding's */
            config?: Record<string, never>;
            /** @description Other keys of an imported file */
            metadata?: Record<string, never>;
            lessons?: {
                key: string;
                content: string;
            }[];
            createdAt?: string;
            updatedAt?: string;
            truncated?: boolean;
            fullLength?: number;
        };
        /** @description A skill's id or slug */
        SkillId: components["schemas"]["Id"];
        /**
         * @description What runs it
         * @enum {unknown}
         */
        Executor: "inline" | "harness" | "acp" | "manual";
        Task: {
            id: string;
            createdAt: string;
            updatedAt?: string;
            /** @description Set when text was shortened; asking for the one record gives all of it */
            truncated?: boolean;
            fullLength?: number;
            title: string;
            /** @description More about it */
            description?: string;
            priority?: components["schemas"]["Priority"];
            executor?: components["schemas"]["Executor"];
            /** @description The executor's own name for it */
            executorRef?: string;
            /** @description The task that it is part of */
            parentTaskId?: components["schemas"]["Link"];
            /** @description Its goal */
            goalId?: components["schemas"]["Link"];
            /** @description Its project */
            projectId?: components["schemas"]["Link"];
            /** @description The persona that should do it */
            personaSlug?: components["schemas"]["Link"];
            /** @description It cannot be claimed before this */
            scheduledFor?: components["schemas"]["Time"];
            /** @description It cannot be claimed until these are done */
            dependsOnTaskIds?: components["schemas"]["Id"][];
            /** @description Where the work stands */
            lastSummary?: string;
            /** @description What holds it up */
            blocker?: string;
            /** @description Its git branch */
            branch?: string;
            /** @description Its working folder */
            worktreePath?: string;
            /** @description Its pull request */
            prUrl?: string;
            /** @description Its latest commit */
            headCommit?: string;
            status: components["schemas"]["TaskStatus"];
            /** @description How often it has been claimed */
            attempt: number;
            operatorPriority?: number;
            claimable?: boolean;
            /** @description Dependencies that are not done */
            waitingOn?: number;
            leaseOwner?: string;
            leaseExpiresAt?: string;
            leaseExpired?: boolean;
            idempotencyKey?: string;
            closedAt?: string;
        };
        /** @description The task */
        TaskId: components["schemas"]["Id"];
        TaskEvent: {
            id: string;
            createdAt: string;
            updatedAt?: string;
            /** @description Set when text was shortened; asking for the one record gives all of it */
            truncated?: boolean;
            fullLength?: number;
            taskId: string;
            type: string;
            payload?: Record<string, never>;
            artifactVisibility: components["schemas"]["Visibility"];
            eventKey?: string;
        };
        /** @description From the claim. Needed while the lease is live */
        LeaseToken: string;
        /** @description Makes a replay harmless */
        EventKey: components["schemas"]["Id"];
        /** @description How long the lease lasts */
        LeaseSeconds: number;
        Lease: {
            id: string;
            createdAt: string;
            updatedAt?: string;
            /** @description Set when text was shortened; asking for the one record gives all of it */
            truncated?: boolean;
            fullLength?: number;
            title: string;
            /** @description More about it */
            description?: string;
            priority?: components["schemas"]["Priority"];
            executor?: components["schemas"]["Executor"];
            /** @description The executor's own name for it */
            executorRef?: string;
            /** @description The task that it is part of */
            parentTaskId?: components["schemas"]["Link"];
            /** @description Its goal */
            goalId?: components["schemas"]["Link"];
            /** @description Its project */
            projectId?: components["schemas"]["Link"];
            /** @description The persona that should do it */
            personaSlug?: components["schemas"]["Link"];
            /** @description It cannot be claimed before this */
            scheduledFor?: components["schemas"]["Time"];
            /** @description It cannot be claimed until these are done */
            dependsOnTaskIds?: components["schemas"]["Id"][];
            /** @description Where the work stands */
            lastSummary?: string;
            /** @description What holds it up */
            blocker?: string;
            /** @description Its git branch */
            branch?: string;
            /** @description Its working folder */
            worktreePath?: string;
            /** @description Its pull request */
            prUrl?: string;
            /** @description Its latest commit */
            headCommit?: string;
            status: components["schemas"]["TaskStatus"];
            /** @description How often it has been claimed */
            attempt: number;
            operatorPriority?: number;
            claimable?: boolean;
            /** @description Dependencies that are not done */
            waitingOn?: number;
            leaseOwner?: string;
            leaseExpiresAt?: string;
            leaseExpired?: boolean;
            idempotencyKey?: string;
            closedAt?: string;
            leaseToken: string;
            /** @description Guidance that this holder has not yet been given */
            steering: {
                message: string;
                detail?: Record<string, never>;
                createdAt: string;
            }[];
        };
        Transferred: {
            slug: string;
            /** @description Records, by table */
            counts: {
                [key: string]: number;
            };
        };
        /**
         * @description A goal's status
         * @enum {unknown}
         */
        GoalStatus: "active" | "paused" | "done" | "abandoned";
        Goal: {
            id: string;
            createdAt: string;
            updatedAt?: string;
            /** @description Set when text was shortened; asking for the one record gives all of it */
            truncated?: boolean;
            fullLength?: number;
            title: string;
            /** @description More about it */
            description?: string;
            status?: components["schemas"]["GoalStatus"];
            priority?: components["schemas"]["Priority"];
            targetDate?: components["schemas"]["Time"];
            /** @description Its project */
            projectId?: components["schemas"]["Link"];
            metadata?: components["schemas"]["Metadata"];
        };
        /**
         * @description A project's status
         * @enum {unknown}
         */
        ProjectStatus: "active" | "paused" | "done" | "archived";
        Project: {
            id: string;
            createdAt: string;
            updatedAt?: string;
            /** @description Set when text was shortened; asking for the one record gives all of it */
            truncated?: boolean;
            fullLength?: number;
            name: string;
            /** @description What it is */
            description?: string;
            status?: components["schemas"]["ProjectStatus"];
            /** @description Where its code is */
            repoUrl?: string;
            metadata?: components["schemas"]["Metadata"];
        };
        Contact: {
            id: string;
            createdAt: string;
            updatedAt?: string;
            /** @description Set when text was shortened; asking for the one record gives all of it */
            truncated?: boolean;
            fullLength?: number;
            name: string;
            /** @description What they do */
            role?: string;
            /** @description For whom */
            organization?: string;
            /** @description Their address */
            email?: string;
            /** @description What to remember */
            notes?: string;
            metadata?: components["schemas"]["Metadata"];
        };
        "Error.Reply": {
            /** @constant */
            success: false;
            error: {
                code: string;
                message: string;
                suggestion?: string;
            } & {
                [key: string]: unknown;
            };
        };
        "Error.OAuth": {
            error: string;
            error_description?: string;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    agent_os_task_board: {
        parameters: {
            query?: {
                limit?: number;
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        columns: {
                            status: components["schemas"]["TaskStatus"];
                            total: number;
                            tasks: components["schemas"]["TaskCard"][];
                        }[];
                    };
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_task_activity: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: components["schemas"]["Cursor"];
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        events: {
                            id: string;
                            createdAt: string;
                            updatedAt?: string;
                            /** @description Set when text was shortened; asking for the one record gives all of it */
                            truncated?: boolean;
                            fullLength?: number;
                            taskId: string;
                            type: string;
                            payload?: Record<string, never>;
                            artifactVisibility: components["schemas"]["Visibility"];
                            eventKey?: string;
                            taskTitle: string;
                        }[];
                        nextCursor?: components["schemas"]["Cursor"];
                    };
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_search_memory: {
        parameters: {
            query?: {
                q?: string;
                k?: number;
                key?: components["schemas"]["Key"];
                memoryType?: components["schemas"]["MemoryType"];
                reviewStatus?: components["schemas"]["ReviewStatus"];
                projectId?: components["schemas"]["Link"];
                goalId?: components["schemas"]["Link"];
                contactId?: components["schemas"]["Link"];
                skillId?: components["schemas"]["Link"];
                threadId?: components["schemas"]["Id"];
                speaker?: components["schemas"]["Line"];
                includeSuperseded?: boolean;
                view?: "preview" | "full";
                cursor?: components["schemas"]["Cursor"];
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        memories: components["schemas"]["Memory"][];
                        /** @description How they were ranked */
                        method: string;
                        warnings?: string[];
                        nextCursor?: components["schemas"]["Cursor"];
                    };
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_write_memory: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    content: components["schemas"]["Content"];
                    slug?: components["schemas"]["Key"];
                    memoryType?: components["schemas"]["MemoryType"];
                    sourceRefs?: components["schemas"]["SourceRefs"];
                    /** @description The runtime that wrote it */
                    sourceId?: string;
                    /** @description How sure it is */
                    confidence?: number;
                    reviewStatus?: components["schemas"]["ReviewStatus"];
                    metadata?: components["schemas"]["Metadata"];
                    /** @description A project that it is about */
                    projectId?: components["schemas"]["Link"];
                    /** @description A goal that it is about */
                    goalId?: components["schemas"]["Link"];
                    /** @description A contact that it is about */
                    contactId?: components["schemas"]["Link"];
                    /** @description A skill that it is about: a built-in's slug or a user skill's id */
                    skillId?: components["schemas"]["Link"];
                    /** @description Memories of one thread are neighbours, in write order */
                    threadId?: components["schemas"]["Id"];
                    /** @description Who said it */
                    speaker?: components["schemas"]["Line"];
                    /** @description When it happened */
                    occurredAt?: components["schemas"]["Time"];
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Memory"];
                };
            };
            /** @description A failure: NOT_FOUND (404), KEY_CONFLICT (409), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_forget: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                key: components["schemas"]["Key"];
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description The keys that are gone */
                        erased: string[];
                        message: string;
                    };
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_update_memory: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                key: components["schemas"]["Key"];
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    content?: components["schemas"]["Content"];
                    memoryType?: components["schemas"]["MemoryType"];
                    sourceRefs?: components["schemas"]["SourceRefs"];
                    /** @description The runtime that wrote it */
                    sourceId?: string;
                    /** @description How sure it is */
                    confidence?: number;
                    reviewStatus?: components["schemas"]["ReviewStatus"];
                    metadata?: components["schemas"]["Metadata"];
                    /** @description A project that it is about */
                    projectId?: components["schemas"]["Link"];
                    /** @description A goal that it is about */
                    goalId?: components["schemas"]["Link"];
                    /** @description A contact that it is about */
                    contactId?: components["schemas"]["Link"];
                    /** @description A skill that it is about: a built-in's slug or a user skill's id */
                    skillId?: components["schemas"]["Link"];
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Memory"];
                };
            };
            /** @description A failure: NOT_FOUND (404), MEMORY_SUPERSEDED (409), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_correct_memory: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The old memory's key */
                    targetSlug: components["schemas"]["Key"];
                    content: components["schemas"]["Content"];
                    /** @description Why the old one no longer holds */
                    reason: components["schemas"]["Text"];
                    /** @default memory_wrong */
                    reasonClass?: components["schemas"]["ReasonClass"];
                    /** @description By default the old key with -correction added */
                    key?: components["schemas"]["Key"];
                    memoryType?: components["schemas"]["MemoryType"];
                    sourceRefs?: components["schemas"]["SourceRefs"];
                    /** @description The runtime that wrote it */
                    sourceId?: string;
                    /** @description How sure it is */
                    confidence?: number;
                    reviewStatus?: components["schemas"]["ReviewStatus"];
                    metadata?: components["schemas"]["Metadata"];
                    /** @description The session that found this */
                    assertedBySessionId?: components["schemas"]["Id"];
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Memory"];
                };
            };
            /** @description A failure: NOT_FOUND (404), KEY_CONFLICT (409), MEMORY_SUPERSEDED (409), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_consolidate_memory: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Only show what would be merged */
                    dryRun?: boolean;
                    /**
                     * @description The share of the fuller memory's words that the other must have
                     * @default 0.75
                     */
                    threshold?: number;
                    memoryType?: components["schemas"]["MemoryType"];
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        dryRun: boolean;
                        examined: number;
                        mergedCount: number;
                        groupCount: number;
                        /** @description As many as fit */
                        groups: {
                            /** @description The memory that stays */
                            key: string;
                            content: string;
                            merged: {
                                key: string;
                                content: string;
                            }[];
                        }[];
                    };
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_get_state: {
        parameters: {
            query?: {
                subject?: components["schemas"]["Line"];
                limit?: number;
                cursor?: components["schemas"]["Cursor"];
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        states: components["schemas"]["Memory"][];
                        nextCursor?: components["schemas"]["Cursor"];
                    };
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_record_state: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The thing */
                    subject: components["schemas"]["Line"];
                    /** @description Its present state */
                    content: components["schemas"]["Content"];
                    sourceRefs?: components["schemas"]["SourceRefs"];
                    /** @description The runtime that wrote it */
                    sourceId?: string;
                    /** @description How sure it is */
                    confidence?: number;
                    reviewStatus?: components["schemas"]["ReviewStatus"];
                    metadata?: components["schemas"]["Metadata"];
                    /** @description A project that it is about */
                    projectId?: components["schemas"]["Link"];
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Memory"];
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_plan_list: {
        parameters: {
            query?: {
                status?: components["schemas"]["PlanStatus"];
                limit?: number;
                cursor?: components["schemas"]["Cursor"];
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        plans: components["schemas"]["Plan"][];
                        nextCursor?: components["schemas"]["Cursor"];
                    };
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_plan_create: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Its title */
                    title: components["schemas"]["Line"];
                    /** @description What it is about */
                    summary?: string;
                    status?: components["schemas"]["PlanStatus"];
                    metadata?: components["schemas"]["Metadata"];
                    /** @default  */
                    body?: components["schemas"]["PlanBody"];
                    /** @description Its stable name; by default made from the title */
                    planSlug?: components["schemas"]["Line"];
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Plan"];
                };
            };
            /** @description A failure: NOT_FOUND (404), KEY_CONFLICT (409), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_plan_get: {
        parameters: {
            query?: {
                versionId?: components["schemas"]["Id"];
                version?: number;
            };
            header?: never;
            path: {
                planId: components["schemas"]["PlanId"];
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        createdAt: string;
                        updatedAt?: string;
                        /** @description Set when text was shortened; asking for the one record gives all of it */
                        truncated?: boolean;
                        fullLength?: number;
                        title: string;
                        /** @description What it is about */
                        summary?: string;
                        status?: components["schemas"]["PlanStatus"];
                        metadata?: components["schemas"]["Metadata"];
                        planSlug: string;
                        currentVersionId: string;
                        versionCount: number;
                        currentVersion?: components["schemas"]["PlanVersion"];
                        requestedVersion?: components["schemas"]["PlanVersion"];
                    };
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_plan_update: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                planId: components["schemas"]["PlanId"];
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Its title */
                    title?: components["schemas"]["Line"];
                    /** @description What it is about */
                    summary?: string;
                    status?: components["schemas"]["PlanStatus"];
                    metadata?: components["schemas"]["Metadata"];
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Plan"];
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_plan_list_versions: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: components["schemas"]["Cursor"];
            };
            header?: never;
            path: {
                planId: components["schemas"]["PlanId"];
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        versions: components["schemas"]["PlanVersion"][];
                        nextCursor?: components["schemas"]["Cursor"];
                    };
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_plan_add_version: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                planId: components["schemas"]["PlanId"];
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    body: components["schemas"]["PlanBody"];
                    /** @description What changed */
                    changeNote?: string;
                    /** @description Who wrote it */
                    author?: components["schemas"]["Line"];
                    /**
                     * @description Move currentVersionId to it
                     * @default true
                     */
                    makeCurrent?: boolean;
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlanVersion"];
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_plan_mark_current: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                planId: components["schemas"]["PlanId"];
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description A version's id */
                    versionId?: components["schemas"]["Id"];
                    /** @description Or its number */
                    version?: number;
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Plan"];
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_plan_list_links: {
        parameters: {
            query?: {
                targetType?: components["schemas"]["TargetType"];
                limit?: number;
                cursor?: components["schemas"]["Cursor"];
            };
            header?: never;
            path: {
                planId: components["schemas"]["PlanId"];
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        links: components["schemas"]["PlanLink"][];
                        nextCursor?: components["schemas"]["Cursor"];
                    };
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_plan_add_link: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                planId: components["schemas"]["PlanId"];
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    targetType: components["schemas"]["TargetType"];
                    /** @description The record's id, or the address, name or hash */
                    targetId: components["schemas"]["Id"];
                    /**
                     * @description Such as implements or blocks
                     * @default related
                     */
                    relation?: components["schemas"]["Line"];
                    /** @description Words to show */
                    label?: string;
                    metadata?: components["schemas"]["Metadata"];
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlanLink"];
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_open_session: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /**
                     * @description Where the conversation is, such as cli or telegram
                     * @default mcp
                     */
                    channel?: components["schemas"]["Line"];
                    /** @description The model at work */
                    model?: components["schemas"]["Line"];
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_log_session_event: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                sessionId: components["schemas"]["Id"];
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    event: components["schemas"]["SessionEvent"];
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        sessionId: string;
                        type: string;
                        timestamp: string;
                    };
                };
            };
            /** @description A failure: NOT_FOUND (404), SESSION_CLOSED (409), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_close_session: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                sessionId: components["schemas"]["Id"];
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Words to open the summary with */
                    summary?: string;
                    events?: components["schemas"]["SessionEvents"];
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            /** @description A failure: NOT_FOUND (404), SESSION_CLOSED (409), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_log_session: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description What was done */
                    summary: components["schemas"]["Text"];
                    /** @description When; by default now */
                    date?: components["schemas"]["Time"];
                    events?: components["schemas"]["SessionEvents"];
                    /**
                     * @description Where the conversation is, such as cli or telegram
                     * @default mcp
                     */
                    channel?: components["schemas"]["Line"];
                    /** @description The model at work */
                    model?: components["schemas"]["Line"];
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_list_skills: {
        parameters: {
            query?: {
                source?: components["schemas"]["SkillSource"];
                status?: components["schemas"]["SkillStatus"];
                enabled?: boolean;
                view?: "manifest";
                limit?: number;
                cursor?: components["schemas"]["Cursor"];
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        skills: components["schemas"]["Skill"][];
                        nextCursor?: components["schemas"]["Cursor"];
                    };
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_create_skill: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Its name */
                    name: components["schemas"]["Line"];
                    /** @description What it is for */
                    description?: string;
                    /** @description How to do it, in Markdown */
                    instructions: components["schemas"]["Text"];
                    /** @description When to use it */
                    triggerRules?: string[];
                    /** @description Its group */
                    category?: string;
                    status?: components["schemas"]["SkillStatus"];
                    /** @description By default made from the name */
                    skillSlug?: components["schemas"]["Line"];
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Skill"];
                };
            };
            /** @description A failure: NOT_FOUND (404), KEY_CONFLICT (409), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_get_skill: {
        parameters: {
            query?: {
                source?: components["schemas"]["SkillSource"];
            };
            header?: never;
            path: {
                skillId: components["schemas"]["SkillId"];
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Skill"];
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_update_skill: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                skillId: components["schemas"]["SkillId"];
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Its name */
                    name?: components["schemas"]["Line"];
                    /** @description What it is for */
                    description?: string;
                    /** @description How to do it, in Markdown */
                    instructions?: components["schemas"]["Text"];
                    /** @description When to use it */
                    triggerRules?: string[];
                    /** @description Its group */
                    category?: string;
                    status?: components["schemas"]["SkillStatus"];
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Skill"];
                };
            };
            /** @description A failure: NOT_FOUND (404), SKILL_READ_ONLY (409), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_import_skills: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The texts */
                    skills: {
                        content: string;
                        /** @description Used if the text names none */
                        name?: components["schemas"]["Line"];
                    }[];
                    /** @description Overwrite a user skill that has the same slug */
                    replace?: boolean;
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description New or replaced */
                        imported: number;
                        unchanged: number;
                        /** @description As many as fit */
                        skills: components["schemas"]["Skill"][];
                    };
                };
            };
            /** @description A failure: NOT_FOUND (404), KEY_CONFLICT (409), SKILL_UNREADABLE (422), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_bind_skill: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                skillId: components["schemas"]["SkillId"];
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /**
                     * @description Whether it is offered
                     * @default true
                     */
                    enabled?: boolean;
                    /** @description Settings for this workspace */
                    config?: Record<string, never>;
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Skill"];
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_write_skill_memory: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                skillId: components["schemas"]["SkillId"];
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    content: components["schemas"]["Content"];
                    key?: components["schemas"]["Key"];
                    sourceRefs?: components["schemas"]["SourceRefs"];
                    /** @description The runtime that wrote it */
                    sourceId?: string;
                    /** @description How sure it is */
                    confidence?: number;
                    reviewStatus?: components["schemas"]["ReviewStatus"];
                    metadata?: components["schemas"]["Metadata"];
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Memory"];
                };
            };
            /** @description A failure: NOT_FOUND (404), KEY_CONFLICT (409), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_task_list: {
        parameters: {
            query?: {
                status?: components["schemas"]["TaskStatus"];
                executor?: components["schemas"]["Executor"];
                parentTaskId?: components["schemas"]["Id"];
                personaSlug?: components["schemas"]["Id"];
                projectId?: components["schemas"]["Id"];
                goalId?: components["schemas"]["Id"];
                claimable?: boolean;
                limit?: number;
                cursor?: components["schemas"]["Cursor"];
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        tasks: components["schemas"]["Task"][];
                        nextCursor?: components["schemas"]["Cursor"];
                    };
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_task_create: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description What is to be done */
                    title: components["schemas"]["Line"];
                    /** @description More about it */
                    description?: string;
                    priority?: components["schemas"]["Priority"];
                    executor?: components["schemas"]["Executor"];
                    /** @description The executor's own name for it */
                    executorRef?: string;
                    /** @description The task that it is part of */
                    parentTaskId?: components["schemas"]["Link"];
                    /** @description Its goal */
                    goalId?: components["schemas"]["Link"];
                    /** @description Its project */
                    projectId?: components["schemas"]["Link"];
                    /** @description The persona that should do it */
                    personaSlug?: components["schemas"]["Link"];
                    /** @description It cannot be claimed before this */
                    scheduledFor?: components["schemas"]["Time"];
                    /** @description It cannot be claimed until these are done */
                    dependsOnTaskIds?: components["schemas"]["Id"][];
                    /** @description Makes a retry harmless */
                    idempotencyKey?: components["schemas"]["Id"];
                    /** @description Used as the key if there is no idempotencyKey */
                    requestId?: components["schemas"]["Id"];
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Task"];
                };
            };
            /** @description A failure: NOT_FOUND (404), KEY_CONFLICT (409), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_task_get: {
        parameters: {
            query?: {
                visibility?: components["schemas"]["Visibility"];
                limit?: number;
                cursor?: components["schemas"]["Cursor"];
            };
            header?: never;
            path: {
                taskId: components["schemas"]["TaskId"];
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        createdAt: string;
                        updatedAt?: string;
                        /** @description Set when text was shortened; asking for the one record gives all of it */
                        truncated?: boolean;
                        fullLength?: number;
                        title: string;
                        /** @description More about it */
                        description?: string;
                        priority?: components["schemas"]["Priority"];
                        executor?: components["schemas"]["Executor"];
                        /** @description The executor's own name for it */
                        executorRef?: string;
                        /** @description The task that it is part of */
                        parentTaskId?: components["schemas"]["Link"];
                        /** @description Its goal */
                        goalId?: components["schemas"]["Link"];
                        /** @description Its project */
                        projectId?: components["schemas"]["Link"];
                        /** @description The persona that should do it */
                        personaSlug?: components["schemas"]["Link"];
                        /** @description It cannot be claimed before this */
                        scheduledFor?: components["schemas"]["Time"];
                        /** @description It cannot be claimed until these are done */
                        dependsOnTaskIds?: components["schemas"]["Id"][];
                        /** @description Where the work stands */
                        lastSummary?: string;
                        /** @description What holds it up */
                        blocker?: string;
                        /** @description Its git branch */
                        branch?: string;
                        /** @description Its working folder */
                        worktreePath?: string;
                        /** @description Its pull request */
                        prUrl?: string;
                        /** @description Its latest commit */
                        headCommit?: string;
                        status: components["schemas"]["TaskStatus"];
                        /** @description How often it has been claimed */
                        attempt: number;
                        operatorPriority?: number;
                        claimable?: boolean;
                        /** @description Dependencies that are not done */
                        waitingOn?: number;
                        leaseOwner?: string;
                        leaseExpiresAt?: string;
                        leaseExpired?: boolean;
                        idempotencyKey?: string;
                        closedAt?: string;
                        /** @description Oldest first; the cursor leads to earlier ones */
                        events: components["schemas"]["TaskEvent"][];
                        nextCursor?: components["schemas"]["Cursor"];
                    };
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_task_update: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                taskId: components["schemas"]["TaskId"];
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    leaseToken?: components["schemas"]["LeaseToken"];
                    status?: components["schemas"]["TaskStatus"];
                    /** @description What is to be done */
                    title?: components["schemas"]["Line"];
                    /** @description More about it */
                    description?: string;
                    priority?: components["schemas"]["Priority"];
                    executor?: components["schemas"]["Executor"];
                    /** @description The executor's own name for it */
                    executorRef?: string;
                    /** @description The task that it is part of */
                    parentTaskId?: components["schemas"]["Link"];
                    /** @description Its goal */
                    goalId?: components["schemas"]["Link"];
                    /** @description Its project */
                    projectId?: components["schemas"]["Link"];
                    /** @description The persona that should do it */
                    personaSlug?: components["schemas"]["Link"];
                    /** @description It cannot be claimed before this */
                    scheduledFor?: components["schemas"]["Time"];
                    /** @description It cannot be claimed until these are done */
                    dependsOnTaskIds?: components["schemas"]["Id"][];
                    /** @description Where the work stands */
                    lastSummary?: string;
                    /** @description What holds it up */
                    blocker?: string;
                    /** @description Its git branch */
                    branch?: string;
                    /** @description Its working folder */
                    worktreePath?: string;
                    /** @description Its pull request */
                    prUrl?: string;
                    /** @description Its latest commit */
                    headCommit?: string;
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Task"];
                };
            };
            /** @description A failure: NOT_FOUND (404), DEPENDENCY_CYCLE (409), TASK_CLOSED (409), LEASE_REQUIRED (409), LEASE_LOST (409), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_task_log_event: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                taskId: components["schemas"]["TaskId"];
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description What happened
                     * @enum {unknown}
                     */
                    type: "created" | "started" | "worker_update" | "blocked" | "steer" | "artifact" | "review" | "done" | "failed";
                    /** @description The particulars */
                    payload?: Record<string, never>;
                    /** @default internal */
                    artifactVisibility?: components["schemas"]["Visibility"];
                    eventKey?: components["schemas"]["EventKey"];
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaskEvent"];
                };
            };
            /** @description A failure: NOT_FOUND (404), KEY_CONFLICT (409), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_task_close: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                taskId: components["schemas"]["TaskId"];
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    leaseToken?: components["schemas"]["LeaseToken"];
                    /**
                     * @description Only done frees the tasks that depend on it
                     * @default done
                     * @enum {unknown}
                     */
                    status?: "done" | "failed" | "cancelled";
                    /** @description How it ended */
                    summary?: string;
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Task"];
                };
            };
            /** @description A failure: NOT_FOUND (404), TASK_CLOSED (409), LEASE_REQUIRED (409), LEASE_LOST (409), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_task_steer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                taskId: components["schemas"]["TaskId"];
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The guidance */
                    message: components["schemas"]["Text"];
                    /** @description Data to go with it */
                    detail?: Record<string, never>;
                    eventKey?: components["schemas"]["EventKey"];
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaskEvent"];
                };
            };
            /** @description A failure: NOT_FOUND (404), KEY_CONFLICT (409), TASK_CLOSED (409), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_task_abort: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                taskId: components["schemas"]["TaskId"];
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Told to the holder */
                    reason?: string;
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Task"];
                };
            };
            /** @description A failure: NOT_FOUND (404), TASK_CLOSED (409), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_task_claim: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Who is claiming */
                    owner: components["schemas"]["Line"];
                    /** @default 300 */
                    leaseSeconds?: components["schemas"]["LeaseSeconds"];
                    taskId?: components["schemas"]["TaskId"];
                    /** @description Only a task for this executor */
                    executor?: components["schemas"]["Executor"];
                    /** @description Only a task for this persona */
                    personaSlug?: components["schemas"]["Id"];
                    /** @description A retry with it gets the same task */
                    idempotencyKey?: components["schemas"]["Id"];
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Lease"];
                };
            };
            /** @description A failure: NOT_FOUND (404), KEY_CONFLICT (409), NO_TASK_READY (404), TASK_ALREADY_CLAIMED (409), TASK_NOT_READY (409), TASK_CLOSED (409), LEASE_LOST (409), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_task_renew_lease: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                taskId: components["schemas"]["TaskId"];
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    leaseToken: components["schemas"]["LeaseToken"];
                    /** @description By default as in the claim */
                    leaseSeconds?: components["schemas"]["LeaseSeconds"];
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Lease"];
                };
            };
            /** @description A failure: NOT_FOUND (404), TASK_CLOSED (409), LEASE_LOST (409), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_task_operator_priority: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                taskId: components["schemas"]["TaskId"];
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Its place */
                    operatorPriority?: number;
                    priority?: components["schemas"]["Priority"];
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Task"];
                };
            };
            /** @description A failure: NOT_FOUND (404), TASK_CLOSED (409), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_export: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/jsonl": unknown;
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_import: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    file: string;
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        /** @description Records, by table */
                        counts: {
                            [key: string]: number;
                        };
                        /** @description Whether the records got new ids, because the store already has theirs */
                        newIds: boolean;
                    };
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), EXPORT_UNREADABLE (422), WORKSPACE_NOT_EMPTY (409), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_get_context: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        workspace: {
                            slug: string;
                            /** @description False until the first write */
                            exists: boolean;
                            /** @enum {unknown} */
                            resolvedBy: "argument" | "environment" | "primary" | "default";
                        };
                        /** @description How many there are of what the lists sample */
                        counts: {
                            [key: string]: number;
                        };
                        goals: {
                            id: string;
                            title: string;
                        }[];
                        projects: {
                            id: string;
                            name: string;
                        }[];
                        state: {
                            subject: string;
                            content: string;
                        }[];
                        tasks: {
                            id: string;
                            title: string;
                            status: string;
                        }[];
                        memories: {
                            key: string;
                            content: string;
                            stale?: boolean;
                        }[];
                        skills: {
                            slug: string;
                            description: string;
                        }[];
                        lastSession?: {
                            id: string;
                            status: string;
                            createdAt: string;
                            summary?: string;
                            followUps: string[];
                        };
                    };
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_workspaces: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description The slug to make primary */
                    primary?: components["schemas"]["Id"];
                    /** @description The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost */
                    slug?: string;
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        workspaces: {
                            slug: string;
                            isPrimary: boolean;
                            createdAt: string;
                        }[];
                    };
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_list_goals: {
        parameters: {
            query?: {
                status?: components["schemas"]["GoalStatus"];
                goalId?: components["schemas"]["Id"];
                limit?: number;
                cursor?: components["schemas"]["Cursor"];
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        goals: components["schemas"]["Goal"][];
                        nextCursor?: components["schemas"]["Cursor"];
                    };
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_update_goal: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description The goal to change */
                    goalId?: components["schemas"]["Id"];
                    /** @description What is to be achieved */
                    title?: components["schemas"]["Line"];
                    /** @description More about it */
                    description?: string;
                    status?: components["schemas"]["GoalStatus"];
                    priority?: components["schemas"]["Priority"];
                    targetDate?: components["schemas"]["Time"];
                    /** @description Its project */
                    projectId?: components["schemas"]["Link"];
                    metadata?: components["schemas"]["Metadata"];
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Goal"];
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_get_projects: {
        parameters: {
            query?: {
                status?: components["schemas"]["ProjectStatus"];
                projectId?: components["schemas"]["Id"];
                limit?: number;
                cursor?: components["schemas"]["Cursor"];
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        projects: components["schemas"]["Project"][];
                        nextCursor?: components["schemas"]["Cursor"];
                    };
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_create_project: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Its name */
                    name: components["schemas"]["Line"];
                    /** @description What it is */
                    description?: string;
                    status?: components["schemas"]["ProjectStatus"];
                    /** @description Where its code is */
                    repoUrl?: string;
                    metadata?: components["schemas"]["Metadata"];
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Project"];
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_update_project: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                projectId: components["schemas"]["Id"];
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Its name */
                    name?: components["schemas"]["Line"];
                    /** @description What it is */
                    description?: string;
                    status?: components["schemas"]["ProjectStatus"];
                    /** @description Where its code is */
                    repoUrl?: string;
                    metadata?: components["schemas"]["Metadata"];
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Project"];
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_get_contacts: {
        parameters: {
            query?: {
                query?: components["schemas"]["Line"];
                contactId?: components["schemas"]["Id"];
                limit?: number;
                cursor?: components["schemas"]["Cursor"];
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        contacts: components["schemas"]["Contact"][];
                        nextCursor?: components["schemas"]["Cursor"];
                    };
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_create_contact: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Their name */
                    name: components["schemas"]["Line"];
                    /** @description What they do */
                    role?: string;
                    /** @description For whom */
                    organization?: string;
                    /** @description Their address */
                    email?: string;
                    /** @description What to remember */
                    notes?: string;
                    metadata?: components["schemas"]["Metadata"];
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Contact"];
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
    agent_os_update_contact: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                contactId: components["schemas"]["Id"];
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Their name */
                    name?: components["schemas"]["Line"];
                    /** @description What they do */
                    role?: string;
                    /** @description For whom */
                    organization?: string;
                    /** @description Their address */
                    email?: string;
                    /** @description What to remember */
                    notes?: string;
                    metadata?: components["schemas"]["Metadata"];
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Contact"];
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), CITED_FILES_NEEDED (428), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
}

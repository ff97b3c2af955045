// Generated from manifests/agents/tasks.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/tasks.js";

export const inputs: Record<string, InputRules> = {
  taskCreate: {
    validate: validators.validateTaskCreate,
    shape: {
      types: ["object"],
      closed: true,
      required: ["title"],
      fields: {
        title: { types: ["string"], nonEmpty: true },
        description: { types: ["string"] },
        priority: { types: ["string"], nonEmpty: true },
        executor: { types: ["string"], nonEmpty: true },
        executorRef: { types: ["string"] },
        parentTaskId: { types: ["string"] },
        goalId: { types: ["string"] },
        projectId: { types: ["string"] },
        personaSlug: { types: ["string"] },
        scheduledFor: { types: ["string"] },
        dependsOnTaskIds: { types: ["array"], items: { types: ["string"], nonEmpty: true } },
        idempotencyKey: { types: ["string"], nonEmpty: true },
        requestId: { types: ["string"], nonEmpty: true },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  taskGet: {
    validate: validators.validateTaskGet,
    shape: {
      types: ["object"],
      closed: true,
      required: ["taskId"],
      fields: {
        taskId: { types: ["string"], nonEmpty: true },
        visibility: { types: ["string"], nonEmpty: true, default: "internal", aliases: ["artifactVisibility"] },
        limit: { types: ["integer"], default: 20 },
        cursor: { types: ["string"], nonEmpty: true },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  taskList: {
    validate: validators.validateTaskList,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        status: { types: ["string"], nonEmpty: true },
        executor: { types: ["string"], nonEmpty: true },
        parentTaskId: { types: ["string"], nonEmpty: true },
        personaSlug: { types: ["string"], nonEmpty: true },
        projectId: { types: ["string"], nonEmpty: true },
        goalId: { types: ["string"], nonEmpty: true },
        claimable: { types: ["boolean"] },
        limit: { types: ["integer"], default: 20 },
        cursor: { types: ["string"], nonEmpty: true },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  taskUpdate: {
    validate: validators.validateTaskUpdate,
    shape: {
      types: ["object"],
      closed: true,
      required: ["taskId"],
      fields: {
        taskId: { types: ["string"], nonEmpty: true },
        leaseToken: { types: ["string"], nonEmpty: true },
        status: { types: ["string"], nonEmpty: true },
        title: { types: ["string"], nonEmpty: true },
        description: { types: ["string"] },
        priority: { types: ["string"], nonEmpty: true },
        executor: { types: ["string"], nonEmpty: true },
        executorRef: { types: ["string"] },
        parentTaskId: { types: ["string"] },
        goalId: { types: ["string"] },
        projectId: { types: ["string"] },
        personaSlug: { types: ["string"] },
        scheduledFor: { types: ["string"] },
        dependsOnTaskIds: { types: ["array"], items: { types: ["string"], nonEmpty: true } },
        lastSummary: { types: ["string"] },
        blocker: { types: ["string"] },
        branch: { types: ["string"] },
        worktreePath: { types: ["string"] },
        prUrl: { types: ["string"] },
        headCommit: { types: ["string"] },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  taskLogEvent: {
    validate: validators.validateTaskLogEvent,
    shape: {
      types: ["object"],
      closed: true,
      required: ["taskId", "type"],
      fields: {
        taskId: { types: ["string"], nonEmpty: true },
        type: { types: ["string"], nonEmpty: true },
        payload: { types: ["object"] },
        artifactVisibility: { types: ["string"], nonEmpty: true, default: "internal" },
        eventKey: { types: ["string"], nonEmpty: true },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  taskClose: {
    validate: validators.validateTaskClose,
    shape: {
      types: ["object"],
      closed: true,
      required: ["taskId"],
      fields: {
        taskId: { types: ["string"], nonEmpty: true },
        leaseToken: { types: ["string"], nonEmpty: true },
        status: { types: ["string"], nonEmpty: true, default: "done" },
        summary: { types: ["string"] },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  taskSteer: {
    validate: validators.validateTaskSteer,
    shape: {
      types: ["object"],
      closed: true,
      required: ["taskId", "message"],
      fields: {
        taskId: { types: ["string"], nonEmpty: true },
        message: { types: ["string"], nonEmpty: true },
        detail: { types: ["object"] },
        eventKey: { types: ["string"], nonEmpty: true },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  taskAbort: {
    validate: validators.validateTaskAbort,
    shape: {
      types: ["object"],
      closed: true,
      required: ["taskId"],
      fields: {
        taskId: { types: ["string"], nonEmpty: true },
        reason: { types: ["string"] },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  taskClaim: {
    validate: validators.validateTaskClaim,
    shape: {
      types: ["object"],
      closed: true,
      required: ["owner"],
      fields: {
        owner: { types: ["string"], nonEmpty: true },
        leaseSeconds: { types: ["number"], default: 300 },
        taskId: { types: ["string"], nonEmpty: true },
        executor: { types: ["string"], nonEmpty: true },
        personaSlug: { types: ["string"], nonEmpty: true },
        idempotencyKey: { types: ["string"], nonEmpty: true },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  taskRenewLease: {
    validate: validators.validateTaskRenewLease,
    shape: {
      types: ["object"],
      closed: true,
      required: ["taskId", "leaseToken"],
      fields: {
        taskId: { types: ["string"], nonEmpty: true },
        leaseToken: { types: ["string"], nonEmpty: true },
        leaseSeconds: { types: ["number"] },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  taskOperatorPriority: {
    validate: validators.validateTaskOperatorPriority,
    shape: {
      types: ["object"],
      closed: true,
      required: ["taskId"],
      fields: {
        taskId: { types: ["string"], nonEmpty: true },
        operatorPriority: { types: ["integer"] },
        priority: { types: ["string"], nonEmpty: true },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
};

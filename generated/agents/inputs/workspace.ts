// Generated from manifests/agents/workspace.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/workspace.js";

export const inputs: Record<string, InputRules> = {
  getContext: {
    validate: validators.validateGetContext,
    shape: { types: ["object"], closed: true, fields: { slug: { types: ["string"], nonEmpty: true } } },
  },
  workspaces: {
    validate: validators.validateWorkspaces,
    shape: {
      types: ["object"],
      closed: true,
      fields: { primary: { types: ["string"], nonEmpty: true }, slug: { types: ["string"], nonEmpty: true } },
    },
  },
  listGoals: {
    validate: validators.validateListGoals,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        status: { types: ["string"], nonEmpty: true },
        goalId: { types: ["string"], nonEmpty: true },
        limit: { types: ["integer"], default: 20 },
        cursor: { types: ["string"], nonEmpty: true },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  updateGoal: {
    validate: validators.validateUpdateGoal,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        goalId: { types: ["string"], nonEmpty: true },
        title: { types: ["string"], nonEmpty: true },
        description: { types: ["string"] },
        status: { types: ["string"], nonEmpty: true },
        priority: { types: ["string"], nonEmpty: true },
        targetDate: { types: ["string"] },
        projectId: { types: ["string"] },
        metadata: { types: ["object"] },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  getProjects: {
    validate: validators.validateGetProjects,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        status: { types: ["string"], nonEmpty: true },
        projectId: { types: ["string"], nonEmpty: true },
        limit: { types: ["integer"], default: 20 },
        cursor: { types: ["string"], nonEmpty: true },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  createProject: {
    validate: validators.validateCreateProject,
    shape: {
      types: ["object"],
      closed: true,
      required: ["name"],
      fields: {
        name: { types: ["string"], nonEmpty: true },
        description: { types: ["string"] },
        status: { types: ["string"], nonEmpty: true },
        repoUrl: { types: ["string"] },
        metadata: { types: ["object"] },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  updateProject: {
    validate: validators.validateUpdateProject,
    shape: {
      types: ["object"],
      closed: true,
      required: ["projectId"],
      fields: {
        projectId: { types: ["string"], nonEmpty: true },
        name: { types: ["string"], nonEmpty: true },
        description: { types: ["string"] },
        status: { types: ["string"], nonEmpty: true },
        repoUrl: { types: ["string"] },
        metadata: { types: ["object"] },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  getContacts: {
    validate: validators.validateGetContacts,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        query: { types: ["string"], nonEmpty: true },
        contactId: { types: ["string"], nonEmpty: true },
        limit: { types: ["integer"], default: 20 },
        cursor: { types: ["string"], nonEmpty: true },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  createContact: {
    validate: validators.validateCreateContact,
    shape: {
      types: ["object"],
      closed: true,
      required: ["name"],
      fields: {
        name: { types: ["string"], nonEmpty: true },
        role: { types: ["string"] },
        organization: { types: ["string"] },
        email: { types: ["string"] },
        notes: { types: ["string"] },
        metadata: { types: ["object"] },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  updateContact: {
    validate: validators.validateUpdateContact,
    shape: {
      types: ["object"],
      closed: true,
      required: ["contactId"],
      fields: {
        contactId: { types: ["string"], nonEmpty: true },
        name: { types: ["string"], nonEmpty: true },
        role: { types: ["string"] },
        organization: { types: ["string"] },
        email: { types: ["string"] },
        notes: { types: ["string"] },
        metadata: { types: ["object"] },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
};

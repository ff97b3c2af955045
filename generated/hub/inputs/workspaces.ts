// Generated from manifests/hub/workspaces.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/workspaces.js";

export const inputs: Record<string, InputRules> = {
  workspaceList: { validate: validators.validateWorkspaceList, shape: { types: ["object"], closed: true, fields: {} } },
  workspaceMembers: {
    validate: validators.validateWorkspaceMembers,
    shape: {
      types: ["object"],
      closed: true,
      required: ["slug"],
      fields: { slug: { types: ["string"], nonEmpty: true } },
    },
  },
  workspaceShare: {
    validate: validators.validateWorkspaceShare,
    shape: {
      types: ["object"],
      closed: true,
      required: ["slug", "username"],
      fields: { slug: { types: ["string"], nonEmpty: true }, username: { types: ["string"], nonEmpty: true } },
    },
  },
  workspaceUnshare: {
    validate: validators.validateWorkspaceUnshare,
    shape: {
      types: ["object"],
      closed: true,
      required: ["slug", "username"],
      fields: { slug: { types: ["string"], nonEmpty: true }, username: { types: ["string"], nonEmpty: true } },
    },
  },
  workspaceMount: {
    validate: validators.validateWorkspaceMount,
    shape: {
      types: ["object"],
      closed: true,
      required: ["invitationId", "slug"],
      fields: { invitationId: { types: ["string"], nonEmpty: true }, slug: { types: ["string"], nonEmpty: true } },
    },
  },
  workspaceDecline: {
    validate: validators.validateWorkspaceDecline,
    shape: {
      types: ["object"],
      closed: true,
      required: ["invitationId"],
      fields: { invitationId: { types: ["string"], nonEmpty: true } },
    },
  },
};

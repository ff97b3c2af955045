// Generated from manifests/projects/onboarding.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/onboarding.js";

export const inputs: Record<string, InputRules> = {
  agentOnboard: {
    validate: validators.validateAgentOnboard,
    shape: {
      types: ["object"],
      closed: true,
      fields: { agentFeedback: { types: ["string"] }, projectRoot: { types: ["string"], nonEmpty: true } },
    },
  },
  status: {
    validate: validators.validateStatus,
    shape: { types: ["object"], closed: true, fields: { projectRoot: { types: ["string"], nonEmpty: true } } },
  },
};

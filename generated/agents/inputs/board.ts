// Generated from manifests/agents/board.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/board.js";

export const inputs: Record<string, InputRules> = {
  taskBoard: {
    validate: validators.validateTaskBoard,
    shape: {
      types: ["object"],
      closed: true,
      fields: { limit: { types: ["integer"], default: 2 }, slug: { types: ["string"], nonEmpty: true } },
    },
  },
  taskActivity: {
    validate: validators.validateTaskActivity,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        limit: { types: ["integer"], default: 20 },
        cursor: { types: ["string"], nonEmpty: true },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
};

// Generated from manifests/hub/projects.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/projects.js";

export const inputs: Record<string, InputRules> = {
  projectRegister: {
    validate: validators.validateProjectRegister,
    shape: {
      types: ["object"],
      closed: true,
      required: ["projectName"],
      fields: {
        projectName: { types: ["string"], nonEmpty: true },
        localDbPath: { types: ["string"] },
        force: { types: ["boolean"] },
      },
    },
  },
  projectList: { validate: validators.validateProjectList, shape: { types: ["object"], closed: true, fields: {} } },
  projectDirectory: {
    validate: validators.validateProjectDirectory,
    shape: { types: ["object"], closed: true, fields: {} },
  },
};

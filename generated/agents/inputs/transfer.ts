// Generated from manifests/agents/transfer.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/transfer.js";

export const inputs: Record<string, InputRules> = {
  export: {
    validate: validators.validateExport,
    shape: { types: ["object"], closed: true, fields: { slug: { types: ["string"], nonEmpty: true } } },
  },
  import: {
    validate: validators.validateImport,
    shape: { types: ["object"], closed: true, fields: { slug: { types: ["string"], nonEmpty: true } } },
  },
};

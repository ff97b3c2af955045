// Generated from manifests/game/server.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/server.js";

export const inputs: Record<string, InputRules> = { bridgeStatus: { validate: validators.validateBridgeStatus, shape: { types: ["object"], closed: true, fields: {} } } };

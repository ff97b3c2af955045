// ajv's standalone validators call these. Generated code gets them from here, so that it needs no other package.
import equalModule from "ajv/dist/runtime/equal.js";
import ucs2lengthModule from "ajv/dist/runtime/ucs2length.js";
import { fullFormats } from "ajv-formats/dist/formats.js";

/** Bundlers and Node disagree on whether a CommonJS default export arrives wrapped. */
function unwrap(module: object): unknown {
  return "default" in module ? module.default : module;
}

export const validatorSupport: Record<"equal" | "ucs2length" | "formats", unknown> = {
  equal: unwrap(equalModule),
  ucs2length: unwrap(ucs2lengthModule),
  formats: fullFormats,
};

import { CallFailure } from "../errors.js";

export const maxMessageBytes = 16 * 1024 * 1024;
const maxDepth = 64;

/** Refuses a value that is too deep or too large, without serializing it. Cycles count as too deep. */
export function checkLimits(value: unknown): void {
  let size = 0;
  const visit = (node: unknown, depth: number): void => {
    size += typeof node === "string" ? Buffer.byteLength(node) : 1;
    if (size > maxMessageBytes) {
      throw new CallFailure("tooLarge", {
        message: "The arguments are larger than 16 MiB.",
        suggestion: "Send less in one call.",
      });
    }
    if (typeof node !== "object" || node === null) return;
    if (depth > maxDepth) {
      throw new CallFailure("tooLarge", {
        message: `The arguments are nested deeper than ${maxDepth} levels.`,
        suggestion: "Send a flatter value.",
      });
    }
    for (const child of Array.isArray(node) ? node : Object.values(node)) visit(child, depth + 1);
  };
  visit(value, 1);
}

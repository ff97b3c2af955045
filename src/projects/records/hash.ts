import { sha256 } from "../../storage/hash.js";

/** The `content_hash` of a row, as cmos-mcp computes it. */
export function rowHash(domain: string, text: string): string {
  return sha256(JSON.stringify({ d: domain, t: text }));
}

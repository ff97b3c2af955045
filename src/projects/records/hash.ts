export function sha256(text: string): string {
  // Loading node:crypto costs a few milliseconds, which reading calls need not pay.
  return process.getBuiltinModule("node:crypto").hash("sha256", text);
}

/** The `content_hash` of a row, as cmos-mcp computes it. */
export function rowHash(domain: string, text: string): string {
  return sha256(JSON.stringify({ d: domain, t: text }));
}

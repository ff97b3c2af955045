export function sha256(data: string | Buffer): string {
  // Loading node:crypto costs a few milliseconds, which reading calls need not pay.
  return process.getBuiltinModule("node:crypto").hash("sha256", data);
}

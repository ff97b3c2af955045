import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** Makes the folder that all tests work in, and builds the workshop server there as another author would. */
export default function setup({ provide }) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "toolwright-test-")));
  mkdirSync(join(scratch, "node_modules"));
  symlinkSync(resolve("."), join(scratch, "node_modules", "toolwright"), "junction");
  cpSync("test/fixtures/workshop", join(scratch, "workshop"), { recursive: true });
  execFileSync(process.execPath, ["dist/bin/toolwright.cjs", "build", join(scratch, "workshop")]);
  provide("scratch", scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}

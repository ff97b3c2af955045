import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";

/** Makes the folder that all tests work in, and builds the fixture servers there as another author would. */
export default async function setup({ provide }) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "toolwright-test-")));
  mkdirSync(join(scratch, "node_modules"));
  symlinkSync(resolve("."), join(scratch, "node_modules", "toolwright"), "junction");
  await Promise.all(
    ["workshop", "depot"].map((name) => {
      cpSync(`test/fixtures/${name}`, join(scratch, name), { recursive: true });
      return promisify(execFile)(process.execPath, ["dist/bin/toolwright.cjs", "build", join(scratch, name)]);
    }),
  );
  provide("scratch", scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}

import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { binary, workshopBinary } from "../support/files.js";
import { run } from "../support/processes.js";

test.for([
  [binary, "pro", ["projects"]],
  [binary, "serve agents kn", ["knowledge"]],
  [binary, "serve game --mode U", ["UMPIRE"]],
  [binary, "projects mission li", ["list"]],
  [binary, "projects mission list --sta", ["--status"]],
  [binary, "projects mission list --status In", ["In Progress"]],
  [binary, "agents task-create --title agents --priority h", ["high"]],
  [binary, "knowledge wa", ["watch"]],
  [binary, "generate ", []],
  [workshopBinary, "note ", ["add", "get", "forget", "help"]],
])("%# completes from the command table", async ([program, line, expected]) => {
  expect((await run([program, "__complete", ...line.split(" ")])).stdout.split("\n").slice(0, -1)).toEqual(expected);
});

test.skipIf(process.platform === "win32")("bash completes with the script, and quotes what it inserts", () => {
  const script = `toolwright() { "$NODE" "$BINARY" "$@"; }; eval "$(toolwright completion bash)"
    COMP_WORDS=(toolwright projects mission list --status In); COMP_CWORD=5; _toolwright; echo "\${COMPREPLY[@]}"`;
  const env = { PATH: process.env.PATH, NODE: process.execPath, BINARY: binary };
  expect(execFileSync("bash", ["-c", script], { env, encoding: "utf8" })).toBe("In\\ Progress\n");
});

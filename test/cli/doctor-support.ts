import { execFileSync } from "node:child_process";
import { expect } from "vitest";
import { binary } from "../support/files.js";
import { newUser } from "./install-support.js";

export function newPatient() {
  const user = newUser();
  const doctor = async (options) => {
    const { code, stdout } = await user.cli(["doctor", "--json"], options);
    const { ok, checks } = JSON.parse(stdout);
    const faults = checks.filter(({ status }) => status === "fault");
    expect([code, ok]).toEqual(faults.length > 0 ? [1, false] : [0, true]);
    return { checks, faults, stdout };
  };
  const onlyFault = async (message, options) => {
    const { faults } = await doctor(options);
    expect(faults).toEqual([
      expect.objectContaining({ message: expect.stringContaining(message), fix: expect.any(String) }),
    ]);
    return faults[0];
  };
  const expectHealthy = async (options) => expect((await doctor(options)).faults).toEqual([]);
  /** Pastes a fix's commands into a shell. */
  const follow = ({ fix }, { cwd = user.root, fill = (command) => command, which = 0 } = {}) => {
    const command = fill([...fix.matchAll(/`toolwright (.*?)`/g)][which][1]);
    const script = `"$0" "$1" ${command}`;
    return execFileSync("/bin/sh", ["-c", script, process.execPath, binary], { cwd, env: user.env, encoding: "utf8" });
  };
  return { ...user, doctor, onlyFault, expectHealthy, follow };
}

import { rmSync } from "node:fs";
import { basename } from "node:path";
import { expect } from "vitest";
import { withDatabase } from "../support/projects.js";
import { newMachine } from "./machine.js";

export const isSqlite = (file) => file.endsWith(".sqlite");

export function removeStore(file) {
  for (const suffix of ["", "-wal", "-shm"]) rmSync(file + suffix, { force: true });
}

/** One store on a machine of its own, with a record of the writes that were acknowledged. */
export async function newTrial(store, options) {
  const machine = newMachine(options);
  await store.prepare?.(machine);
  const file = store.file(machine);
  const acknowledged = [];
  let count = 0;

  /** Gives the error, "stored", or undefined if the server died first. */
  const write = async (server) => {
    const name = `record${++count}`;
    const reply = await store.write(server, name, machine);
    if (reply === undefined || reply.error) return reply?.error;
    acknowledged.push(name);
    return "stored";
  };
  const expectStored = async (server) => expect(await write(server)).toBe("stored");
  const start = () => store.start(machine);

  return {
    ...{ machine, file, acknowledged, start, write, expectStored },

    /** A call that makes the file, also where a write would need an account or a game first. */
    async writeFirst(server) {
      if (store.writeFirst === undefined) return write(server);
      const reply = await store.writeFirst(server);
      return reply && (reply.error ?? "stored");
    },

    /** Writes two records, and leaves the file closed. */
    async fill() {
      const server = await start();
      await Promise.all([expectStored(server), expectStored(server)]);
      await server.close();
    },

    /** The same process, unless it is a hub that would not start. */
    carryOn: (server) => (server.hasEnded ? start() : server),

    expectNamed(error, cause, path = basename(file)) {
      expect(error).toMatchObject({ message: expect.stringMatching(cause) });
      expect(error.message).toContain(path);
      expect(store.codes).toContain(error.code);
    },

    async expectNamedOnCommandLine(cause) {
      if (store.command === undefined) return;
      const { code, stdout, stderr } = await machine.command(...store.command);
      expect({ failed: code > 0, stdout, stderr }).toEqual({
        failed: true,
        stdout: "",
        stderr: expect.stringMatching(cause),
      });
      expect(stderr).toContain(basename(file));
      expect(stderr).not.toMatch(/^\s+at /m);
    },

    expectNothingLost() {
      if (isSqlite(file)) expect(withDatabase(file, (db) => db.pragma("integrity_check", { simple: true }))).toBe("ok");
      if (store.names) expect(store.names(file)).toEqual(expect.arrayContaining(acknowledged));
    },
  };
}

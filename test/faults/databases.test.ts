/** Faults of a database that the user names. Under `npm run test:services` it is on PostgreSQL. */
import { join } from "node:path";
import pg from "pg";
import { expect, inject, onTestFinished, test } from "vitest";
import { failure } from "../support/contract.js";
import { newFolder } from "../support/files.js";
import { emptySchema, newHub, projectDatabase } from "../support/hub.js";
import { withDatabase } from "../support/projects.js";
import { newMachine } from "./machine.js";

const onPostgres = inject("postgresUrl") !== undefined;

async function otherProgram(url) {
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

async function agentsOn(url) {
  const machine = newMachine();
  machine.env.TOOLWRIGHT_AGENTS_DATABASE = url;
  const { call } = await machine.serve("agents");
  return { write: () => call("agent_os_task_create", { title: "Refunds" }), read: () => call("agent_os_task_list") };
}

test("a database that has another program's table of the same name is refused by name", async () => {
  const database = onPostgres ? await emptySchema() : join(newFolder(), "theirs.sqlite");
  const create = "CREATE TABLE users (name TEXT)";
  if (onPostgres) await (await otherProgram(database)).query(create);
  else withDatabase(database, (db) => db.exec(create));
  expect(await failure(newHub({ database }))).toMatchObject({
    code: "STORE_UNAVAILABLE",
    message: expect.stringMatching(/another program's tables.*users/),
  });
});

test("a mirror whose bytes have changed is refused until it is uploaded again", async () => {
  const hub = await newHub();
  const { client } = await hub.addUser("ada");
  const upload = { files: { database: await projectDatabase("Login") } };
  await client.projectRegister({ projectName: "Shop" }, upload);
  const spoil = (db) =>
    db
      .updateTable("mirrorChunks")
      .set({ bytes: Buffer.from("garbage") })
      .execute();
  await hub.services.store.transaction("write", spoil);
  const download = () => client.syncDownload({ slug: "shop" }, { onFile: () => {} });
  expect(await failure(download())).toMatchObject({
    code: "STORE_UNAVAILABLE",
    message: expect.stringContaining("damaged"),
  });
  await client.syncUpload({ projectSlug: "shop" }, upload);
  await download();
});

test.runIf(onPostgres)("a lock in PostgreSQL is waited for, then named, and reads go on", async () => {
  const url = await emptySchema();
  const [{ write, read }, holder] = [await agentsOn(url), await otherProgram(url)];
  await write();
  await holder.query("BEGIN; LOCK TABLE tasks IN EXCLUSIVE MODE");
  const writing = write();
  expect((await read()).tasks).toHaveLength(1);
  expect((await writing).error).toMatchObject({ code: "STORE_UNAVAILABLE", message: expect.stringContaining("lock") });
  await holder.query("ROLLBACK");
  await write();
  expect((await read()).tasks).toHaveLength(2);
});

test.runIf(onPostgres)(
  "a read-only PostgreSQL, such as a replica, serves reads and names why it takes no write",
  async () => {
    const url = await emptySchema();
    await (await agentsOn(url)).write();
    const { write, read } = await agentsOn(`${url}%20-cdefault_transaction_read_only%3Don`);
    expect((await write()).error).toMatchObject({
      code: "STORE_UNAVAILABLE",
      message: expect.stringContaining("read-only"),
    });
    expect((await read()).tasks).toHaveLength(1);
  },
);

import pg from "pg";
import { expect, test } from "vitest";
import { newPatient } from "../cli/doctor-support.js";
import { emptySchema } from "../support/hub.js";

test("doctor checks a store on PostgreSQL, and makes no table", async () => {
  const { cli, doctor, onlyFault } = newPatient();
  const url = await emptySchema();
  const using = (address) => ({ env: { TOOLWRIGHT_AGENTS_DATABASE: address } });
  const verdict = async () =>
    (await doctor(using(url))).checks.find(({ subject }) => subject.includes("_DATABASE")).message;
  expect([await verdict(), await verdict()]).toEqual(Array(2).fill(expect.stringContaining("still empty")));
  await cli(["agents", "write-memory", "Deploys run on Tuesdays"], using(url));
  expect(await verdict()).toContain("has format 1");
  await onlyFault("cannot be written", using(`${url}%20-cdefault_transaction_read_only%3Don`));

  const client = new pg.Client(url);
  await client.connect();
  await client.query('UPDATE "storeInfo" SET format = 99');
  await client.end();
  await onlyFault("format 99", using(url));
});

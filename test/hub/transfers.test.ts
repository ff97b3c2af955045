import { once } from "node:events";
import { request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { newHub, projectDatabase } from "../support/hub.js";

/** An upload that declares its size and then sends nothing. */
async function announce(hub, { key }, mebibytes) {
  const headers = { authorization: `Bearer ${key}`, "content-length": mebibytes * 2 ** 20, expect: "100-continue" };
  const upload = request(`${hub.url}/api/sync/sqlite-backfill`, { method: "POST", headers }).on("error", () => {});
  onTestFinished(() => void upload.destroy());
  await once(upload, "continue");
  // The hub checks keys in the order of their arrival.
  await hub.as(key).client.accountGet();
  return upload;
}

const register = async ({ client }, projectName) =>
  client.projectRegister({ projectName }, { files: { database: await projectDatabase(projectName) } });

test("a file waits while others fill the room, and goes when one of them is cut off", async () => {
  const hub = await newHub();
  const ada = await hub.addUser("ada");
  const first = await announce(hub, ada, 256);
  await announce(hub, ada, 256);
  expect(await register(ada, "small")).toMatchObject({ slug: "small" });

  const last = await announce(hub, ada, 64);
  const download = ada.client.syncDownload({ slug: "small" });
  expect(await Promise.race([download, sleep(300, "waiting")])).toBe("waiting");
  expect(await ada.client.projectList()).toMatchObject({ totalCount: 1 });
  last.destroy();
  expect(await download).toMatchObject({ revision: 1 });
  first.destroy();
});

test("each transfer gives its room back, also one that fails", async () => {
  const ada = await (await newHub()).addUser("ada");
  await register(ada, "one");
  const paths = ["one", "none"].flatMap((slug) => Array(8).fill(`/api/sync/projects/${slug}/database`));
  const replies = await Promise.all(paths.map((path) => ada.request("GET", path)));
  expect(replies.map(({ status }) => status)).toEqual([...Array(8).fill(200), ...Array(8).fill(404)]);
});

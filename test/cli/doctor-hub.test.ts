import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { binary, writeFiles } from "../support/files.js";
import { newHub } from "../support/hub.js";
import { newPatient } from "./doctor-support.js";

/** A server that is no hub, and notes the credential of each request. */
async function stranger(status, headers = {}) {
  const seen = [];
  const server = createServer((request, response) => {
    seen.push(request.headers.authorization);
    response.writeHead(status, headers).end("<p>Hello</p>");
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${server.address().port}`, seen };
}

test.each([
  ["KYNVER_API_URL", "KYNVER_API_KEY"],
  ["CMOS_DASHBOARD_URL", "CMOS_DASHBOARD_API_KEY"],
])("the hub of %s must answer and accept the key, which is never shown", async (urlVariable, keyVariable) => {
  const { onlyFault, doctor } = newPatient();
  const hub = await newHub();
  const ann = await hub.addUser("ann");
  const using = (key, url = hub.url) => ({ env: { [urlVariable]: url, [keyVariable]: key } });
  await onlyFault("no credential", using(""));
  await onlyFault(`does not accept ${keyVariable}`, using("wrong"));
  await onlyFault("not an http", using(ann.key, "hub"));
  await onlyFault("not as a hub does", using(ann.key, (await stranger(200)).url));
  const { checks, stdout } = await doctor(using(ann.key));
  expect(checks.at(-1)).toMatchObject({ area: "hub", status: "ok" });
  expect(stdout).not.toContain(ann.key);
  await hub.close();
  await onlyFault("did not answer", using(ann.key));
});

test("a password, a stored key and a project's key are tried too", async () => {
  const { cli, onlyFault, doctor, home } = newPatient();
  const hub = await newHub();
  const { key, password } = JSON.parse(
    (await cli(["hub", "user", "add", "ann", "--email", "ann@example.com", "--database", hub.database, "--json"]))
      .stdout,
  );
  const env = { CMOS_DASHBOARD_URL: hub.url };
  const hubLines = async (more) =>
    (await doctor({ env: { ...env, ...more } })).checks.flatMap(({ area, message }) => (area === "hub" ? message : []));
  const login = { CMOS_DASHBOARD_USER: "ann@example.com", CMOS_DASHBOARD_PASSWORD: password };
  expect(await hubLines(login)).toEqual([`${hub.url} accepts the password.`]);
  await onlyFault("does not accept the password", { env: { ...env, ...login, CMOS_DASHBOARD_PASSWORD: "wrong" } });

  writeFiles(home, { ".config/cmos-mcp/credentials.json": { userScopedKeys: { a: { key, origin: hub.url } } } });
  await cli(["projects", "project", "init", "--project-root", "."]);
  expect(await cli(["projects", "db", "backfill"], { env })).toMatchObject({ code: 0 });
  expect(await hubLines()).toEqual([
    `${hub.url} accepts the stored user key.`,
    `${hub.url} accepts the project's key.`,
  ]);
});

test("a key goes to no origin but its own", async () => {
  const { root, home, doctor } = newPatient();
  const other = await stranger(401);
  const moved = await stranger(307, { location: other.url });
  const env = { KYNVER_API_URL: other.url, CMOS_DASHBOARD_URL: other.url };
  writeFiles(root, {
    ".mcp.json": { mcpServers: { a: { command: process.execPath, args: [binary, "serve", "agents"], env } } },
  });
  writeFiles(home, {
    ".config/cmos-mcp/credentials.json": { userScopedKeys: { a: { key: "stored", origin: moved.url } } },
  });
  const { faults } = await doctor({
    env: { KYNVER_API_URL: moved.url, KYNVER_API_KEY: "mine", CMOS_DASHBOARD_API_KEY: "mine" },
  });
  expect(faults).toMatchObject([{ message: expect.stringContaining("redirects") }]);
  expect([moved.seen, other.seen]).toEqual([["Bearer mine"], [undefined, undefined]]);
});

test("a PostgreSQL address that is wrong is named without its password", async () => {
  const { onlyFault } = newPatient();
  const hub = await newHub();
  await hub.close();
  for (const [address, message] of [
    ["mysql://a:s3cret@x", "not a postgres://"],
    [`postgres://a:s3cret@${new URL(hub.url).host}/x`, "cannot be used"],
  ])
    expect(JSON.stringify(await onlyFault(message, { env: { TOOLWRIGHT_AGENTS_DATABASE: address } }))).not.toContain(
      "s3cret",
    );
});

import { expect, test } from "vitest";
import { hashPassword } from "../../src/hub/accounts/passwords.js";
import { newHub } from "../support/hub.js";

const password = "correct horse battery";
const passwordHash = await hashPassword(password);

/** Keeps its cookie, and posts a page's hidden fields with its own. */
function browserOn(hub) {
  const browser = { cookie: "", hidden: {} };
  const visit = async (method, path, body, headers) => {
    const reply = await hub.request(method, path, body, { cookie: browser.cookie, ...headers });
    browser.cookie = reply.headers.get("set-cookie")?.split(";")[0] ?? browser.cookie;
    const inputs = [...reply.text.matchAll(/type="hidden" name="(\w+)" value="([^"]*)"/g)];
    if (inputs.length > 0) browser.hidden = Object.fromEntries(inputs.map(([, name, value]) => [name, value]));
    return reply;
  };
  const get = (path) => visit("GET", path);
  const post = (path, fields, headers) =>
    visit("POST", path, new URLSearchParams({ ...browser.hidden, ...fields }), headers);
  const signIn = (path = "/login") => get(path).then(() => post("/login", { name: "ann", password }));
  return Object.assign(browser, { get, post, signIn });
}

test("a person follows a device's link, signs in, sees its name as text, approves it and signs out", async () => {
  const hub = await newHub();
  await hub.addUser("ann", { passwordHash });
  const device = (await hub.request("POST", "/api/auth/device/code", {}, { "user-agent": "<script>x</script>" })).body;
  const link = device.verificationUriComplete.slice(hub.url.length);
  const browser = browserOn(hub);
  const signedIn = await browser.signIn((await browser.get(link)).headers.get("location"));
  expect(signedIn.headers.get("location")).toBe(link);
  expect(signedIn.headers.get("set-cookie")).toMatch(/HttpOnly; SameSite=Lax/);
  expect((await browser.get(link)).text).toContain(device.userCode);
  const review = await browser.post("/device", { user_code: device.userCode });
  expect(review.text).toContain("&lt;script&gt;x");
  expect(review.headers.get("content-security-policy")).toContain("default-src 'none'");
  expect((await browser.post("/device", { decision: "approve" })).text).toContain("Device approved");
  const { key } = await hub.client.deviceToken({ deviceCode: device.deviceCode });
  expect((await hub.as(key).client.accountGet()).username).toBe("ann");

  const { cookie } = browser;
  expect((await hub.request("GET", "/api/account", undefined, { cookie })).status).toBe(401);
  await browser.post("/logout");
  expect((await hub.request("GET", "/", undefined, { cookie })).status).toBe(303);
});

test("a form without this browser's proof, or from another site, does nothing", async () => {
  const hub = await newHub();
  const ann = await hub.addUser("ann", { passwordHash });
  const { userCode } = await hub.client.deviceCode();
  const [browser, stranger] = [browserOn(hub), browserOn(hub)];
  expect((await stranger.post("/login", { name: "ann", password })).status).toBe(403);
  await stranger.get("/login");
  await browser.signIn();
  await browser.get("/device");
  const approval = { user_code: userCode, decision: "approve" };
  for (const csrf of ["", stranger.hidden.csrf])
    expect((await browser.post("/device", { ...approval, csrf })).status).toBe(403);
  expect((await browser.post("/device", approval, { origin: "https://other.example" })).status).toBe(403);
  expect((await stranger.post("/device", approval)).status).toBe(303);
  expect((await ann.client.deviceReview({ userCode })).userCode).toBe(userCode);
});

test("the sign-in says what went wrong, and leads only to this site", async () => {
  const browser = browserOn(await newHub());
  for (const next of ["//other.example", "/\\other.example", "https://other.example", "/\t/other.example"]) {
    await browser.get(`/login?${new URLSearchParams({ next })}`);
    expect(browser.hidden.next).toBe("/");
  }
  const { status, text } = await browser.post("/login", { name: '"><b>', password });
  expect([status, text.includes("<b>"), text.includes("password is wrong")]).toEqual([401, false, true]);
});

test("the public address decides links, the cookie and the allowed Origin", async () => {
  const hub = await newHub({ publicUrl: "https://hub.example.com" });
  expect((await hub.client.deviceCode()).verificationUri).toBe("https://hub.example.com/device");
  expect((await hub.client.oauthMetadata()).issuer).toBe("https://hub.example.com");
  expect((await hub.request("GET", "/login")).headers.get("set-cookie")).toMatch(/^__Host-.*; Secure/);
  const statusFrom = async (origin) => (await hub.request("GET", "/healthz", undefined, { origin })).status;
  expect([await statusFrom("https://hub.example.com"), await statusFrom(hub.url)]).toEqual([200, 403]);
});

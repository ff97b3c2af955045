import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env.TOOLWRIGHT_TEST_CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (found === undefined) throw new Error("Install Chromium, or set TOOLWRIGHT_TEST_CHROMIUM to its path.");
  return found;
}

let launched: ReturnType<typeof chromium.launch> | undefined;
afterAll(async () => (await launched)?.close());

/**
 * A tab with the cookies of `visitor`, whose paths are relative to its site. The test fails if a script throws, a
 * dialog opens, the content security policy is broken, or anything is asked of another host.
 */
export async function newTab(visitor, options = {}) {
  launched ??= chromium.launch({
    executablePath: findChromium(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
  const { url, cookies = [] } = visitor;
  const context = await (await launched).newContext({
    baseURL: url,
    viewport: { width: 1360, height: 850 },
    ...options,
  });
  await context.addCookies([...cookies].flatMap(([name, value]) => (value ? { name, value, url } : [])));
  const tab = await context.newPage();
  const faults = [];
  tab.on("pageerror", (error) => faults.push(error.message));
  tab.on("dialog", (dialog) => faults.push(`A dialog: ${dialog.message()}`) && dialog.dismiss());
  tab.on("console", (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()));
  tab.on("request", (request) => request.url().startsWith(url) || faults.push(`A request for ${request.url()}`));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return tab;
}

/** The serious and critical faults that axe-core finds in the open page, in light and in dark. */
export async function accessibilityFaults(tab) {
  await tab.evaluate(axe.source);
  const faults = [];
  for (const colorScheme of ["dark", "light"]) {
    await tab.emulateMedia({ colorScheme });
    // Only colours differ between the two.
    const options = {
      resultTypes: ["violations"],
      preload: false,
      ...(colorScheme === "dark" && { runOnly: ["color-contrast", "link-in-text-block"] }),
    };
    const { violations } = await tab.evaluate((given) => globalThis.axe.run(given), options);
    for (const { id, impact, nodes } of violations)
      if (impact === "serious" || impact === "critical")
        faults.push(`${tab.url()} ${colorScheme} ${id}: ${nodes[0].html}`);
  }
  return faults;
}

/** Whether the open page is wider than its window. */
export const overflows = (tab) => tab.evaluate(() => document.documentElement.scrollWidth > innerWidth);

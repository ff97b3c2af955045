/** The table of all pages and forms. */

import { accountPages } from "./account/account.js";
import { devicePages } from "./account/device.js";
import { signInPages } from "./account/sign-in.js";
import { workspacePages } from "./account/workspaces.js";
import { homePages } from "./home.js";
import { memoryPages } from "./memory/entry.js";
import { memoryListPages } from "./memory/lists.js";
import { skillPages } from "./memory/skills.js";
import { planPages } from "./plans/pages.js";
import { projectPages } from "./projects/pages.js";
import { boardPages } from "./tasks/board.js";
import { taskPages } from "./tasks/task.js";
import type { Visit } from "./visit.js";

export interface Page {
  method: "GET" | "POST";
  /** With `:name` for a part that `Visit.param` gives. */
  path: string;
  /** `fields` is the query of a GET, or the form of a POST. A declared error that it throws becomes a page. */
  handle: (visit: Visit, fields: URLSearchParams) => Promise<Response>;
  only?: "hub" | "local";
  isPublic?: boolean;
}

const pages: Page[] = [
  signInPages,
  devicePages,
  accountPages,
  homePages,
  workspacePages,
  boardPages,
  taskPages,
  memoryListPages,
  memoryPages,
  skillPages,
  planPages,
  projectPages,
].flat();

export function pagesOf(site: "hub" | "local"): Page[] {
  return pages.filter(({ only = site }) => only === site);
}

import { page } from "./layout.js";
import type { Page } from "./pages.js";

export const homePages: Page[] = [
  { method: "GET", path: "/", handle: (visit) => page(visit, { title: "Home", content: "" }) },
];

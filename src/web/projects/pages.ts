import type { Page } from "../pages.js";

export const projectPages: Page[] = [];

import { defineConfig } from "vitest/config";
import base from "../vitest.config.js";

/** The store's tests again, on a real PostgreSQL. */
export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: ["test/agents/*.test.ts"],
    exclude: ["test/agents/examples.test.ts"],
    globalSetup: [base.test.globalSetup, "test/services/postgres.ts"],
  },
});

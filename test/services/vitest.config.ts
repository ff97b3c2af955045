import { defineConfig } from "vitest/config";
import base from "../vitest.config.js";

/** The tests that need outside programs, and those of the stores again on a real PostgreSQL. */
export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: [
      "test/agents/*.test.ts",
      "test/hub/*.test.ts",
      "test/game/**/*.test.ts",
      "test/services/*.test.ts",
      "test/faults/databases.test.ts",
      "test/fuzz/{operations,texts}.test.ts",
    ],
    env: { TOOLWRIGHT_TEST_LUA: "lua5.3" },
    exclude: ["test/agents/examples.test.ts", "test/hub/command.test.ts"],
    globalSetup: [base.test.globalSetup, "test/services/postgres.ts"],
  },
});

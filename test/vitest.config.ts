import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const root = fileURLToPath(new URL("..", import.meta.url));

export default defineConfig({
  root,
  resolve: { alias: [{ find: /^toolwright\/(runtime.*)$/, replacement: `${root}src/$1/index.ts` }] },
  test: {
    include: ["test/**/*.test.ts"],
    exclude: ["test/services/**"],
    globalSetup: "test/support/global-setup.ts",
    maxWorkers: 2,
    chaiConfig: { truncateThreshold: 600 },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});

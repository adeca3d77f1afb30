import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("packages", import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^erekit$/, replacement: `${packages}/erekit/src/index.ts` },
      { find: /^@erekit\/(.*)$/, replacement: `${packages}/$1/src/index.ts` },
    ],
  },
  test: {
    include: ["packages/*/src/**/*.test.ts", "test/**/*.test.ts"],
    globalSetup: ["packages/report/build/build-browser.ts"],
    setupFiles: ["test/support/seed-properties.ts"],
    // A test must do its work, and leave nothing in the user's cache. Those of the cache name a folder.
    env: { ERE_ANSWER_CACHE: "off" },
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});

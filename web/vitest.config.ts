import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/*.test.ts"],
    setupFiles: ["tests/support/browser.ts"],
    // Only a guard against hanging: the first test of a file waits for Python to start.
    testTimeout: 60_000,
  },
});

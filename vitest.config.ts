import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/unit/**/*.test.ts'],
    setupFiles: ['tests/support/seed-properties.ts'],
    // No test is judged by its speed: this only ends one that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});

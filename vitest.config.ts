import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/unit/**/*.test.ts'],
    setupFiles: ['tests/support/seed-properties.ts'],
    // Files share their modules, and so the JIT's work on the simulation. A test must undo what it changes.
    isolate: false,
    unstubGlobals: true,
    // No test is judged by its speed: this only ends one that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});

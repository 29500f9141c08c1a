/** The checks that need more than Chromium: other engines, and npm's own installer. */
import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../../test-results',
  workers: 1,
  timeout: 600_000,
  expect: { timeout: 90_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});

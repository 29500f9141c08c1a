import { defineConfig } from '@playwright/test';
import { BROWSER_FLAGS, findBrowser } from './scripts/browser.js';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  // Software WebGL takes every core that it is given.
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 1,
    hasTouch: true,
    isMobile: true,
    locale: 'en-GB',
    launchOptions: { executablePath: findBrowser(), args: BROWSER_FLAGS },
  },
});

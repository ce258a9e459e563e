import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './tests/browser/browsers.ts';
import { port } from './tests/browser/server.ts';

/** Tests run against dist/, so build first. */
export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '**/*.spec.ts',
  globalSetup: './tests/browser/server.ts',
  timeout: 90_000,
  expect: { timeout: 10_000 },
  workers: 2,
  // A browser starved of CPU can stop drawing frames. A test that needs its retry is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 1280, height: 800 },
    // Otherwise every test would download the whole book in the background.
    serviceWorkers: 'block',
    launchOptions: chromiumOptions(),
  },
});

import { defineConfig } from '@playwright/test';
import { browserPath } from './tests/support/browser';

/** What `npm test` runs: recording a take, and writing a plugin. */
const JOURNEYS = /a newcomer records a take|a track type is written in the studio/;

export default defineConfig({
  testDir: 'tests/browser',
  outputDir: 'test-results/browser',
  globalSetup: './tests/support/browser.ts',
  // Without a GPU, one page drawing the stage is all that a small machine can do.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    { name: 'quick', grep: JOURNEYS },
    { name: 'long', grepInvert: JOURNEYS },
    { name: 'peers', testDir: 'tests/peers', testMatch: '*.spec.ts', outputDir: 'test-results/peers' },
  ],
  use: {
    viewport: { width: 1280, height: 720 },
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: browserPath(),
      args: [
        // Not --use-angle=swiftshader, which would draw the whole page through software GL.
        '--enable-unsafe-swiftshader',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-quic',
        '--disable-sync',
        '--no-first-run',
      ],
    },
  },
});

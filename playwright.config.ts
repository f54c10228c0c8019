import { defineConfig } from '@playwright/test';
import { browserPath } from './tests/support/browser';

/** What `npm test` runs: recording a take, and writing a plugin. */
const JOURNEYS = /a newcomer records a take|a track type is written in the studio/;

/** What `test:long -- --short` leaves out, to keep CI within its time: editors whose logic has tests of its own. */
const EDITORS =
  '{arranging,avatars,blocking,capture,designer,inspector,keyframes,lights,lists,media,rig,sequences,set,skeleton,staging}.spec.ts';

export default defineConfig({
  testDir: 'tests/browser',
  outputDir: 'test-results/browser',
  globalSetup: './tests/support/browser.ts',
  // Most of a short test is starting and waiting. The journeys and the peers play in real time, and run alone.
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    { name: 'quick', grep: JOURNEYS, workers: 1 },
    { name: 'long', grepInvert: JOURNEYS, testIgnore: process.env.SEQUOIA_RUN === 'short' ? EDITORS : [] },
    {
      name: 'peers',
      testDir: 'tests/peers',
      testMatch: '*.spec.ts',
      outputDir: 'test-results/peers',
      workers: 1,
    },
    {
      name: 'faults',
      testDir: 'tests/faults',
      testMatch: '*.spec.ts',
      outputDir: 'test-results/faults',
      workers: 1,
    },
    { name: 'install', testDir: 'tests/install', outputDir: 'test-results/install', workers: 1 },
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

import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../../test-results/desktop',
  globalSetup: './package-app.ts',
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});

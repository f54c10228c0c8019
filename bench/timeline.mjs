import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { build } from 'esbuild';

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));
const FONT = '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2';

async function bundle(entry, options) {
  const { outputFiles } = await build({
    entryPoints: [pathOf(entry)],
    bundle: true,
    write: false,
    ...options,
  });
  return outputFiles[0].text;
}

/** Runs timeline-page.ts in Chromium, and returns its figures. */
export async function measureTimeline() {
  const finder = await bundle('../electron/cli/find-browser.ts', { format: 'esm', platform: 'node' });
  const { findBrowser } = await import(`data:text/javascript,${encodeURIComponent(finder)}`);
  const script = await bundle('timeline-page.ts', { format: 'iife', globalName: 'bench' });
  const font = await readFile(new URL(import.meta.resolve(FONT)), 'base64');
  // Without a GPU, all the rasterising is on the thread that is timed, and machines can be compared.
  const browser = await chromium.launch({ executablePath: findBrowser(), args: ['--disable-gpu'] });
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: script });
    return await page.evaluate((face) => window.bench.measure(face), font);
  } finally {
    await browser.close();
  }
}

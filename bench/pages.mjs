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
    // Views bring their panels' styles, and no panel is drawn.
    loader: { '.css': 'empty' },
    ...options,
  });
  return outputFiles[0].text;
}

/** Runs each `*-page.ts` in the Chromium at a path, and returns their figures. */
export async function measurePages(executablePath) {
  const font = await readFile(new URL(import.meta.resolve(FONT)), 'base64');
  // Without a GPU, all the rasterising is on the thread that is timed, and machines can be compared.
  const args = ['--disable-gpu', '--enable-unsafe-swiftshader'];
  const browser = await chromium.launch({ executablePath, args });
  try {
    const figures = [];
    for (const entry of ['timeline-page.ts', 'lights-page.ts']) {
      const page = await browser.newPage();
      await page.addScriptTag({ content: await bundle(entry, { format: 'iife', globalName: 'bench' }) });
      figures.push(...(await page.evaluate((face) => window.bench.measure(face), font)));
      await page.close();
    }
    return figures;
  } finally {
    await browser.close();
  }
}

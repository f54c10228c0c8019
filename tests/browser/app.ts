import { test as base, expect } from '@playwright/test';
import { cleanUp, demoShow, serve } from '../support/host';
import { windowReady } from '../support/window';

export const addressOf = (host) => `${host.url}/#token=${host.token}`;

/** `demo` is the demo concert, served and open in the page. Any error in a page fails its test. */
export const test = base.extend({
  /** Drawing the stage in software takes most of a test's time, so one that looks at no picture turns WebGL off. */
  pictures: [true, { option: true }],
  page: async ({ page, pictures }, use) => {
    if (!pictures) {
      await page.addInitScript(() => {
        const { getContext } = OffscreenCanvas.prototype;
        OffscreenCanvas.prototype.getContext = function (kind, ...settings) {
          return kind === 'webgl2' ? null : getContext.call(this, kind, ...settings);
        };
      });
    }
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on(
      'console',
      (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()),
    );
    await use(page);
    expect(errors).toEqual([]);
  },
  demo: async ({ page }, use) => {
    const files = demoShow();
    const host = await serve(files);
    await page.goto(addressOf(host));
    await windowReady(page);
    await use({ ...files, host });
    await host.stop();
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  tidy: [({}, use) => use(null).then(cleanUp), { scope: 'worker', auto: true }],
});

export { expect };

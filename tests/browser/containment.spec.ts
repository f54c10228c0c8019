import { item, section, smallShow } from '../host/small-show';
import { greetingOf, serve } from '../support/host';
import { install, plugin, view } from '../support/plugins';
import { distance, pictureAt, poll, stateOf, windowReady } from '../support/window';
import { addressOf, expect, test } from './app';

const main = (write) =>
  plugin(`const binding = builder.registerBinding('thing', { title: 'Thing', restState: () => ({ level: 0 }) });
    const section = builder.registerSection('part', {});
    builder.registerTrack('parts', { binding, section, createTemplate: template((state) => { ${write} }) });
    builder.registerCommand('red.grab', { kind: 'live', title: 'Grab', keys: [{ key: '4', when: 'editing' }], run() {} });
    return binding;`);

/** Fills the picture with red while `level` is up, after running `body`. */
const drawing = (body) =>
  `import { Mesh, MeshBasicMaterial, ShaderMaterial, SphereGeometry } from 'three';\n${view(`
    builder.registerPresenter(handles, ({ group, object }) => {
      group.add(new Mesh(new SphereGeometry(60), new MeshBasicMaterial({ color: 'red', side: 1, depthTest: false, transparent: true, fog: false })));
      return { update() { group.visible = object.state.level > 0; if (group.visible) { ${body} } } };
    });`)}`;

async function open(page, write, draw) {
  const files = smallShow((show) => {
    const tracks = [
      { ...item('parts', 'red.parts'), sections: [section('part', 'red.part', 0, 300)], muted: true },
    ];
    show.objects.push({ ...item('thing', 'red.thing'), name: 'Thing' });
    show.songs[0].bindings.push({
      id: 'b',
      type: 'red.thing',
      object: 'thing',
      tracks,
      takes: [],
      activeTake: null,
    });
  });
  const put = (write, draw) =>
    install(files.home, 'red', { 'main.ts': main(write), 'view.ts': drawing(draw) });
  put(write, draw);
  const host = await serve(files);
  await page.goto(addressOf(host));
  await windowReady(page);
  return { host, put };
}

test('a template or presenter that throws or hangs is switched off and says why, until it is mended', async ({
  page,
}) => {
  const { host, put } = await open(page, 'state.level = 1;', '');
  const loadedAt = await page.evaluate(() => performance.timeOrigin);
  const atRest = await pictureAt(page, 1);
  await host.run('track.mute', { track: 'parts', on: false });
  const redness = async () => distance(await pictureAt(page, 1), atRest);
  const row = page.getByRole('region', { name: 'Timeline' });
  await poll(redness).toBeGreaterThan(30);
  await page.keyboard.press('4');
  await poll(async () => (await stateOf(page)).program.slot).toBe(4);
  const warnings = (await greetingOf(host)).pluginLog.filter(({ level }) => level === 'warning');
  expect(warnings.map(({ text }) => text)).toEqual([
    expect.stringMatching(/^4 is the key of camera.cut, so red.grab/),
  ]);

  put("state.level = 1; throw new Error('Blown fuse');", '');
  await expect(row.getByTitle(/Blown fuse/).first()).toBeAttached();
  await poll(redness).toBeLessThan(3);

  put('state.level = 1;', "throw new Error('Torn gel');");
  await expect(row.getByTitle(/Torn gel/).first()).toBeAttached();
  await poll(redness).toBeLessThan(3);

  // The alert of the version before can still be there for a moment.
  const alert = (hasText) => page.getByRole('alert').filter({ hasText });
  const unset =
    "new ShaderMaterial({ uniforms: { c: {} }, fragmentShader: 'uniform vec3 c; void main() { gl_FragColor = vec4(c, 1.); }', side: 1 })";
  put('state.level = 1;', `if (!group.children[0].material.uniforms) group.children[0].material = ${unset};`);
  await expect(alert(/Thing can't be drawn: (?!Torn gel)/)).toBeVisible();
  await poll(redness).toBeLessThan(3);

  put('state.level = 1;', 'while (true);');
  await expect(alert(/Plugin "red" isn't running: view\.ts:\d+: it did not return/)).toBeVisible();
  await page.keyboard.press('5');
  await poll(async () => (await stateOf(page)).program.slot).toBe(5);

  put('state.level = 1;', '');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await poll(redness).toBeGreaterThan(30);
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(loadedAt);
  await host.stop();
});

test.describe(() => {
  test.use({ pictures: false });

  test("a view entry's listeners and timers end with its version", async ({ page }) => {
    const files = smallShow();
    const put = (version) =>
      install(files.home, 'nosy', {
        'main.ts': plugin(''),
        'view.ts': view(`const hear = (what) => () => window.heard?.add('${version} ' + what);
          addEventListener('ping', hear('bare'));
          window.addEventListener('ping', hear('window'), true);
          document.addEventListener('ping', hear('document'), { passive: true });
          const removed = hear('removed');
          window.addEventListener('ping', removed, true);
          window.removeEventListener('ping', removed, true);
          window.setInterval(hear('interval'), 5);
          globalThis.setInterval(hear('global'), 5);
          window.nosy = '${version}';`),
      });
    put('old');
    await page.goto(addressOf(await serve(files)));
    await page.waitForFunction(() => window.nosy === 'old');
    put('new');
    await page.waitForFunction(() => window.nosy === 'new');
    await page.evaluate(() => {
      window.heard = new Set();
      document.dispatchEvent(new Event('ping', { bubbles: true }));
    });
    await poll(() => page.evaluate(() => [...window.heard].sort())).toEqual(
      ['bare', 'document', 'global', 'interval', 'window'].map((what) => `new ${what}`),
    );
  });
});

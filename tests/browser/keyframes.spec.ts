import { greetingOf } from '../support/host';
import { poll, stateOf } from '../support/window';
import { expect, test } from './app';

const FRAME = 8000;

test('values are keyed, and their keys dragged, typed, shaped and deleted in the curve editor', async ({
  page,
  demo: { host },
}) => {
  const editor = page.getByRole('region', { name: 'Curve editor' });
  const diamonds = editor.locator('.keyframes-key');
  const selected = editor.locator('.keyframes-key[data-selected="true"]');
  const keysOf = async (wanted) => {
    const { show } = await greetingOf(host);
    const tracks = show.songs[0].bindings.at(-1).tracks.filter(({ type }) => type === 'keyframes.keyframes');
    const [section] = Object.values(tracks[0]?.sections ?? {});
    return section?.data.curves.find(({ property }) => property === wanted)?.keys ?? [];
  };
  const intensities = async () => (await keysOf('intensity')).map(({ at, value }) => [at / FRAME, value]);
  const centreOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const pull = async ([x, y], right, down) => {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + right, y + down, { steps: 2 });
  };
  const type = async (name, text) => {
    await editor.getByRole('textbox', { name, exact: true }).fill(text);
    await page.keyboard.press('Enter');
  };

  await host.run('object.add', { type: 'lights.light', name: 'Lamp' });
  await page.locator('.inspector > header > button').click();
  await page.keyboard.type('Lamp');
  await page.keyboard.press('Enter');
  await page.locator('.keyframes-fold summary').click();
  await page.getByRole('button', { name: 'Key Intensity at the playhead' }).click();
  await poll(intensities).toEqual([[0, 1]]);

  await page.getByRole('button', { name: 'Curve editor' }).click();
  await host.run('transport.seek', { to: '120f' });
  await expect(page.getByRole('timer')).toHaveText('01:00:04:00');
  await editor.getByRole('button', { name: 'Add key' }).click();
  await expect(editor.getByRole('textbox', { name: 'Time' })).toHaveValue('01:00:04:00');
  await type('Value', 'bright');
  await expect(editor.getByRole('alert')).toHaveText('"bright" is not a number');
  await type('Value', '3');
  const typed = [
    [0, 1],
    [120, 3],
  ];
  await poll(intensities).toEqual(typed);
  await expect(editor.getByRole('button', { name: /^Intensity/ })).toContainText('3');

  // Half the way back to the first key. The window shows it before the host has heard of it.
  const [first, last] = [await centreOf(diamonds.first()), await centreOf(selected)];
  await pull(last, (first[0] - last[0]) / 2, 2);
  await expect(editor.getByRole('textbox', { name: 'Time' })).toHaveValue('01:00:02:00');
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expect(editor.getByRole('textbox', { name: 'Time' })).toHaveValue('01:00:04:00');
  expect(await intensities()).toEqual(typed);
  await pull(last, (first[0] - last[0]) / 2, 2);
  await page.mouse.up();
  await poll(intensities).toEqual([
    [0, 1],
    [60, 3],
  ]);

  await pull(await centreOf(editor.locator('.keyframes-handle circle')), 0, 40);
  await page.mouse.up();
  await poll(async () => (await keysOf('intensity'))[1].in?.slopes[0]).toBeGreaterThan(0.1);
  await expect(editor.getByRole('combobox', { name: 'Interpolation' })).toHaveValue('set');
  for (const _ of ['handle', 'key']) await host.run('edit.undo');
  expect(await intensities()).toEqual(typed);

  await page.mouse.dblclick((first[0] + last[0]) / 2, first[1]);
  await poll(intensities).toEqual([
    [0, 1],
    [60, expect.closeTo(1, 1)],
    [120, 3],
  ]);
  await expect(diamonds).toHaveCount(3);
  await pull([first[0] - 15, first[1] - 15], (last[0] - first[0]) * 0.75, 30);
  await page.mouse.up();
  await expect(selected).toHaveCount(2);
  await editor.getByRole('combobox', { name: 'Interpolation' }).selectOption('step');
  await poll(async () => (await keysOf('intensity')).map((key) => key.interpolation)).toEqual([
    'step',
    'step',
    'bezier',
  ]);
  await page.keyboard.press('Delete');
  await poll(intensities).toEqual([[120, 3]]);

  // With auto-key on and the song playing, a drag of the gizmo that rests goes on writing keys.
  await editor.getByRole('button', { name: 'Auto-key' }).click();
  await page.getByRole('button', { name: 'Build the set' }).click();
  const arrow = await centreOf(page.locator('[data-axis="X"] rect'));
  await host.run('transport.play');
  await pull(arrow, 40, 0);
  const { frame } = (await stateOf(page)).transport;
  await editor.getByRole('button', { name: /^Position/ }).dispatchEvent('click');
  await poll(async () => (await stateOf(page)).transport.frame).toBeGreaterThan(frame + 15);
  await host.run('transport.pause');
  const stopped = (await stateOf(page)).transport;
  await expect(page.getByRole('timer')).toHaveText(stopped.timecode);
  await page.mouse.up();
  await poll(async () => (await keysOf('position')).at(-1)?.at).toBe(stopped.frame * FRAME);
  const performed = await keysOf('position');
  expect(performed[0].at).toBeLessThan(performed.at(-1).at);
  expect(performed.at(-1).value[0]).toBeGreaterThan(-3);
  await host.run('edit.undo');
  expect(await keysOf('position')).toEqual([]);
});

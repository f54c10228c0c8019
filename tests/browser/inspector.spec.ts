import { copyFileSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seconds } from '@sequoia/sdk';
import { readJson } from '../host/small-show';
import { demoShow, serve } from '../support/host';
import { choose, command, poll, windowReady } from '../support/window';
import { addressOf, expect, test } from './app';

test.use({ pictures: false });

const LAMP = `import { definePlugin, z } from '@sequoia/sdk';
const model = z.object({
  tint: z.string().regex(/^#[0-9a-f]{6}$/).default('#ffffff').meta({ format: 'color' }),
  level: z.number().min(0).max(1).default(0.5),
  beam: z.enum(['wide', 'narrow']).default('wide'),
  strobe: z.boolean().default(false),
  legend: z.string().default(''),
  delay: z.int().min(0).default(0).meta({ format: 'time' }),
  aim: z.string().nullable().default(null).meta({ format: 'object' }),
  sound: z.string().nullable().default(null).meta({ format: 'file' }),
});
export default definePlugin((builder) => {
  const binding = builder.registerBinding('lamp', { title: 'Lamp', model, restState: () => ({}) });
  const section = builder.registerSection('flash', {
    title: 'Flash',
    model: model.extend({ owner: z.string().meta({ format: 'object' }) }),
  });
  builder.registerTrack('flashes', { title: 'Flashes', binding, section, model });
});`;

const inspectorOf = (page) => page.getByRole('complementary', { name: 'Inspector' });

async function saved(page, file) {
  await command(page, 'show.save');
  return readJson(file);
}

async function enter(field, text) {
  await field.fill(text);
  await field.press('Enter');
}

async function browse(page, form, path) {
  await form.getByRole('button', { name: 'Choose another file…' }).click();
  await page.getByLabel('File name or path').fill(path);
  await page.getByRole('button', { name: 'Open', exact: true }).click();
}

test("every kind of control edits a stranger's object, track and sections, one undo step each", async ({
  page,
}) => {
  const files = demoShow();
  const plugin = join(files.home, 'plugins', 'lamp');
  mkdirSync(plugin, { recursive: true });
  const sequoia = { id: 'lamp', sdk: '^0.1.0', main: 'main.ts' };
  writeFileSync(join(plugin, 'package.json'), JSON.stringify({ name: 'lamp', sequoia }));
  writeFileSync(join(plugin, 'main.ts'), LAMP);
  const { media, objects } = readJson(files.show);
  const bang = join(files.folder, 'bang.wav');
  copyFileSync(join(files.folder, media[0].path), bang);
  const host = await serve(files);
  await page.goto(addressOf(host));
  await windowReady(page);
  const inspector = inspectorOf(page);
  const show = () => saved(page, files.show);
  const trackIn = ({ songs }) => songs[0].bindings.at(-1).tracks[0];

  /** Works each control, checks what is saved for each of `items`, and undoes the lot, one step a control. */
  async function editAll(form, items) {
    const steps = [
      ['tint', '#3366cc', () => form.getByLabel('Tint').fill('#3366cc')],
      ['level', 1, () => form.getByRole('slider', { name: 'Level' }).fill('1')],
      ['beam', 'narrow', () => form.getByLabel('Beam').selectOption('Narrow')],
      ['strobe', true, () => form.getByLabel('Strobe').click()],
      ['legend', '<b>闪</b>', () => enter(form.getByLabel('Legend'), '<b>闪</b>')],
      ['delay', seconds(1.5), () => enter(form.getByLabel('Delay'), '1.5s')],
      ['aim', objects.at(-1).id, () => form.getByLabel('Aim').selectOption({ label: objects.at(-1).name })],
      ['sound', 'bang.wav', () => browse(page, form, bang)],
    ];
    const before = [];
    for (const [field, value, act] of steps) {
      before.push(await show());
      await act();
      await poll(async () => {
        const now = await show();
        return items(now).map(
          ({ data }) => now.media.find(({ id }) => id === data[field])?.path ?? data[field],
        );
      }).toEqual(items(before[0]).map(() => value));
    }
    await expect(form.getByLabel('Delay')).toHaveValue('1.50 s');
    await expect(form.getByLabel('Sound').locator(':checked')).toHaveText('bang.wav');
    for (const earlier of before.reverse()) {
      await command(page, 'edit.undo');
      expect(await show()).toEqual(earlier);
    }
    await expect(form.getByLabel('Tint')).toHaveValue('#ffffff');
  }

  await choose(page, 'Alt+o', 'Lamp');
  await page.locator('.row-name', { hasText: 'Lamp' }).click();
  await editAll(inspector.getByRole('group', { name: 'Object' }), (now) => now.objects.slice(-1));
  await editAll(inspector.getByRole('group', { name: 'Track' }), (now) => [trackIn(now)]);

  const untouched = await show();
  const refusal = async (data) =>
    (await host.attempt('track.update', { track: trackIn(untouched).id, data })).body.error;
  expect(await refusal({ sound: { $file: `${bang}.wav` } })).toContain('there is no such file');
  expect(await refusal({ sound: { $file: files.show } })).toContain('no plugin reads this kind of file');
  expect(await refusal({ sound: { $file: bang }, level: 2 })).toContain('level');
  await inspector.getByLabel('Lock').click();
  await expect(inspector.getByRole('group', { name: 'Track' }).getByLabel('Beam')).toBeDisabled();
  expect(await refusal({ level: 1 })).toBe('The track Flashes is locked');
  await command(page, 'edit.undo');
  expect(await show()).toEqual(untouched);

  for (const to of ['0s', '10s']) {
    await command(page, 'transport.seek', { to });
    await choose(page, 'Insert', 'Lamp');
  }
  await page.keyboard.press('Control+a');
  await expect(inspector.getByRole('heading')).toHaveText('2 sections');
  await editAll(inspector, (now) => trackIn(now).sections);
  await page.keyboard.press('Control+ArrowLeft');
  await expect(inspector.getByRole('heading')).toHaveText('Flash');
  await editAll(inspector, (now) => trackIn(now).sections.slice(0, 1));
  await host.stop();
});

test('missing music is replaced, the rig gets a target and a safe shot, and the cast is edited at once', async ({
  page,
}) => {
  const files = demoShow();
  const first = readJson(files.show);
  const moved = join(files.folder, 'moved.wav');
  renameSync(join(files.folder, first.media[0].path), moved);
  const host = await serve(files);
  await page.goto(addressOf(host));
  await windowReady(page);
  const inspector = inspectorOf(page);
  const show = () => saved(page, files.show);
  const missing = page.getByText('Missing media:');

  await expect(missing.first()).toBeVisible();
  await page.locator('.row-name', { hasText: 'Music' }).first().click();
  await page.keyboard.press('Control+a');
  await browse(page, inspector, moved);
  await expect(missing).toHaveCount(0);
  await inspector.getByLabel('File', { exact: true }).selectOption({ index: 0 });
  await expect(missing.first()).toBeVisible();
  await browse(page, inspector, moved);
  await expect(missing).toHaveCount(0);
  expect((await show()).media).toHaveLength(first.media.length + 1);

  const rigIn = ({ objects }) => objects.find(({ type }) => type === 'director-cam.rig');
  const { targets, banks } = rigIn(first).data;
  await command(page, 'object.add', {
    type: first.objects.find(({ id }) => id === targets[0]).type,
    name: 'Guest',
  });
  await choose(page, 'Shift+I', rigIn(first).name);
  await inspector.getByLabel('Safe shot').selectOption({ index: 3 });
  await inspector.locator('summary', { hasText: 'Targets' }).click();
  await inspector.getByRole('button', { name: 'Remove Item 1' }).click();
  await expect(inspector.getByLabel('Item 5', { exact: true })).toHaveCount(0);
  await inspector.getByLabel('New entry').selectOption('Guest');
  const guest = (await show()).objects.at(-1).id;
  await poll(async () => rigIn(await show()).data).toMatchObject({
    safeShot: banks[0].shots[2].id,
    targets: [...targets.slice(1), guest],
  });

  await command(page, 'object.update', { object: guest, data: { height: 1.2 } });
  await choose(page, 'Shift+I', 'All 6');
  const height = inspector.getByRole('textbox', { name: 'Height' });
  await expect(height).toHaveAttribute('placeholder', 'Mixed');
  await page.locator('.row-name', { hasText: 'Guest' }).click({ modifiers: ['Shift'] });
  await expect(inspector.getByRole('heading')).toHaveText('5 objects');
  await enter(height, '1.9');
  await poll(async () => (await show()).objects.flatMap(({ data }) => data.height ?? [])).toEqual([
    ...targets.map(() => 1.9),
    1.2,
  ]);
  await host.stop();
});

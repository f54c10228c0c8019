import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, smallShow } from '../host/small-show';
import { serve, tempFolder } from '../support/host';
import { install, plugin } from '../support/plugins';
import { command, poll, reachFrame, stateOf, windowReady } from '../support/window';
import { addressOf, expect, test } from './app';

const FOG = `import { definePlugin, template, z } from '@sequoia/sdk';
import { thicken } from './thicken';
const level = z.number().min(0).max(1);
export default definePlugin((builder) => {
  const fogger = builder.registerBinding('fogger', { restState: () => ({ density: 0 }), armedByDefault: true });
  const burst = builder.registerSection('burst', { model: z.object({ level: level.default(0) }) });
  const bursts = builder.registerTrack('bursts', {
    binding: fogger,
    section: burst,
    createTemplate: template((state, [first]) => { state.density = thicken(first.section.data.level); }),
  });
  const valve = builder.registerInput('valve', { binding: fogger, value: level });
  builder.registerTake('pass', {
    binding: fogger,
    tracks: [bursts],
    createRecorder: ({ on, take }) => on(valve, (value, at) => take.begin(bursts, { level: value }, at)),
  });
});
`;

const thicken = (body) => `/** How thick the fog is. */
export function thicken(level: number): number {
  ${body}
}
`;

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

function studioIn(page) {
  const studio = page.getByRole('region', { name: 'Plugin studio' });
  const editor = (path) => studio.getByRole('textbox', { name: path, exact: true });
  /** Replaces the whole of a file. */
  async function write(path, text) {
    await studio.getByRole('navigation').getByTitle(path, { exact: true }).click();
    await expect(editor(path)).toBeFocused();
    await page.keyboard.press('ControlOrMeta+a');
    await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
    await page.keyboard.press('ControlOrMeta+v');
  }
  async function save(path, text) {
    await write(path, text);
    await page.keyboard.press('ControlOrMeta+s');
  }
  const button = (name) => studio.getByRole('button', { name, exact: true });
  return { studio, editor, write, save, button, lines: studio.locator('.view-lines') };
}

test('a track type is written in the studio, recorded on, and changed while it plays', async ({ page }) => {
  const files = smallShow();
  const fetched = [];
  page.on('response', (response) => fetched.push(response));
  await page.goto(addressOf(await serve(files)));
  await windowReady(page);
  const scripts = fetched.filter((response) => /assets\/.*\.js$/.test(response.url()));
  expect(scripts.length).toBeGreaterThan(0);
  for (const script of scripts)
    expect((await script.text()).includes('monaco-editor-background')).toBe(false);

  const { studio, editor, write, save, button } = studioIn(page);
  const { keyboard } = page;
  await keyboard.press('ControlOrMeta+Shift+E');
  await keyboard.type('Fog');
  await expect(studio.getByRole('radio')).toHaveCount(5);
  await keyboard.press('Enter');
  await expect(editor('src/main.ts')).toBeFocused();
  await button('New file').click();
  await keyboard.type('src/thicken.ts');
  await keyboard.press('Enter');
  await save('src/thicken.ts', thicken('return level * 10;'));

  // Completion and errors come from the SDK's types and the plugin's other file.
  await write(
    'src/main.ts',
    FOG.replace('data.level)', 'data.levle)').replace('state.density =', 'state.density = "" +'),
  );
  await studio.getByRole('button', { name: /^Problems/ }).click();
  const problems = studio.getByRole('list', { name: 'Problems' });
  await expect(problems).toContainText("src/main.ts:10 Type 'string' is not assignable to type 'number'");
  await expect(problems).toContainText("Property 'levle' does not exist on type '{ level: number; }'");
  await write('src/main.ts', FOG.replace(/\}\);\n$/, ''));
  await keyboard.type('builder.registerImp');
  await expect(page.locator('.suggest-widget .focused')).toContainText('registerImporter');
  for (const key of ['Escape', 'Escape', 'r', 'Space', '3']) await keyboard.press(key);
  expect(await stateOf(page)).toMatchObject({
    recording: false,
    transport: { playing: false },
    program: { slot: 1 },
  });
  await save('src/main.ts', FOG);
  await expect(problems).not.toContainText('src/main.ts');
  await button('Log').click();

  await expect(button('Add to timeline')).toHaveAttribute('title', 'Bursts');
  await button('Add to timeline').click();
  const valve = page.getByRole('group', { name: 'Live controls of Fogger' }).getByRole('slider');
  await expect(valve).toBeVisible();
  await command(page, 'record.countIn', { bars: 0 });
  await keyboard.press('r');
  await reachFrame(page, 2);
  await valve.fill('0.25');
  await reachFrame(page, (await stateOf(page)).transport.frame + 4);
  await valve.fill('0.5');
  await save('src/thicken.ts', thicken('return level * 20;'));
  await expect(studio.getByRole('status')).toContainText('The change is loaded when the recording ends.');
  await keyboard.press('F6');
  await keyboard.press('r');
  await poll(() => stateOf(page)).toMatchObject({ recording: false });

  const takes = async () => {
    await command(page, 'show.save');
    return readJson(files.show).songs[0].bindings.at(-1).takes;
  };
  const recorded = await takes();
  const { sections } = recorded[0].tracks[0];
  expect(sections.map(({ data }) => data.level)).toEqual([0.25, 0.5]);
  // The second section is made to last, so that the playhead is within it however slow the machine.
  await command(page, 'edit.trim', { sections: [sections[1].id], edge: 'end', to: '115s' });
  const kept = await takes();
  const monitor = studio.getByRole('region', { name: 'Evaluation monitor' });
  await monitor.getByRole('combobox').selectOption(recorded[0].tracks[0].id);
  const density = monitor.getByRole('listitem').filter({ hasText: 'density' }).locator('samp').first();
  await command(page, 'transport.play');
  await expect(density).toHaveText('10');
  await save('src/thicken.ts', thicken('return level * 30;'));
  await expect(density).toHaveText('15');

  await save('src/thicken.ts', thicken('return level * * 40;'));
  await expect(studio.getByRole('status')).toContainText(
    /src\/thicken.ts:3 Unexpected.*The last good version still runs/,
  );
  const markedLine = async () => {
    const [mark, line] = [
      studio.locator('.failed-line'),
      studio.locator('.view-line', { hasText: 'return' }),
    ];
    return (await mark.boundingBox()).y - (await line.boundingBox()).y;
  };
  await poll(markedLine).toBe(0);
  await expect(density).toHaveText('15');

  await save('src/thicken.ts', thicken("\n\n  throw new Error('no fluid');"));
  const thrown = studio.getByRole('log').locator('.warning', { hasText: 'no fluid' }).first();
  await expect(thrown.getByRole('button')).toHaveText(['src/thicken.ts:5', 'src/main.ts:10']);
  await expect(studio.locator('.failed-line')).toHaveCount(0);
  await thrown.getByRole('button').last().click();
  await expect(editor('src/main.ts')).toBeFocused();
  await expect(studio.locator('.active-line-number')).toHaveText('10');

  await save('src/thicken.ts', thicken('return level * 50;'));
  await expect(density).toHaveText('25');
  expect(await stateOf(page)).toMatchObject({ transport: { playing: true } });
  expect(await takes()).toEqual(kept);
});

test('a plugin is installed from the panel, and no edit to it is lost or overwritten', async ({ page }) => {
  const files = smallShow();
  const source = install(tempFolder(), 'haze', {
    'main.ts': plugin("builder.registerBinding('hazer', { restState: () => ({}) });"),
    'notes.txt': 'first',
  });
  const notes = join(files.home, 'plugins', 'haze', 'notes.txt');
  await page.goto(addressOf(await serve(files)));
  await windowReady(page);
  const { studio, write, button, lines } = studioIn(page);
  const { keyboard } = page;

  await keyboard.press('F10');
  await page.getByRole('button', { name: /^Install a plugin/ }).click();
  await page.getByLabel('File name or path').fill(join(source, 'package.json'));
  await keyboard.press('Enter');
  const panel = page.getByRole('dialog', { name: 'Plugins' });
  await expect(panel).toContainText('A plugin runs with your rights');
  expect(existsSync(notes)).toBe(false);
  await panel.getByRole('button', { name: 'Install', exact: true }).click();
  const row = panel.getByRole('listitem', { name: 'haze' });
  await expect(row).toContainText(/Running.*Objects: Hazer/);
  await row.getByRole('checkbox').click();
  await expect(row).toContainText('Off');
  await row.getByRole('button', { name: 'Edit' }).click();

  await studio.getByTitle('notes.txt', { exact: true }).click();
  await expect(lines).toHaveText('first');
  writeFileSync(notes, 'second');
  await expect(lines).toHaveText('second');
  await write('notes.txt', 'mine');
  await button('Close the studio').click();
  writeFileSync(notes, 'theirs');
  await page.reload();
  await windowReady(page);
  if (!(await studio.isVisible())) await keyboard.press('ControlOrMeta+Shift+E');
  await expect(studio.getByRole('alert')).toContainText('Another program has changed notes.txt');
  await lines.getByText('mine').click();
  await keyboard.press('ControlOrMeta+s');
  await expect(page.locator('.toasts')).toContainText('has not been saved');
  expect(readFileSync(notes, 'utf8')).toBe('theirs');
  await button('Save mine').click();
  await poll(() => readFileSync(notes, 'utf8')).toBe('mine');

  await write('notes.txt', 'unsaved');
  await studio.getByRole('navigation').getByTitle('notes.txt', { exact: true }).press('F2');
  await keyboard.type('docs/ideas.txt');
  await keyboard.press('Enter');
  await expect(studio.getByRole('tab', { selected: true })).toHaveAttribute(
    'title',
    'docs/ideas.txt · Not saved yet',
  );
  await expect(lines).toHaveText('unsaved');
  expect(existsSync(notes)).toBe(false);

  await keyboard.press('ControlOrMeta+Shift+P');
  await keyboard.type('view.plugins');
  await keyboard.press('Enter');
  await row.getByRole('button', { name: 'Remove…' }).click();
  await row.getByRole('alert').getByRole('button').click();
  await expect(row).toHaveCount(0);
  expect(existsSync(join(files.home, 'plugins', 'haze'))).toBe(false);
});

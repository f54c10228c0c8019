// A keymap names the window's commands, their arguments and key contexts, and one unknown name sets it all aside.
import { promised } from '../host/promised/read';
import { poll } from '../support/window';
import { expect, test } from './app';

test.use({ pictures: false });

test("the window's commands, their keys' arguments and the key contexts are those promised", async ({
  page,
  demo,
}) => {
  // What the window tells the host that a keymap may name. It does so again once its plugins have loaded.
  let known = [];
  page.on('request', (request) => {
    if (request.url().endsWith('/api/keymap')) known = request.postDataJSON().commands;
  });
  await page.reload();
  const ofHost = new Set((await demo.host.get('/api/commands')).map(({ id }) => id));
  const sorted = (words) => [...new Set(words)].sort();
  const lines = () =>
    known
      .filter(({ id }) => !ofHost.has(id))
      .map(({ id, keys }) => [id, ...sorted(keys.flatMap(({ args = {} }) => Object.keys(args)))].join(' '));
  await poll(() => sorted(lines())).toEqual(promised('window-commands').map((words) => words.join(' ')));
  expect(sorted(known.flatMap(({ keys }) => keys.flatMap(({ when }) => when ?? [])))).toEqual(
    promised('key-contexts').flat(),
  );
});

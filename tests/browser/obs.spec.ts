import { once } from 'node:events';
import { WebSocketServer } from 'ws';
import { smallShow } from '../host/small-show';
import { serve } from '../support/host';
import { windowReady } from '../support/window';
import { addressOf, expect, test } from './app';

test.use({ pictures: false });

/** Answers what is asked of OBS on connecting. The real program is in tests/peers. */
async function sceneServer(scenes: string[]) {
  const answers = {
    GetSceneCollectionList: { currentSceneCollectionName: 'Hall' },
    GetSceneTransitionList: {
      transitions: ['cut', 'fade'].map((name) => ({
        transitionName: name,
        transitionKind: `${name}_transition`,
      })),
    },
    GetSceneList: { currentProgramSceneName: scenes[0], scenes: scenes.map((sceneName) => ({ sceneName })) },
    GetCurrentSceneTransition: { transitionName: 'cut' },
  };
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }).on('connection', (socket) => {
    const send = (op: number, d: object) => socket.send(JSON.stringify({ op, d }));
    send(0, { rpcVersion: 1 });
    socket.on('message', (text) => {
      const { requestId, requests } = JSON.parse(String(text)).d;
      if (!requests) return send(2, {});
      const results = requests.map(({ requestType }) => ({
        requestStatus: { result: true },
        responseData: answers[requestType],
      }));
      send(9, { requestId, results });
    });
  });
  await once(server, 'listening');
  return server;
}

test('a director maps cameras to the scenes of OBS at two venues, one of them out of reach', async ({
  page,
}) => {
  const obs = await sceneServer(['Cam A1', 'a2', 'Stage']);
  const host = await serve(
    smallShow((show) => {
      const data = { venues: [{ port: obs.address().port }] };
      show.objects.push({ id: 'obs', type: 'obs.switcher', version: 1, name: 'OBS', data });
    }),
  );
  await page.goto(addressOf(host));
  await windowReady(page);
  await page.getByRole('button', { name: 'Outputs', exact: true }).click();
  await page.getByRole('article', { name: 'OBS' }).getByRole('button', { name: 'Settings' }).click();
  const inspector = page.getByRole('complementary', { name: 'Inspector' });
  const problem = inspector.getByRole('status');
  const sceneOf = (camera: string) => inspector.getByLabel(new RegExp(`^\\d${camera}$`));
  await expect(problem).toHaveText('At Venue 1, no scene is chosen for A1, A2, A3, A10');
  await expect(inspector.getByLabel('Password')).toBeInViewport();
  await expect(sceneOf('A1')).toBeInViewport();

  await inspector.getByRole('button', { name: 'Match by name' }).click();
  await sceneOf('A10').selectOption('Stage');
  await sceneOf('A3').selectOption('Type a name…');
  await page.keyboard.type('Jib 3');
  await page.keyboard.press('Enter');
  await expect(problem).toHaveText('At Venue 1, OBS has no scene Jib 3');
  await expect(sceneOf('A3').locator(':checked')).toHaveText('Not in OBS: Jib 3');

  await inspector.getByRole('button', { name: 'Add a venue' }).click();
  await expect(inspector.getByLabel('Called')).toHaveValue('Venue 2');
  const closed = await sceneServer([]);
  await inspector.getByLabel('Port').fill(String(closed.address().port));
  closed.close();
  await page.keyboard.press('Enter');
  await expect(inspector.getByText('Until then, type their names')).toBeVisible();
  await expect(inspector).toContainText('refused the connection');
  await expect(problem).toHaveCount(0);
  await sceneOf('A1').fill('Wide');
  await page.keyboard.press('Enter');
  await expect(sceneOf('A1')).toHaveValue('Wide');

  obs.close();
  await inspector.getByRole('combobox', { name: 'Venue' }).selectOption('Venue 1');
  await expect(sceneOf('A1').locator(':checked')).toHaveText('Cam A1');
});

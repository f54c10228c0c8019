import { recordAndPlayBack } from '../support/journey';
import { test } from './desktop-app';

test('a take is recorded, and plays back after quitting and starting again', async ({ desktop }) => {
  await recordAndPlayBack(await desktop.start(), async () => {
    await desktop.quit();
    return desktop.start();
  });
});

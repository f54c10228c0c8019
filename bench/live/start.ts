import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { type Figure, figure } from '../figure';
import { median } from '../percentile';
import { openWindow, withHost } from './app';

const ROUNDS = 3;

/** Seconds from launching the command to program's first picture. The browser is launched once the host is up. */
function launch(home: string): Promise<{ host: number; picture: number }> {
  const began = Date.now();
  return withHost(home, undefined, async (host) => {
    const up = Date.now();
    const window = await openWindow();
    try {
      return { host: (up - began) / 1000, picture: ((await window.show(host)) - began) / 1000 };
    } finally {
      await window.close();
    }
  });
}

export async function measureStart(folder: string): Promise<Figure[]> {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const home = mkdtempSync(join(folder, 'home-'));
    rounds.push({ first: await launch(home), later: await launch(home) });
  }
  return [
    figure('start', median(rounds.map(({ first }) => first.picture)), 's', 3),
    figure('start-host', median(rounds.map(({ first }) => first.host)), 's'),
    figure('start-later', median(rounds.map(({ later }) => later.picture)), 's', 3),
  ];
}

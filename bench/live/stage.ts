import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { type Sequence, type Show, toSeconds } from '@sequoia/sdk';
import { greetingOf } from '../../tests/support/host';
import { type Figure, figure } from '../figure';
import { type Host, PROGRAM, withHost, withWindow } from './app';

const LEAST_FPS = 15;
/** Play begins this long before the chorus, so that the stage has chosen how much it can draw. */
const RUN_UP_MS = 3000;
const COUNTED_MS = 10_000;

interface Frame {
  at: number;
  /** Its width, as a share of the monitor's. */
  size: number;
}

/** Runs in the page. Notes each new picture that is put on program; a dissolve puts one on twice. */
function watchFrames(selector: string): Frame[] {
  const frames: Frame[] = [];
  const { prototype } = CanvasRenderingContext2D;
  let latest: unknown;
  prototype.drawImage = new Proxy(prototype.drawImage, {
    apply(draw, context: CanvasRenderingContext2D, args: unknown[]) {
      const { canvas } = context;
      if (canvas.matches(selector) && args[0] !== latest) {
        [latest] = args;
        frames.push({ at: Date.now(), size: canvas.width / canvas.clientWidth });
      }
      Reflect.apply(draw, context, args);
    },
  });
  return frames;
}

async function settled(page: Page): Promise<void> {
  await page.waitForTimeout(500);
  await page.locator(`${PROGRAM}[aria-busy="false"]`).waitFor();
}

type Frames = (since: number) => Promise<Frame[]>;

async function playChorus(host: Host, page: Page, song: Sequence, framesSince: Frames): Promise<Frame[]> {
  const chorus = song.markers.find(({ name }) => name === 'Chorus');
  if (!chorus) throw new Error(`${song.name} has no chorus`);
  await host.run('transport.seek', { to: `${toSeconds(chorus.at) - RUN_UP_MS / 1000}s` });
  await settled(page);
  await host.run('transport.play');
  await page.waitForTimeout(RUN_UP_MS);
  const began = Date.now();
  await page.waitForTimeout(COUNTED_MS);
  const frames = await framesSince(began);
  await host.run('transport.pause');
  await settled(page);
  return frames.filter(({ at }) => at < began + COUNTED_MS);
}

/** Plays the chorus of each demo, where most is going on, and gives the worse of them. */
export function measureStage(folder: string): Promise<Figure[]> {
  return withHost(mkdtempSync(join(folder, 'home-')), undefined, (host) =>
    withWindow(host, async (page) => {
      const watched = await page.evaluateHandle(watchFrames, PROGRAM);
      const framesSince: Frames = async (since) =>
        (await watched.jsonValue()).filter(({ at }) => at >= since);
      const { songs }: Show = (await greetingOf(host)).show;
      const choruses: Frame[][] = [];
      const changes: number[] = [];
      for (const [i, song] of songs.entries()) {
        if (i > 0) {
          const asked = Date.now();
          await host.run('song.select', { song: i + 1 });
          await settled(page);
          changes.push(((await framesSince(asked))[0]?.at ?? Number.NaN) - asked);
        }
        choruses.push(await playChorus(host, page, song, framesSince));
      }
      const fps = (Math.min(...choruses.map(({ length }) => length)) * 1000) / COUNTED_MS;
      return [
        { ...figure('stage-fps', fps, 'fps', LEAST_FPS), met: fps >= LEAST_FPS },
        figure('stage-size', 100 * Math.min(...choruses.flat().map(({ size }) => size)), '%'),
        figure('stage-song-change', Math.max(...changes), 'ms'),
      ];
    }),
  );
}

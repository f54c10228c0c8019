import { expect, type Page } from '@playwright/test';
import { greetingOf } from '../support/host';
import { poll } from '../support/window';

const FRAME_MS = 1000 / 30;
const TICKS_PER_MS = 240;

/** The page has no global for its app, so this takes it from the top of React's tree. */
const appOf = (page: Page) =>
  page.evaluateHandle(() => {
    const [, root] = Object.entries(document.getElementById('root')).find(([key]) =>
      key.startsWith('__reactContainer'),
    );
    return root.stateNode.current.child.memoizedProps.value;
  });

/** The host's clock is the machine's steady one, which this process can read too. */
const hostMs = () => Number(process.hrtime.bigint()) / 1e6;

/**
 * Waits until a window has the host's show, live state and anchor, and a playhead within a frame of the host's.
 * Returns the most, in ms, by which its clock can be out: each reading is taken between two of the host's.
 */
export async function agrees(page: Page, host): Promise<number> {
  const app = await appOf(page);
  await expect(async () => {
    const { show, live, anchor } = await greetingOf(host);
    const theirs = await app.evaluate(({ replica }) => JSON.stringify(replica.state.value));
    expect(JSON.parse(theirs)).toEqual({ show, live, anchor });
  }).toPass({ timeout: 30_000, intervals: [40] });

  let bound = 0;
  await poll(async () => {
    let [least, most] = [-Infinity, Infinity];
    for (let i = 0; i < 5; i++) {
      const sent = hostMs();
      const theirs = await app.evaluate(({ replica }) => replica.link.clock.at(performance.now()));
      least = Math.max(least, theirs / TICKS_PER_MS - hostMs());
      most = Math.min(most, theirs / TICKS_PER_MS - sent);
    }
    bound = Math.max(-least, most);
    return Math.max(least, -most);
  }).toBeLessThan(FRAME_MS / 2);

  await expect(async () => {
    const hostFrame = async () => (await host.get('/api/state')).transport.frame;
    const before = await hostFrame();
    const frame = await app.evaluate(async ({ engine }) => {
      await new Promise((stepped) => {
        const stop = engine.stepped.subscribe(() => stepped(stop()));
      });
      const { num, den } = engine.composer.song.rate;
      return Math.floor((engine.position * num) / den / 240_000);
    });
    expect(frame).toBeGreaterThanOrEqual(before - 1);
    expect(frame).toBeLessThanOrEqual((await hostFrame()) + 1);
  }).toPass({ timeout: 30_000, intervals: [40] });
  await app.dispose();
  return bound;
}

/** An init script: the page has a sound device, and `heardAt` gives the second of the music that is heard at a time. */
export function listenToMusic() {
  navigator.mediaDevices.enumerateDevices = async () => [{ kind: 'audiooutput' }];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when, offset, duration) {
    globalThis.heardAt = (time) => {
      const { contextTime, performanceTime } = this.context.getOutputTimestamp();
      return offset + contextTime + (time - performanceTime) / 1000 - when;
    };
    start.call(this, when, offset, duration);
  };
}

/** Waits until the music is within half a frame of the playhead, and returns by how many ms it is out. */
export async function soundAgrees(page: Page): Promise<number> {
  const app = await appOf(page);
  let out = 0;
  await poll(async () => {
    out = await app.evaluate(({ replica }) => {
      const [{ anchor }, now] = [replica.state.value, performance.now()];
      const playhead = anchor.position + replica.link.clock.at(now) - anchor.clock;
      return Math.abs(playhead / 240 - globalThis.heardAt?.(now) * 1000);
    });
    return out;
  }).toBeLessThan(FRAME_MS / 2);
  await app.dispose();
  return out;
}

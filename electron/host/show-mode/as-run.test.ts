import { seconds, sectionIndex, toSeconds } from '@sequoia/sdk';
import { Transport } from '@sequoia/sdk/internal';
import { expect, test } from 'vitest';
import { rehearseRig } from '../../../plugins/director-cam/src/rig.fixture';
import { ShowDocument } from '../session/show-document';
import { AsRun } from './as-run';

/** Plays a take that cuts at 0, 2 and 4 s. Each leg is where timecode puts the playhead, and how long it stays. */
function asRunsOf(...legs) {
  const { show, song, registry } = rehearseRig().rehearsal.world;
  const document = new ShowDocument(show, registry, () => {});
  const session = {
    document,
    get show() {
      return document.show;
    },
    store: { markReached() {} },
    services: { registry, settlePlugins() {}, log: { write: (_, text) => expect.soft(text).toBe('') } },
  };
  let now = 0;
  const transport = new Transport({ now: () => now }, song.id);
  const stint = () => ({ since: now, anchor: transport.anchor, live: {} });
  const asRun = new AsRun(session, stint());
  for (const [position, length] of legs) {
    transport.pickUp(seconds(position), 1, seconds(position));
    asRun.follow([stint()]);
    now += seconds(length);
    asRun.follow([stint()]);
  }
  asRun.follow([stint()], true);
  // To a tenth, since the frame that had just begun is kept too.
  const spanOf = ({ data, start, end }) =>
    `${data.shot} ${[start, end].map((at) => Number(toSeconds(at).toFixed(1))).join('-')}`;
  const [, ...takes] = document.show.songs[0].bindings[0].takes;
  return takes.map(({ tracks }) => sectionIndex(tracks[0]).sections.map(spanOf));
}

test('a leap forward leaves a gap, and nothing of the shots that it passed', () => {
  expect(asRunsOf([0, 1], [7, 1])).toEqual([['a 0-1', 'c 7-8']]);
});

test('a leap back begins another as-run, and keeps the first', () => {
  expect(asRunsOf([0, 5], [1, 2])).toEqual([
    ['a 0-2', 'b 2-4', 'c 4-5'],
    ['a 1-2', 'b 2-3'],
  ]);
});

test('a stumble, either way, leaves one unbroken', () => {
  expect(asRunsOf([0, 1], [1.5, 0.7], [1.8, 1.2])).toEqual([['a 0-2', 'b 2-3']]);
});

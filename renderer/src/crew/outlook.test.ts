import { seconds } from '@sequoia/sdk';
import { expect, it } from 'vitest';
import { lightOf, outlookAt } from './outlook';
import { secondsText, wholeBeats } from './words';

const shot = (number, cameraId, start, end) => ({
  number,
  cameraId,
  start: seconds(start),
  end: seconds(end),
});
const tempo = (at, bpm) => ({ at: seconds(at), bpm, beatsPerBar: 4 });
const sheet = {
  song: {
    length: seconds(20),
    tempo: [tempo(0, 120), tempo(8, 60)],
    shots: [shot('1', 'a', 0, 4), shot('2', 'b', 4, 10), shot('3', 'a', 10, 20)],
  },
  next: { tempo: [tempo(0, 240)], shots: [shot('n1', 'c', 0, 1), shot('n2', 'b', 1, 5)] },
  continues: false,
};
const tally = { program: 'a', preview: 'b', shot: 0, until: seconds(4) };

/** Playing from 1 s, when the clock read 100 s. */
const at = (clock, { anchor = {}, continues = false, ...air } = {}) =>
  outlookAt(
    { ...sheet, continues },
    {
      anchor: { position: seconds(1), clock: seconds(100), speed: 1, loop: null, unscaled: 0, ...anchor },
      tally,
      ...air,
    },
    seconds(clock),
  );
const waits = ({ coming }) => coming.map(({ shot, wait }) => [shot.number, wait?.seconds, wait?.beats]);
const UNTIMED = [undefined, undefined];

it('counts seconds by the clock and beats by the tempo map, and into a song that follows at once', () => {
  expect(at(101).left).toEqual({ seconds: 2, beats: 4 });
  expect(waits(at(101))).toEqual([
    ['2', 2, 4],
    ['3', 8, 14],
    ['n1', ...UNTIMED],
    ['n2', ...UNTIMED],
  ]);
  expect(waits(at(101, { continues: true })).slice(2)).toEqual([
    ['n1', 18, 24],
    ['n2', 19, 28],
  ]);
  expect(at(100.5, { anchor: { speed: 2 } }).left).toEqual({ seconds: 1, beats: 4 });
  expect(at(999, { anchor: { speed: 0 } }).left).toEqual({ seconds: 3, beats: 6 });
});

it('counts round a loop, and lists nothing beyond it', () => {
  const loop = { start: seconds(1), end: seconds(6) };
  expect(waits(at(101, { anchor: { loop } }))).toEqual([
    ['2', 2, 4],
    ['1', 4, 8],
    ['2', 7, 14],
  ]);
});

it('cuts at the time that the host named, with no further word from it', () => {
  const next = { program: 'b', leaving: 'a', preview: 'a', shot: seconds(4), until: seconds(10) };
  const coming = { clock: seconds(103), tally: next };
  const lights = (clock) => ['a', 'b', 'c'].map((camera) => lightOf(at(clock, { coming }).tally, camera));
  expect(lights(102.999)).toEqual(['program', 'preview', 'off']);
  expect(lights(103)).toEqual(['program', 'program', 'off']);
  // The host's word of the cut may come while this clock is still short of it.
  expect(at(102.99, { tally: next }).coming[0].shot.number).toBe('3');
});

it('counts down an override, but nothing while the director holds, records or runs backwards', () => {
  const override = at(101, { tally: { program: 'c', until: seconds(4) } });
  expect(override).toMatchObject({ overridden: true, current: undefined, left: { seconds: 2 } });
  for (const air of [{ tally: { program: 'c' } }, { recording: true }, { anchor: { speed: -1 } }]) {
    expect(at(100.5, air).left).toBeUndefined();
    expect(waits(at(100.5, air))[0]).toEqual(['2', ...UNTIMED]);
  }
});

it('rounds up, so that 0 is the cut', () => {
  expect([0, 0.01, 2, 9.95, 59.5, 125].map(secondsText)).toEqual(['0.0', '0.1', '2.0', '10', '1:00', '2:05']);
  expect([0, 0.02, 1, 4.03, 4.5].map(wholeBeats)).toEqual([0, 1, 1, 4, 5]);
});

import { expect, it } from 'vitest';
import { clickTrack } from '../../../../tests/support/wav';
import { CONCERT_SCORE } from '../../../demo/src/music/concert-score';
import { renderSong } from '../../../demo/src/music/render-song';
import { findTempo } from './find-tempo';
import { channelsOfWav, drums, hiss, OFFBEAT, RATE, ROCK, SWING, WALTZ } from './material.fixture';

function tempoOf(channels, rate = RATE) {
  const work = findTempo(channels, rate);
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}

/** The downbeat is to be within 5 ms. */
const found = (bpm, downbeat, beatsPerBar = 4) => ({
  bpm,
  downbeat: expect.closeTo(downbeat, 2),
  beatsPerBar,
});

it('finds the bars of the demo song, also slowed down and begun in the middle of one', () => {
  const song = channelsOfWav(renderSong(CONCERT_SCORE));
  expect(tempoOf(song, 44_100)).toEqual(found(128, 0));
  const excerpt = song.map((samples) => samples.subarray(8 * 44_100, 40 * 44_100));
  expect(tempoOf(excerpt, (44_100 * 100.5) / 128)).toEqual(found(100.5, ((5 * 1.875 - 8) * 128) / 100.5));
});

it.each([
  [60, 1],
  [174, 0.731],
])('finds a click of %s bpm that starts at %s s', (bpm, offset) => {
  expect(tempoOf(channelsOfWav(clickTrack({ seconds: 15, bpm, offset })))).toEqual(found(bpm, offset));
});

it.each([
  ['swing', SWING, 132, 4],
  ['off-beat chords', OFFBEAT, 168, 4],
  ['a waltz', WALTZ, 96, 3],
])('is not misled by %s', (_, bar, bpm, beatsPerBar) => {
  const samples = drums({ bpm, bar, beatsPerBar, offset: 0.4, seconds: 20 });
  expect(tempoOf([samples])).toEqual(found(bpm, 0.4, beatsPerBar));
});

it('keeps within a 60 fps frame of five minutes of loose playing at a tempo that is nearly round', () => {
  const { bpm, downbeat } = tempoOf([
    drums({ bpm: 119.98, bar: ROCK, seconds: 300, offset: 1, jitter: 0.008 }),
  ]);
  expect(Math.abs(downbeat + (596 * 60) / bpm - (1 + (596 * 60) / 119.98))).toBeLessThan(1 / 60);
});

it.each([
  ['four seconds', 'short', () => drums({ bpm: 120, bar: ROCK, seconds: 4 })],
  ['silence', 'silent', () => new Float32Array(6 * RATE)],
  ['noise', 'unsteady', () => hiss(10)],
  [
    'mains hum',
    'unsteady',
    () => new Float32Array(30 * RATE).map((_, i) => Math.sin((100 * Math.PI * i) / RATE)),
  ],
  ['a band that speeds up', 'unsteady', () => drums({ bpm: 120, bar: ROCK, seconds: 60, speedUp: 0.03 })],
])('calls %s %s', (_, reason, samples) => {
  expect(tempoOf([samples()])).toBe(reason);
});

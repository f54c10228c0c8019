import { expect, it } from 'vitest';
import { Refusal } from '../index';
import { parseDuration, parseTime, timecodeAt } from './song-time';

const song = { rate: { num: 25, den: 1 }, dropFrame: false, startTimecode: '01:00:00:00' };

it.each([
  ['12.5s', 3_000_000],
  [' .001 S ', 240],
  ['300f', 2_880_000],
  ['1:05.5', 15_720_000],
  ['01:00:02:05', 528_000],
  ['07:00:00:00', 5_184_000_000],
])('reads "%s" as a position', (text, time) => {
  expect(parseTime(text, song)).toBe(time);
});

it('reads a timecode as a duration without the song’s start', () => {
  expect(parseDuration('00:00:02:05', song)).toBe(528_000);
});

it.each(['', '12', '-1s', '1.5f', '1:60', '1e3s', '00:59:59:24', '01:00:00:25'])('refuses "%s"', (text) => {
  expect(() => parseTime(text, song)).toThrow(Refusal);
});

it('labels the frame on screen, from the song’s start and in a pre-roll', () => {
  expect([-1, 9599, 9600].map((time) => timecodeAt(song, time))).toEqual([
    '00:59:59:24',
    '01:00:00:00',
    '01:00:00:01',
  ]);
});

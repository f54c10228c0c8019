import { createSong } from '@sequoia/sdk';
import { expect, test } from 'vitest';
import { checkTimecode } from './check-timecode';
import { Findings } from './findings';

const WELL = { on: true, lock: 'locked', problem: null, wrongRate: null, clashes: [] };
const slow = (name, more) => createSong(name, { rate: { num: 12, den: 1 }, ...more });

function findings(chase, output = {}) {
  const found = new Findings();
  const songs = [createSong('Usual'), slow('Slow'), slow('Spare', { spare: true })];
  checkTimecode({ chase: { ...WELL, ...chase }, sending: false, ...output }, { songs }, found);
  return [found.errors, found.warnings].map((list) => list.map(({ text, where }) => where ?? text));
}

test('chase is checked only while it is on, and silence alone is a warning', () => {
  const bad = { lock: 'no-signal', problem: 'Unplugged', wrongRate: 'At 24', clashes: ['One', 'Two'] };
  expect(findings({})).toEqual([[], []]);
  expect(findings({ lock: 'no-signal' })).toEqual([[], ['No timecode is coming in']]);
  expect(findings(bad)).toEqual([['Unplugged', 'At 24', 'One', 'Two'], []]);
  expect(findings({ ...bad, on: false })).toEqual([[], []]);
});

test('timecode that is to be sent needs an output, and a rate of LTC in each song of the running order', () => {
  const unsent = 'No such output';
  expect(findings({ on: false }, { sending: true, unsent })).toEqual([
    ['No timecode is sent: No such output', 'Slow'],
    [],
  ]);
  expect(findings({}, { unsent })).toEqual([[], []]);
});

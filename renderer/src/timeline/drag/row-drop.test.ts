import { expect, test } from 'vitest';
import { rowDrop } from './row-drop';

const [first, second] = [{ id: 'a1' }, { id: 'a2' }];
const [a, b, c, d] = ['a', 'b', 'c', 'd'].map((id) => ({ id, tracks: id === 'a' ? [first, second] : [] }));
const [open, shut] = [{ id: 'open' }, { id: 'shut' }];
/** Each is 20 pixels high. */
const rows = [
  { key: 'a1', kind: 'track', named: true, binding: a, track: first },
  { key: 'a2', kind: 'track', binding: a, track: second },
  { key: 'open', kind: 'group', group: open, members: [{ binding: b }] },
  { key: 'b', kind: 'track', named: true, binding: b, group: open },
  { key: 'c', kind: 'track', named: true, binding: c, group: open },
  { key: 'shut', kind: 'summary', group: shut, members: [{ binding: d }] },
].map((row, i) => ({ ...row, top: i * 20, height: 20 }));

test.each([
  ['onto a group', 'a1', 50, { binding: ['a'], group: 'open' }],
  ['onto a folded group', 'a1', 110, { binding: ['a'], group: 'shut' }],
  ['between members', 'a1', 82, { binding: ['a'], group: 'open', before: 'c' }],
  ['after the last member', 'a1', 98, { binding: ['a'], group: 'open', before: 'd' }],
  ['out, above its group', 'c', 42, { binding: ['c'], group: null, before: 'b' }],
  ['out, below everything', 'c', 300, { binding: ['c'], group: null, before: null }],
  ['onto itself', 'a1', 30, undefined],
  ['a group past another', 'shut', 45, { group: 'shut', before: 'b' }],
  ['a group to where it is', 'shut', 90, undefined],
  ['a track within its object', 'a2', 2, { track: 'a2', by: -1 }],
  ['a track beyond its object', 'a2', 90, undefined],
])('a heading dragged %s', (_, key, y, args) => {
  const row = rows.find((one) => one.key === key);
  expect(rowDrop(rows, row, [], y)?.args).toEqual(args);
});

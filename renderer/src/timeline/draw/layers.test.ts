import { expect, test } from 'vitest';
import { layersOf } from './layers';

const [old, fresh] = ['old', 'fresh'].map((id) => ({ id, type: 'cuts', sections: {} }));
const row = {
  kind: 'track',
  take: { recording: { from: 100, source: 'first' } },
  binding: { takes: [{ id: 'first', tracks: [old] }] },
};
const shown = (scene) =>
  layersOf({ preview: {}, ...scene }, row, fresh).map(({ track, from, until, strength }) => [
    track.id,
    from,
    until,
    strength < 1 ? 'faint' : 'full',
  ]);

test('a punch-in shows what is recorded, what it will replace, and the rest as it stays', () => {
  expect(shown({ position: 150, punch: { start: 100, end: 200 } })).toEqual([
    ['fresh', -Infinity, 150, 'full'],
    ['old', 150, 200, 'faint'],
    ['old', 200, Infinity, 'full'],
  ]);
});

test('in the pre-roll of an open pass, all from its start may be replaced', () => {
  expect(shown({ position: 40 })).toEqual([
    ['fresh', -Infinity, 100, 'full'],
    ['old', 100, Infinity, 'faint'],
  ]);
});

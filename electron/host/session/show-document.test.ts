import { createSong } from '@sequoia/sdk';
import { Registry } from '@sequoia/sdk/internal';
import { describe, expect, it } from 'vitest';
import { binding, registryOf, section, showOf, take, track } from '../../../sdk/src/evaluate/stage.fixture';
import { ShowDocument } from './show-document';

it('lets no kind of change past its guard, and keeps its history', () => {
  const heard = [];
  const show = { name: 'A', media: [], objects: [], songs: [createSong('Song')] };
  const document = new ShowDocument(show, new Registry(), (patches) => heard.push(patches));
  const rename = (name) => (draft) => void Object.assign(draft, { name });
  for (const name of 'BC') document.remember(name, document.change(rename(name)));
  document.undo();
  heard.length = 0;
  document.guard = () => {
    throw new Error('Locked');
  };
  for (const change of [
    () => document.change(rename('X')),
    () => document.changeUnchecked(rename('X')),
    () => document.replace('Restore', show),
    () => document.undo(),
    () => document.redo(),
  ])
    expect(change).toThrow('Locked');
  expect([document.show.name, document.undoTitle, document.redoTitle, heard]).toEqual(['B', 'B', 'C', []]);

  document.unguarded(() => document.change(rename('As-run')));
  expect(document.show.name).toBe('As-run');
  expect(() => document.undo()).toThrow('Locked');
});

describe('an edit of sections alone', () => {
  const before = showOf([
    binding('lamp', [track('own', [section('a', 0, 10)])], { takes: [take('take', [track('taken')])] }),
  ]);
  const registry = registryOf();
  const refusal = (change) => {
    const document = new ShowDocument(before, registry, () => {});
    try {
      document.change(change);
    } catch (error) {
      expect(document.show).toBe(before);
      return error.message;
    }
  };

  it.each([
    ['has no length', { end: 0 }, 'a section must end after it starts'],
    ['has another id', { id: 'c' }, 'filed under another id'],
    ['is of another type', { type: 'test.other' }, "a test.other can't be on a test.levels track"],
    ['has data that does not fit', { data: { level: 'full' } }, 'sections["b"].data.level'],
  ])('is refused in the words of any other edit, if a section %s', (_, fault, words) => {
    const add = ({ songs }) => {
      songs[0].bindings[0].tracks[0].sections.b = { ...section('b', 0, 10), ...fault };
    };
    expect(refusal(add)).toContain(words);
    expect(refusal(add)).toBe(refusal((draft) => add(Object.assign(draft, { name: 'Renamed' }))));
  });

  it('names the place of a section in a take', () => {
    const add = ({ songs }) => {
      songs[0].bindings[0].takes[0].tracks[0].sections.b = section('b', 5, 5);
    };
    expect(refusal(add)).toContain('songs[0].bindings[0].takes[0].tracks[0].sections["b"]');
  });
});

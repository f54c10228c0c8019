import { createSong } from '@sequoia/sdk';
import { Registry } from '@sequoia/sdk/internal';
import { expect, it } from 'vitest';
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

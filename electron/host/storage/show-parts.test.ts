import { produce } from 'immer';
import { expect, test } from 'vitest';
import { showToParts } from './show-parts';
import { showToText } from './show-text';

const section = (id, start) => ({
  id,
  type: 'a.b',
  version: 1,
  start,
  end: start + 5,
  data: { say: '冬\n"$1"' },
});
const track = (id, sections) => ({ id, type: 'a.c', version: 1, data: { sections: 'mine' }, sections });

const shared = { late: section('late', 9), early: section('early', 1) };
const show = {
  name: '冬季 live',
  media: [],
  objects: [],
  songs: [
    {
      id: 'song',
      bindings: [
        {
          id: 'binding',
          takes: [{ id: 'take', tracks: [track('in a take', shared)] }],
          tracks: [track('own', shared), track('empty', {}), track('other', { one: section('one', 3) })],
        },
      ],
    },
  ],
};

test('the parts are the text of the show, before an edit and after it', () => {
  const edited = produce(show, (draft) => {
    draft.songs[0].bindings[0].tracks[0].sections.late.start = 0;
  });
  for (const one of [show, edited, show])
    expect(String(Buffer.concat(showToParts(one)))).toBe(showToText(one));
});

test('a track that has not changed is not printed again', () => {
  const partOf = (one) => showToParts(one).find((part) => part.includes('"id":"one"'));
  expect(partOf({ ...show, name: 'Renamed' })).toBe(partOf(show));
});

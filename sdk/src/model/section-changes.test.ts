import fc from 'fast-check';
import { enablePatches, produceWithPatches } from 'immer';
import { expect, it } from 'vitest';
import { binding, section, showOf, take, track } from '../evaluate/stage.fixture';
import { sectionIndex } from '../index';
import { allTracks, patchedShow, SectionIndex, sectionChanges } from '../internal';

enablePatches();

const tracksOf = (show) => allTracks(show.songs[0].bindings[0]);
const empty = showOf([binding('lamp', [track('own')], { takes: [take('take', [track('taken')])] })]);
const contents = (index) => {
  const { sections, starts, ends, outer } = index;
  return {
    sections,
    starts: [...starts],
    ends: [...ends],
    outer: [...outer],
    odd: index.firstNotOf({ id: 'test.look', version: 1 }),
  };
};

it('carries an index through edits and their undoing, to what indexing anew gives', () => {
  const edit = fc.record({
    kind: fc.constantFrom('put', 'put', 'move', 'delete'),
    on: fc.nat(1),
    id: fc.nat(9).map((n) => `s${n}`),
    start: fc.nat(12),
    length: fc.integer({ min: 1, max: 6 }),
    extra: fc.constantFrom({}, {}, {}, {}, {}, {}, { dissolve: 2 }, { version: 2 }),
  });
  const property = fc.property(fc.array(fc.array(edit, { maxLength: 4 }), { size: 'medium' }), (steps) => {
    let show = empty;
    const follow = (patches) => {
      for (const one of tracksOf(show)) sectionIndex(one);
      show = patchedShow(show, patches);
      for (const one of tracksOf(show))
        expect(contents(sectionIndex(one))).toEqual(contents(new SectionIndex(Object.values(one.sections))));
    };
    const undo = [];
    for (const edits of steps) {
      const [, patches, inverse] = produceWithPatches(show, (draft) => {
        for (const { kind, on, id, start, length, extra } of edits) {
          const { sections } = tracksOf(draft)[on];
          if (kind === 'put') sections[id] = section(id, start, start + length, extra);
          else if (kind === 'delete') delete sections[id];
          else if (sections[id]) Object.assign(sections[id], { start, end: start + length });
        }
      });
      follow(patches);
      undo.unshift(...inverse);
    }
    follow(undo);
  });
  fc.assert(property, { seed: 911, numRuns: 100 });
});

it.each([
  ['a track’s whole list', ([one]) => (one.sections = { a: section('a', 0, 1) })],
  ['a track’s own field', ([one]) => (one.muted = true)],
  ['data with a key named sections', ([one]) => (one.data.sections = { a: 1 })],
])('does not take a change to %s for one to sections alone', (_, change) => {
  const [after, patches] = produceWithPatches(empty, (draft) => {
    tracksOf(draft)[1].sections.b = section('b', 0, 1);
    change(tracksOf(draft));
  });
  expect(sectionChanges(empty, after, patches)).toBeUndefined();
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EvalType, seconds } from '../index';
import { Composer } from '../internal';
import { binding, registryOf, section, showOf, track } from './stage.fixture';

test('a long jump finds the section that a scan does, however unevenly they lie', () => {
  const span = (least) => fc.oneof(fc.integer({ min: least, max: 3 }), fc.integer({ min: 1, max: 400 }));
  const rows = fc.array(fc.tuple(span(0), span(1)), { maxLength: 60, size: 'max' });
  const places = fc.array(fc.double({ min: 0, max: 1.1, noNaN: true }), { minLength: 20, maxLength: 20 });
  fc.assert(
    fc.property(rows, places, (row, shares) => {
      let end = 0;
      const sections = row.map(([gap, length], i) => {
        const start = end + gap;
        end = start + length;
        return section(`s${i}`, seconds(start), seconds(end), { level: i + 1 });
      });
      const composer = new Composer(registryOf());
      composer.load(showOf([binding('lamp', [track('levels', sections)])]), 'song');
      for (const [n, share] of shares.entries()) {
        const edge = sections[Math.floor(share * sections.length)]?.[n % 4 ? 'start' : 'end'];
        const time = n % 2 === 0 && edge !== undefined ? edge : seconds(Math.round((n / 19) * end));
        composer.evaluate(composer.time, time, EvalType.Jump);
        const expected = sections.find((one) => one.start <= time && time < one.end);
        expect(composer.object('lamp').state.level).toBe(expected?.data.level ?? 0);
      }
    }),
    { seed: 9, numRuns: 200 },
  );
});

import { definePlugin, pointAt, seconds, toSeconds } from '@sequoia/sdk';
import fc from 'fast-check';
import { MathUtils, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { rig, span } from '../rig.fixture';

const HEAD = 'pan pan-fine tilt tilt-fine';

/** Degrees, as a fixture with these ranges would read them. */
function anglesOf([a, b, c, d], panRange = 540, tiltRange = 270) {
  return [((a * 256 + b) / 65535 - 0.5) * panRange, ((c * 256 + d) / 65535 - 0.5) * tiltRange];
}

const near = (values) => values.map((value) => expect.closeTo(value, 1));

/** A light's rotation is [up from level, left from upstage, 0]. */
test.each([
  ['straight down', [-90, 0, 0], {}, [0, 0]],
  ['down to the audience', [-60, 180, 0], {}, [0, 30]],
  ['down and upstage, by tilt alone', [-60, 0, 0], {}, [0, -30]],
  ["towards the audience's left", [-45, 120, 0], {}, [60, 45]],
  ['inverted', [-45, 120, 0], { invertPan: true, invertTilt: true }, [-60, -45]],
  ['with its base turned', [-45, 120, 0], { facing: -60 }, [0, 45]],
  ['standing', [45, 120, 0], { mounting: 'standing' }, [-60, 45]],
  ['sideways', [-20, 180, 0], { mounting: 'sideways' }, [0, 20]],
  ['beyond its tilt', [60, 180, 0], {}, [0, 135]],
])('a head that points %s', (_, rotation, row, angles) => {
  const { levels } = rig({ light: { rotation }, patch: [{ layout: HEAD, ...row }] });
  expect(anglesOf(levels(4))).toEqual(near(angles));
});

test('8 bits, other ranges, and heads with one axis', () => {
  const light = { rotation: [-45, 30, 0] };
  const levels = (row) => rig({ light, patch: [row] }).levels(2);
  expect(levels({ layout: 'pan tilt', panRange: 180, tiltRange: 180 })).toEqual([85, 64]);
  expect(levels({ layout: 'pan', panRange: 360 })).toEqual([234, 0]);
  expect(levels({ layout: 'tilt', tiltRange: 180 })).toEqual([70, 0]);
});

/** A light that follows someone who walks round it, 4 m out, from the front and clockwise from above. */
function following(degreesAt, song = {}) {
  const made = rig({ patch: [{ layout: HEAD }], song });
  const asked = { times: 0 };
  const walker = made.rehearsal.load(
    'walker',
    definePlugin((builder) => {
      const type = builder.registerBinding('walker', { restState: () => ({}) });
      builder.registerQuery(type, pointAt, (_object, _world, _part, time) => {
        asked.times++;
        const angle = MathUtils.degToRad(degreesAt(toSeconds(time)));
        return [-4 * Math.sin(angle), 0, 4 * Math.cos(angle)];
      });
      return type;
    }),
  );
  made.change(made.lamp, { target: made.rehearsal.addObject(walker).id });
  const at = (time) => {
    made.rehearsal.seek(seconds(time));
    return anglesOf(made.levels(4));
  };
  return { ...made, at, asked };
}

test('pan follows a performer on past ±180°, and turns back only at the end of its range', () => {
  for (const way of [1, -1]) {
    const { at } = following((time) => way * time * 30);
    for (let time = 0; time < 9; time += 0.1) expect(at(time)).toEqual(near([way * time * 30, 45]));
    expect(at(10)).toEqual(near([way * 120, -45]));
  }
});

test('a head unwinds in the dark, but not in a blink', () => {
  const { at, cue } = following((time) => Math.min(time, 8) * 30);
  expect(at(20)).toEqual(near([240, 45]));
  cue(span(10, 11), { intensity: 0 });
  expect(at(20)).toEqual(near([240, 45]));
  cue(span(14, 18), { intensity: 0 });
  expect([at(13.9), at(14), at(20)]).toEqual([near([240, 45]), near([60, -45]), near([60, -45])]);
});

test('pan and tilt give the beam of the light, and are the same by any route', () => {
  const walk = (time) => 400 * Math.sin(time / 3) + 40 * Math.sin(time * 2);
  const swept = () => {
    const made = following(walk);
    made.cue(span(10, 25, { easeIn: seconds(2) }), { sweep: 50 });
    return made;
  };
  fc.assert(
    fc.property(
      fc.array(fc.double({ min: 0, max: 30, noNaN: true }), { minLength: 4, maxLength: 4 }),
      (route) => {
        const { at, lamp } = swept();
        for (const time of route) {
          const [pan, tilt] = at(time);
          expect(swept().at(time)).toEqual([pan, tilt]);
          const beam = new Vector3(0, -1, 0)
            .applyAxisAngle(new Vector3(-1, 0, 0), MathUtils.degToRad(tilt))
            .applyAxisAngle(new Vector3(0, -1, 0), MathUtils.degToRad(pan));
          expect(MathUtils.radToDeg(beam.angleTo(new Vector3(...lamp.state.direction)))).toBeLessThan(0.26);
        }
      },
    ),
    { seed: 7, numRuns: 8 },
  );
});

test('a seek in a long song takes bounded work, which an edit of something else does not repeat', () => {
  const { at, asked, raw } = following((time) => time / 40, { length: seconds(3 * 3600) });
  expect(at(10_000)).toEqual(near([250, 45]));
  expect(asked.times).toBeLessThan(1250);
  asked.times = 0;
  raw(span(0, 1), '9@1');
  at(9000);
  expect(asked.times).toBeLessThan(10);
});

test('a head that runs out of time after a seek points right meanwhile, and catches up', () => {
  const { rehearsal, levels } = following((time) => time * 30);
  rehearsal.seek(seconds(8));
  const hurried = Array.from({ length: 9 }, () => anglesOf(levels(4, 1, 0)));
  expect(hurried).toEqual([...Array(8).fill(near([60, -45])), near([240, 45])]);
});

test('a quick sweep round the axis is followed round, and not cut across', () => {
  const { cue, rehearsal, levels } = rig({
    patch: [{ layout: HEAD, panRange: 720 }],
    song: { tempo: [{ at: 0, bpm: 190, beatsPerBar: 4 }] },
  });
  cue(span(0, 10), { sweep: 15 });
  const pans = Array.from({ length: 70 }, (_, frame) => {
    rehearsal.seek(seconds(frame / 30));
    return anglesOf(levels(4), 720)[0];
  });
  expect(Math.max(...pans.slice(1).map((pan, i) => Math.abs(pan - pans[i])))).toBeLessThan(6);
  expect(Math.abs(pans.at(-1))).toBeGreaterThan(320);
});

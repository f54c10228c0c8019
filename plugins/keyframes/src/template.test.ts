import { seconds } from '@sequoia/sdk';
import { describe, expect, it } from 'vitest';
import { componentsAt } from './curve';
import { propertiesOf } from './properties';
import { curve, rehearse } from './show.fixture';

const BEZIER = { interpolation: 'bezier' };
const close = (numbers) => numbers.map((one) => expect.closeTo(one, 6));

/** A value at some times, under one curve in a section from 0 to 100 s. */
function played(property, kind, keys, times, after?) {
  const { add, at } = rehearse();
  add(0, 100, [curve(property, kind, keys, after)]);
  return times.map((time) => at(time)[property]);
}

/** Degrees about Y, from 0 to 360, of a rotation that is about Y alone. */
function pan([x, y, z, w]) {
  expect([x, z, Math.hypot(y, w)]).toEqual(close([0, 0, 1]));
  return ((Math.atan2(y, w) * 360) / Math.PI + 720 + 1e-9) % 360;
}

const pans = (keys, times, after?) =>
  played(
    'rotation',
    'rotation',
    keys.map(([at, y, more]) => [at, [0, y, 0], more]),
    times,
    after,
  ).map(pan);

describe('a curve', () => {
  it('steps, goes straight, and holds outside its keys', () => {
    const keys = [
      [1, 10, { interpolation: 'step' }],
      [2, 20],
      [4, 60],
    ];
    expect(played('free', 'number', keys, [0, 1.99, 2, 2.5, 4, 9])).toEqual([10, 10, 20, 30, 60, 60]);
  });

  it('eases at its ends when automatic: 3t² − 2t³', () => {
    expect(
      played(
        'free',
        'number',
        [
          [0, 0, BEZIER],
          [4, 64],
        ],
        [1, 2, 3],
      ),
    ).toEqual(close([10, 32, 54]));
  });

  it('passes through a middle key at the slope between its neighbours', () => {
    // Slope 15 at 1 s. Hermite at the middle of a leg is the mean, plus (m₀ − m₁)/8.
    const keys = [
      [0, 0, BEZIER],
      [1, 10, BEZIER],
      [2, 30],
    ];
    expect(played('free', 'number', keys, [0.5, 1.5])).toEqual(close([5 - 15 / 8, 20 + 15 / 8]));
  });

  it('never overshoots when automatic', () => {
    const keys = [
      [0, 0, BEZIER],
      [1, 99, BEZIER],
      [2, 100, BEZIER],
      [3, 0],
    ];
    const times = Array.from({ length: 30 }, (_, i) => i / 10);
    expect(Math.max(...played('free', 'number', keys, times))).toBe(100);
  });

  it('follows handles that were set by hand, in time as well as in value', () => {
    // Points (0, 0) (2, 8) (3, 16) (4, 16). At parameter ½, (P₀ + 3P₁ + 3P₂ + P₃)/8 is (19/8, 11).
    const keys = [
      [0, 0, { ...BEZIER, out: { slopes: [4], reach: 0.5 } }],
      [4, 16, { in: { slopes: [0], reach: 0.25 } }],
    ];
    expect(played('free', 'number', keys, [19 / 8])).toEqual(close([11]));
  });

  it.each([
    ['loop', [15, 10, 15]],
    ['bounce', [25, 10, 25]],
    ['continue', [35, 50, 75]],
  ])('can %s after its last key', (after, expected) => {
    expect(
      played(
        'free',
        'number',
        [
          [1, 10],
          [3, 30],
        ],
        [0, 3.5, 5, 7.5],
        after,
      ),
    ).toEqual([10, ...expected]);
  });

  it('takes vectors and colours by component, keeps to bounds, and keeps integers whole', () => {
    expect(
      played(
        'position',
        'vector',
        [
          [0, [0, 4, -8]],
          [4, [4, 0, 8]],
        ],
        [1],
      ),
    ).toEqual([[1, 3, -4]]);
    expect(
      played(
        'tint',
        'color',
        [
          [0, '#ff0010'],
          [2, '#0180F0'],
        ],
        [1],
      ),
    ).toEqual(['#804080']);
    expect(
      played(
        'level',
        'number',
        [
          [0, 0],
          [1, 60],
        ],
        [1.5, 3],
        'continue',
      ),
    ).toEqual([90, 100]);
    expect(
      played(
        'count',
        'number',
        [
          [0, 0],
          [4, 3],
        ],
        [1, 3],
      ),
    ).toEqual([1, 2]);
  });

  it('reads a few of 8,192 keys, and not all', () => {
    const long = curve(
      'free',
      'number',
      Array.from({ length: 8192 }, (_, i) => [i, 2 * i, BEZIER]),
    );
    const read = new Set();
    const keys = new Proxy(long.keys, { get: (target, key) => read.add(key) && target[key] });
    expect(componentsAt({ ...long, keys }, seconds(5000.5))).toEqual(close([10_001]));
    expect(read.size).toBeLessThan(25);
  });
});

describe('a rotation', () => {
  it('goes the short way round, at an even speed', () => {
    expect(
      pans(
        [
          [0, 350],
          [4, 30],
        ],
        [0.5, 1, 3],
      ),
    ).toEqual(close([355, 0, 20]));
    expect(
      pans(
        [
          [0, 0],
          [3, 270],
        ],
        [1],
      ),
    ).toEqual(close([330]));
    expect(
      pans(
        [
          [0, 0],
          [1, 360],
        ],
        [0.5],
      ),
    ).toEqual(close([0]));
  });

  it('also when eased', () => {
    expect(
      pans(
        [
          [0, 340, BEZIER],
          [4, 44],
        ],
        [1, 2],
      ),
    ).toEqual(close([350, 12]));
  });

  it('takes exactly half a turn in the direction that it is written', () => {
    expect(
      pans(
        [
          [0, 0],
          [2, 180],
          [4, 360],
          [6, 540],
          [8, 360],
        ],
        [1, 3, 5, 7],
      ),
    ).toEqual(close([90, 270, 90, 90]));
  });

  it('turns about one axis, and not angle by angle', () => {
    // (90°, 90°, 0) is [½, ½, −½, ½]: 120° about (1, 1, −1). Half of it is 60° about the same.
    const [half] = played(
      'rotation',
      'rotation',
      [
        [0, [0, 0, 0]],
        [2, [90, 90, 0]],
      ],
      [1],
    );
    const part = 0.5 / Math.sqrt(3);
    expect(half).toEqual(close([part, part, -part, Math.sqrt(3) / 2]));
  });

  it('spins for ever from two keys that carry on, evenly even if they are automatic', () => {
    expect(
      pans(
        [
          [0, 10, BEZIER],
          [1, 100],
        ],
        [0.25, 3.5, 41],
        'continue',
      ),
    ).toEqual(close([32.5, 325, 100]));
  });
});

describe('sections', () => {
  const flat = (property, kind, value) => [curve(property, kind, [[0, value]])];

  it('leave the rest of their weight to what lies below, which returns when they end', () => {
    const { add, at } = rehearse({ rotation: [0, 20, 0] });
    const curves = [
      flat('level', 'number', 50),
      flat('tint', 'color', '#c80000'),
      flat('rotation', 'rotation', [0, 300, 0]),
    ];
    add(0, 8, curves.flat(), { easeIn: seconds(4) });
    expect(at(1)).toMatchObject({ level: 0.25 * 50 + 0.75 * 10, tint: '#32004b' });
    expect(pan(at(1).rotation)).toBeCloseTo(0);
    expect(at(8)).toMatchObject({ level: 10, tint: '#000064' });
  });

  it('crossfade, also with weights that sum to less than 1, and with a value that only one has', () => {
    const { add, at } = rehearse();
    add(0, 6, [...flat('level', 'number', 80), ...flat('free', 'number', 8)]);
    add(2, 20, flat('level', 'number', 40), { easeIn: seconds(8) });
    // At 4 s the first is half faded, and the second a quarter eased in.
    expect(at(4).level).toBeCloseTo(0.5 * 80 + 0.25 * 40 + 0.25 * 10);
    expect(at(4).free).toBeCloseTo(4);
  });

  it('keep their keys in place when trimmed', () => {
    const { add, at } = rehearse();
    add(
      12,
      20,
      [
        curve('free', 'number', [
          [0, 0],
          [10, 100],
        ]),
      ],
      { offset: seconds(2) },
    );
    expect([at(11).free, at(13).free]).toEqual([0, 30]);
  });

  it('reach into nested values, and leave their neighbours alone', () => {
    const { add, at } = rehearse();
    add(0, 1, flat('lens.focalLength', 'number', 85));
    expect([at(0).lens, at(1).lens.focalLength]).toEqual([{ focalLength: 85, make: 'any' }, 35]);
  });

  it('name the values that are gone or of another kind, and play the rest', () => {
    const { add, at, keyframes, object, rehearsal } = rehearse();
    const misfits = [
      ...flat('heat', 'number', 1),
      ...flat('position', 'vector', [1, 2]),
      ...flat('tint', 'number', 1),
    ];
    const section = add(0, 1, [...misfits, ...flat('free', 'number', 7)]);
    expect(at(0)).toMatchObject({ free: 7, position: [0, 0, 0], tint: '#000064' });
    expect(keyframes.section.problem(section, object, rehearsal.world)).toBe(
      'Thing has no value that fits the keys of heat, position, tint',
    );
  });

  it('refuse keys that are out of order or of the wrong kind', () => {
    const { add } = rehearse();
    expect(() =>
      add(0, 1, [
        curve('free', 'number', [
          [1, 0],
          [1, 1],
        ]),
      ]),
    ).toThrow('in time order');
    expect(() =>
      add(0, 1, [
        curve('free', 'number', [
          [0, 0],
          [1, '#ffffff'],
        ]),
      ]),
    ).toThrow("fit the curve's kind");
  });
});

it("finds a stranger's values, with the titles and units of its models", () => {
  const found = [...propertiesOf(rehearse().object).values()];
  expect(found.map(({ id, kind, title, unit }) => `${id} ${kind} ${title} ${unit}`.trim())).toEqual([
    'position vector Position m',
    'rotation rotation Rotation °',
    'scale vector Scale',
    'level number Fader %',
    'free number Free',
    'tint color Tint',
    'rgba vector Rgba',
    'aim rotation Aim °',
    'count number Count',
    'lens.focalLength number Lens focal length',
  ]);
});

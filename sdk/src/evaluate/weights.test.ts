import { describe, expect, it } from 'vitest';
import { template } from '../index';
import { binding, registryOf, section, showOf, stage, track } from './stage.fixture';

/** The weights, by section id, that a template is given at a time. */
function weights(sections, time, maxEvalCount) {
  let seen = {};
  const createTemplate = template((_, active) => {
    seen = Object.fromEntries(active.map(({ id, weight }) => [id, Number(weight.toFixed(9))]));
  });
  const show = showOf([binding('lamp', [track('t', sections)])]);
  stage(show, registryOf({ levels: { createTemplate, maxEvalCount } })).go(time, 'Jump');
  return seen;
}

describe('a section alone', () => {
  it('includes its start and not its end', () => {
    const a = [section('a', 100, 200)];
    expect([99, 100, 199, 200].map((time) => weights(a, time))).toEqual([{}, { a: 1 }, { a: 1 }, {}]);
  });

  it('ramps linearly through its eases', () => {
    const a = [section('a', 100, 200, { easeIn: 20, easeOut: 40 })];
    expect([100, 105, 120, 160, 190].map((time) => weights(a, time).a)).toEqual([0, 0.25, 1, 1, 0.25]);
  });

  it('fades in from what lies below if it has nothing to dissolve from', () => {
    expect(weights([section('a', 100, 200, { dissolve: 40 })], 110)).toEqual({ a: 0.25 });
  });
});

describe('overlapping sections', () => {
  it('crossfade over a partial overlap', () => {
    expect(weights([section('a', 0, 100), section('b', 60, 200)], 70)).toEqual({ a: 0.75, b: 0.25 });
  });

  it('do not jump where a crossfade meets a longer ease', () => {
    const pair = [section('a', 0, 100, { easeOut: 80 }), section('b', 60, 200, { easeIn: 80 })];
    expect([59, 60].map((time) => weights(pair, time).a)).toEqual([0.5125, 0.5]);
    expect([99, 100].map((time) => weights(pair, time).b)).toEqual([0.4875, 0.5]);
  });

  it('leave the outer one the remainder of the inner one’s ease', () => {
    const nested = [section('outer', 0, 100), section('inner', 20, 60, { easeIn: 10 })];
    expect(weights(nested, 22)).toEqual({ outer: 0.8, inner: 0.2 });
    expect(weights(nested, 40)).toEqual({ outer: 0, inner: 1 });
  });

  it('leave the outer one nothing while two inside it crossfade', () => {
    const three = [section('outer', 0, 100), section('a', 10, 50), section('b', 30, 90)];
    expect(weights(three, 35, 3)).toEqual({ outer: 0, a: 0.75, b: 0.25 });
  });

  it('are normalised if their weights sum above 1', () => {
    const twins = [section('a', 0, 100), section('b', 0, 100, { easeIn: 40 })];
    expect(weights(twins, 10)).toEqual({ a: 0.8, b: 0.2 });
    expect(weights(twins, 50)).toEqual({ a: 0.5, b: 0.5 });
  });

  it('are limited to two, of which the latest starts win and then the greater ids', () => {
    const four = [section('z', 0, 100), section('c', 10, 100), section('a', 10, 100), section('b', 10, 100)];
    expect(Object.keys(weights(four, 50))).toEqual(['b', 'c']);
    expect(Object.keys(weights(four, 50, 1))).toEqual(['c']);
  });
});

describe('a dissolve', () => {
  it('keeps the outgoing section alive past its end, with the complementary weight', () => {
    const cut = [section('a', 0, 100), section('b', 100, 200, { dissolve: 40 })];
    expect([99, 100, 110, 140].map((time) => weights(cut, time))).toEqual([
      { a: 1 },
      { a: 1, b: 0 },
      { a: 0.75, b: 0.25 },
      { b: 1 },
    ]);
  });

  it('that is added ahead of the playhead moves the outgoing section’s ease at once', () => {
    const cut = [section('a', 0, 100, { easeOut: 20 }), section('b', 100, 200)];
    const { go, edit, level } = stage(showOf([binding('lamp', [track('t', cut)])]));
    go(90);
    expect(level()).toBe(0.5);
    edit((song) => Object.assign(song.bindings[0].tracks[0].sections.b, { dissolve: 5 }));
    go(90);
    expect(level()).toBe(0.75);
  });

  it('lasts no longer than the incoming section', () => {
    const cut = [section('a', 0, 100), section('b', 100, 120, { dissolve: 400 })];
    expect([115, 120].map((time) => weights(cut, time))).toEqual([{ a: 0.25, b: 0.75 }, {}]);
  });
});

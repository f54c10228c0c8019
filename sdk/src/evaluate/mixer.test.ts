import { Euler, Quaternion } from 'three';
import { describe, expect, it } from 'vitest';
import { mixer } from '../index';
import { binding, section, showOf, stage, track } from './stage.fixture';

/** What a mixer makes of the value below and of `[weight, value]` pairs. */
function mix(below, pairs, createTemplate = mixer(['value'])) {
  const state = { value: below };
  const template = createTemplate();
  template.initTemplate({ state });
  template.setTemplateSource(
    pairs.map(([weight, value]) => ({ weight, data: { value } })),
    'Play',
  );
  template.evaluate(0, 0, 'Play');
  return state.value;
}

describe('a mixer', () => {
  it('gives what lies below the weight that the sections leave', () => {
    expect(
      mix(8, [
        [0.25, 100],
        [0.5, 10],
      ]),
    ).toBe(32);
  });

  it('writes nothing when the track is empty', () => {
    const below = [1, 2];
    expect(mix(below, [])).toBe(below);
  });

  it('blends a vector by component, into a new array', () => {
    expect(mix(Object.freeze([0, 4, -8]), [[0.25, [4, 4, 8]]])).toEqual([1, 4, -4]);
  });

  it('blends a colour by channel, and keeps its leading zeros', () => {
    expect(
      mix('#000000', [
        [0.5, '#FF0000'],
        [0.25, '#0000ff'],
      ]),
    ).toBe('#800040');
    expect(mix('#000010', [[0.5, '#000200']])).toBe('#000108');
  });

  it('blends each track over those before it, and the first over the rest value', () => {
    const half = (id, level) => track(id, [section(`${id}s`, 0, 100, { level, easeIn: 20 })]);
    const { go, level } = stage(showOf([binding('lamp', [half('a', 100), half('b', 0)])], { idle: 20 }));
    go(10);
    expect(level()).toBe(30);
    go(100);
    expect(level()).toBe(20);
  });

  it('averages sections whose weights sum above 1, with nothing from below', () => {
    const twins = [section('a', 0, 100, { level: 10 }), section('b', 0, 100, { level: 30 })];
    const { go, level } = stage(showOf([binding('lamp', [track('t', twins)])], { idle: 1000 }));
    go(10);
    expect(level()).toBe(20);
  });
});

describe('a mixer of rotations', () => {
  const turn = (below, pairs) => mix(below, pairs, mixer([], { rotations: ['value'] }));
  const yaw = (degrees) => [0, Math.sin((degrees * Math.PI) / 360), 0, Math.cos((degrees * Math.PI) / 360)];
  const closeTo = (values) => values.map((value) => expect.closeTo(value, 9));

  it('turns at a steady rate', () => {
    expect(turn(yaw(0), [[0.25, yaw(120)]])).toEqual(closeTo(yaw(30)));
  });

  it('goes the short way round', () => {
    expect(turn(yaw(0), [[0.5, yaw(300)]])).toEqual(closeTo(yaw(-30)));
  });

  it('weighs two sections and what lies below', () => {
    expect(
      turn(yaw(20), [
        [0.25, yaw(40)],
        [0.5, yaw(100)],
      ]),
    ).toEqual(closeTo(yaw(65)));
    expect(
      turn(yaw(20), [
        [0, yaw(40)],
        [1, yaw(100)],
      ]),
    ).toEqual(closeTo(yaw(100)));
  });

  it('holds still between equal rotations', () => {
    expect(turn(yaw(50), [[0.3, yaw(50)]])).toEqual(closeTo(yaw(50)));
  });

  it('agrees with three.js about different axes', () => {
    const [a, b] = [new Euler(0.3, 1, -0.4), new Euler(2, -0.5, 1)].map((e) =>
      new Quaternion().setFromEuler(e),
    );
    expect(turn(a.toArray(), [[0.3, b.toArray()]])).toEqual(closeTo(a.clone().slerp(b, 0.3).toArray()));
  });
});

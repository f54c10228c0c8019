import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { flownDesign } from '../cameras';
import { steer } from '../designer/steering';
import { cameraPose } from '../moves';
import { PathThinner } from './path-thinner';

const START = { at: 0, azimuth: 0, elevation: 5, distance: 6, rise: 0, side: 0, depth: 0, lens: 35 };
const AXES = ['forward', 'right', 'up', 'pan', 'tilt', 'zoom'];

/** Twenty seconds at 60 Hz of an operator who changes their mind about once a second, and sometimes rests. */
function flight(seed) {
  let state = seed * 7919;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const samples = [START];
  const speeds = Object.fromEntries(AXES.map((axis) => [axis, 0]));
  let wanted = {};
  for (let frame = 1; frame <= 1200; frame++) {
    if (random() < 1 / 60)
      wanted = random() < 0.2 ? {} : { [AXES[Math.floor(random() * 6)]]: random() * 2 - 1 };
    for (const axis of AXES) speeds[axis] += ((wanted[axis] ?? 0) / 60 - speeds[axis]) * 0.17;
    samples.push({ ...steer(samples.at(-1), speeds, 1.2), at: frame / 60 });
  }
  return samples;
}

function thinned(samples) {
  const thinner = new PathThinner([START]);
  for (let i = 1; i < samples.length; i += 6) thinner.add(samples.slice(i, i + 6));
  return thinner.keys;
}

function seen(keys, time) {
  const { position, lookAt, lens } = cameraPose(flownDesign({ keys }), {}, [0, 1.2, 0], time);
  const place = new Vector3(...position);
  return { place, direction: new Vector3(...lookAt).sub(place), lens };
}

test.each([1, 2, 3, 4, 5, 6, 7, 8])('flight %i plays back within 5 cm, 0.5° and 2% of the lens', (seed) => {
  const samples = flight(seed);
  const keys = thinned(samples);
  const errors = samples.map((sample) => {
    const [flown, played] = [seen([{ ...sample, at: 0 }], 0), seen(keys, sample.at)];
    return [
      flown.place.distanceTo(played.place),
      (flown.direction.angleTo(played.direction) * 180) / Math.PI,
      Math.abs(played.lens / flown.lens - 1),
    ];
  });
  const worst = (i) => Math.max(...errors.map((error) => error[i]));
  // The margins are for samples being rounded to a millisecond and a millimetre.
  expect(worst(0)).toBeLessThan(0.05 + 0.005);
  expect(worst(1)).toBeLessThan(0.5 + 0.02);
  expect(worst(2)).toBeLessThan(0.02 + 0.001);
  expect(keys.length).toBeLessThan(samples.length / 25);
});

test('a steady orbit is two keys, however long', () => {
  const orbit = Array.from({ length: 1201 }, (_, i) => ({ ...START, at: i / 60, azimuth: i / 2 }));
  expect(thinned(orbit).map(({ azimuth }) => azimuth)).toEqual([0, 600]);
});

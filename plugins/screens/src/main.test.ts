import stagePlugin from '@sequoia/plugin-stage';
import { seconds } from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import { expect, test } from 'vitest';
import { comingPictures } from './coming';
import screensPlugin from './main';
import { Motion } from './motion';
import { timeWithin } from './source';

function setUp() {
  const rehearsal = new Rehearsal();
  rehearsal.load('stage', stagePlugin);
  const { wall, pictures } = rehearsal.load('screens', screensPlugin);
  const object = rehearsal.addObject(wall);
  const placement = { start: seconds(3.1), end: seconds(9), offset: seconds(1), easeIn: seconds(2) };
  rehearsal.addSection(object, pictures, placement, { media: 'clip', speed: 2, opacity: 0.8 });
  return { rehearsal, object };
}

test("a picture's time counts its offset and speed, and its opacity its weight", () => {
  const { rehearsal, object } = setUp();
  rehearsal.seek(seconds(3.6));
  expect(object.state.layers).toMatchObject([[{ seconds: 3, opacity: 0.2 }]]);
});

test('a video is wanted at its very first instant, from three seconds before until it is on', () => {
  const { rehearsal, object } = setUp();
  const comingAt = (time: number, direction = 1) => {
    rehearsal.seek(seconds(time));
    return comingPictures(object, seconds(time), direction).map((one) => one.seconds);
  };
  expect([0, 0.1, 1.77, 3.09, 3.1].map((time) => comingAt(time))).toEqual([[], [2], [2], [2], []]);
  expect(comingAt(10, -1)).toEqual([expect.closeTo(13.8, 4)]);
});

test('beyond its ends a file loops, or holds', () => {
  expect([-1, 9].map((time) => timeWithin(time, 4, true))).toEqual([3, 1]);
  expect([-1, 9].map((time) => timeWithin(time, 4, false))).toEqual([0, 4]);
});

test("a video runs at its speed times the transport's from its first step, and stands after a seek", () => {
  const { rehearsal, object } = setUp();
  const motion = new Motion();
  const rates = () => {
    const shown = object.state.layers.flat();
    motion.measure(rehearsal.world, shown);
    return shown.map((picture) => motion.rateOf(picture));
  };
  rehearsal.seek(seconds(3));
  rates();
  for (const _ of ['cut', 'inside']) {
    rehearsal.play(seconds(0.5), 1.5);
    expect(rates()).toEqual([expect.closeTo(3)]);
  }
  rehearsal.seek(seconds(6));
  expect(rates()).toEqual([0]);
});

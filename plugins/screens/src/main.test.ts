import stagePlugin from '@sequoia/plugin-stage';
import { seconds } from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import { expect, test } from 'vitest';
import { comingPictures } from './coming';
import screensPlugin from './main';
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
  const comingAt = (time: number) => {
    rehearsal.seek(seconds(time));
    return comingPictures(object, seconds(time)).map((one) => one.seconds);
  };
  expect([0, 0.1, 1.77, 3.09, 3.1].map(comingAt)).toEqual([[], [2], [2], [2], []]);
});

test('beyond its ends a file loops, or holds', () => {
  expect([-1, 9].map((time) => timeWithin(time, 4, true))).toEqual([3, 1]);
  expect([-1, 9].map((time) => timeWithin(time, 4, false))).toEqual([0, 4]);
});

import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { legLength } from '../../animation/sample-clip';
import { FIGURE_BODY } from '../../figure/figure-body';
import { scaledTo } from '../../humanoid/body';
import { BONE } from '../../humanoid/bones';
import { gauge, loopedWalks } from '../gauge.fixture';
import { FEATURES } from '../library/features';
import { LEG } from '../library/frame';
import { defaultLibrary } from '../library/library-of';
import { routeOf } from '../route/route';
import { pointsOf } from '../walks.fixture';
import { SolvedWalk } from './solved-walk';

const routeFor = (seconds, ...spots) =>
  routeOf({ from: { x: 0, z: 0, yaw: 0 }, points: pointsOf(...spots), seconds, facing: 0 });
const CURVE = routeFor(9, [1.5, 1.5], [3, 0], [4.5, -1.5], [6, 0]);

/** Long shins, high heels and no toes. */
const ODD = {
  ...FIGURE_BODY,
  rest: FIGURE_BODY.rest.map((at, bone) => {
    const raised = [BONE.leftLowerLeg, BONE.rightLowerLeg, BONE.leftFoot, BONE.rightFoot].includes(bone);
    return raised ? new Vector3(at.x * 1.3, at.y + 0.05, at.z) : at;
  }),
  has: FIGURE_BODY.has.map((has, bone) => has && bone !== BONE.leftToes && bone !== BONE.rightToes),
};

function measured(route, body, options?) {
  const size = legLength(body) / LEG;
  const walk = new SolvedWalk(route, defaultLibrary(), size, options);
  return gauge((time, into) => walk.frameAt(time, into), route, body, size);
}

test.each([
  ['the figure', FIGURE_BODY],
  ['a child', scaledTo(FIGURE_BODY, 1.1)],
  ['a giant of another build', scaledTo(ODD, 2.6)],
])('on a curve, the feet of %s slide less than in any looped walk, and stay on the floor', (_, body) => {
  const size = legLength(body) / LEG;
  const looped = Math.min(...loopedWalks(CURVE, size).map((gait) => gauge(gait, CURVE, body, size).slide));
  const { slide, contact, sunk } = measured(CURVE, body);
  expect(slide).toBeLessThan(looped / 2);
  expect(slide).toBeLessThan(measured(CURVE, body, { lockFeet: false }).slide / 2);
  expect(contact).toBeGreaterThan(1.1);
  expect(sunk).toBeLessThan(0.005);
});

test('a crawl that is slower than any clip is made in steps, and not by gliding', () => {
  expect(measured(routeFor(20, [0, 1]), FIGURE_BODY).slide).toBeLessThan(0.1);
});

test('the clips are chosen by the path: turns for a turn, and a jog for a hurry', () => {
  const library = defaultLibrary();
  const names = library.builtIn.flatMap(({ name, frames }) =>
    Array(frames.length / (library.frames.length / library.next.length)).fill(name),
  );
  const midway = (route) => {
    const walk = new SolvedWalk(route, library, 1);
    walk.solve(Infinity);
    return names[walk.sources[walk.sources.length >> 1]];
  };
  expect(midway(routeFor(8, [0, 18]))).toBe('2.7 m/s, turning 0');
  const circle = (side) =>
    [1, 2, 3, 4, 5, 6, 7].map((n) => [side * 1.3 * (1 - Math.cos(n * 0.8)), 1.3 * Math.sin(n * 0.8)]);
  expect(midway(routeFor(8, ...circle(1)))).toBe('1.1 m/s, turning 0.9');
  expect(midway(routeFor(8, ...circle(-1)))).toBe('1.1 m/s, turning 0.9, mirrored');
});

test('a search finds what trying every frame does', () => {
  const library = defaultLibrary();
  for (let frame = 7; frame < library.next.length; frame += 311) {
    const query = library.features
      .slice(frame * FEATURES, (frame + 1) * FEATURES)
      .map((value, n) => value + 0.3 * Math.sin(frame * n));
    const costs = Array.from(library.next, (_, one) => library.cost(one, query));
    expect(library.search(query, Infinity)).toBe(costs.indexOf(Math.min(...costs)));
  }
});

import { beatAt, seconds, type Vec3 } from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import { expect, test } from 'vitest';
import plugin from '../main';
import { createSolo, type Routine } from '../show.fixture';
import { dancePose } from './dance';
import { MOVES, type MoveName } from './moves';
import type { Pose } from './pose';
import { solveArm, solveLeg, solveTorso } from './skeleton';
import { add, length } from './vector';

const STEP = 1 / 240;

/** Each pose of a routine, with the one a step before it. */
function film(routine: Routine, until: number): [Pose, Pose][] {
  const { world, object, seek } = createSolo(routine);
  const poseAt = (time: number): Pose => {
    const beat = beatAt(world.song.tempo, seek(time));
    return dancePose(object.data, object.state, beat);
  };
  return Array.from({ length: until / STEP - 1 }, (_, i) => [poseAt(i * STEP), poseAt((i + 1) * STEP)]);
}

function joints(pose: Pose): Vec3[] {
  const torso = solveTorso(pose);
  const limbs = ([1, -1] as const).flatMap((side) => [
    ...solveArm(pose, torso, side),
    ...solveLeg(pose, torso, side),
  ]);
  return [torso.head, ...limbs].map(({ at }) => at);
}

function greatestLeap(frames: [Pose, Pose][]): number {
  return Math.max(
    ...frames.map(([a, b]) => {
      const before = joints(a);
      return Math.max(...joints(b).map((at, i) => length(add(at, before[i] ?? at, -1))));
    }),
  );
}

test.each(Object.keys(MOVES) as MoveName[])('%s has no jump, and fades in and out without one', (move) => {
  const routine: Routine = [
    [0, 2, { move: 'wave' }],
    [1.5, 10.5, { move, forward: 0.5 }],
    [10, 11, { move: 'clap' }],
  ];
  expect(greatestLeap(film(routine, 11))).toBeLessThan(0.05);
});

test('a change of formation is walked: a foot on the floor does not slide', () => {
  const frames = film(
    [
      [0, 3, { move: 'groove' }],
      [1, 4, { move: 'point', across: 1, forward: 1 }],
    ],
    4,
  );
  for (const [a, b] of frames) {
    for (const foot of ['leftFoot', 'rightFoot'] as const) {
      if (a[foot].at[1] < 1e-4 && b[foot].at[1] < 1e-4)
        expect(length(add(a[foot].at, b[foot].at, -1))).toBeLessThan(1e-4);
    }
  }
  expect(frames.at(-1)?.[1].leftFoot.at[2]).toBeGreaterThan(1);
});

test('with no sections a performer sways in time', () => {
  const frames = film([], 2);
  expect(frames[0]?.[0].hips[0]).toBeGreaterThan(0.02);
  expect(frames[1 / STEP]?.[0].hips[0]).toBeLessThan(-0.02);
});

test("a step that was trimmed and moved is still on the song's beat", () => {
  const rehearsal = new Rehearsal();
  const { performer, dance } = rehearsal.load('performers', plugin);
  const object = rehearsal.addObject(performer);
  rehearsal.addSection(object, dance, { start: seconds(1.1), end: seconds(9), offset: seconds(0.3) });
  rehearsal.seek(seconds(3));
  expect(object.state.steps.map(({ beat }) => beat)).toEqual([6]);
});

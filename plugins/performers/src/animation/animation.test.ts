import { createSection, createTrack, pointAt, seconds } from '@sequoia/sdk';
import { describe, expect, test } from 'vitest';
import { humanoidBvh, humanoidGlb, JOINTS } from '../files/humanoid.fixture';
import { BONE } from '../humanoid/bones';
import { createStage } from './animation.fixture';
import { clipChoices, clipLabel, clipProblem } from './describe-clip';

/** A performer with the fixtures' own build, so that their metres hold. */
async function dancer(model = {}) {
  const stage = createStage();
  stage.change({ file: await stage.rehearsal.addMedia('model.glb', humanoidGlb(model)) });
  let count = 0;
  const motion = (length, at, joints?) =>
    stage.rehearsal.addMedia(`${count++}.bvh`, humanoidBvh({ seconds: length, at }, joints));
  return { ...stage, motion };
}

const nod = (degrees) => (t) => ({
  turns: { Head: [typeof degrees === 'number' ? degrees : degrees(t), 0, 0] },
});
const walk = (t) => ({ move: [0, 0, t] });
/** From (3, 2) at 1 m/s towards +X, facing that way. */
const walkElsewhere = (t) => ({ move: [3 + t, 0, 2], turns: { Hips: [0, 90, 0] } });
/** A quarter of a circle of radius 1 to the left, in a second. */
const corner = (t) => ({
  move: [1 - Math.cos((t * Math.PI) / 2), 0, Math.sin((t * Math.PI) / 2)],
  turns: { Hips: [0, t * 90, 0] },
});

describe('retargeting', () => {
  test('a source that faces back, with Z up and bones that the target lacks, gives the same pose', async () => {
    const { motion, play, at } = await dancer({
      joints: JOINTS.filter(([name]) => name !== 'Spine2').map(([name, parent, place]) => [
        name,
        parent === 'Spine2' ? 'Spine1' : parent,
        place,
      ]),
    });
    const zUp = JOINTS.map(([name, parent, [x, y, z]]) => [name, parent, [-x, z, y]]);
    // Its X is the performer's −X, and its Z is their Y.
    const turns = { Spine2: [-90, 0, 0], LeftForeArm: [0, 0, -90] };
    play(0, 1, { file: await motion(1, () => ({ turns }), zUp) });
    const { place, turn } = at(0.5);
    expect(turn('upperChest')).toEqual([90, 0, 0]);
    const [elbow, wrist] = [place('leftLowerArm'), place('leftHand')];
    // Bent double, a forearm that pointed forwards points down.
    for (const [axis, metres] of [0, -0.25, 0].entries())
      expect(wrist[axis] - elbow[axis]).toBeCloseTo(metres);
  });

  test('steps and heights go by the length of the leg, on the figure too', async () => {
    const { motion, play, at, change } = await dancer();
    play(0, 3, { file: await motion(2, walk) });
    expect(at(2).place('hips')).toEqual([0, 0.95, 2]);
    change({ height: 0.85 });
    expect(at(2).place('leftUpperLeg').slice(1)).toEqual([0.45, 1]);
    change({ height: 1.7, file: null });
    expect(at(2).place('leftFoot')[1]).toBeCloseTo(0.08, 1);
    expect(at(2).place('hips')[2]).toBeCloseTo((2 * at(2).place('leftUpperLeg')[1]) / 0.9, 1);
  });

  test('fingers that the source lacks curl a little, towards the palm', async () => {
    const { motion, play, at } = await dancer();
    play(0, 1, { file: await motion(1, walk) });
    expect(at(0).turn('leftMiddleProximal')).toEqual([0, 0, -17.2]);
    expect(at(0).turn('rightMiddleProximal')).toEqual([0, 0, 17.2]);
  });

  test('an opening frame of T-pose is never shown, even in a loop', async () => {
    const { motion, play, at } = await dancer();
    const hanging = { turns: { LeftArm: [0, 0, -80], RightArm: [0, 0, 80] } };
    play(0, 5, { file: await motion(1, (t) => (t > 0 ? hanging : {})), loop: true });
    for (const time of [0, 0.01, 0.97, 1, 1.01, 1.94])
      expect(at(time).turn('leftUpperArm')).toEqual([0, 0, -80]);
  });
});

describe('time', () => {
  test.each([
    [{}, 0, [0, 10, 40, 40]],
    [{}, 0.5, [10, 20, 40, 40]],
    [{}, -0.25, [0, 5, 40, 40]],
    [{ speed: 0.5 }, 1, [10, 15, 35, 40]],
    [{ reverse: true }, 0, [40, 30, 0, 0]],
    [{ loop: true }, 0, [0, 10, 10, 30]],
    [{ loop: true, reverse: true }, 0, [40, 30, 30, 10]],
  ])('%o with an offset of %d s', async (data, offset, expected) => {
    const { motion, play, at } = await dancer();
    play(
      1,
      9,
      {
        file: await motion(
          2,
          nod((t) => t * 20),
        ),
        ...data,
      },
      { offset: seconds(offset) },
    );
    expect([1, 1.5, 3.5, 4.5].map((time) => at(time).turn('head')[0])).toEqual(expected);
  });

  test.each([{}, { reverse: true }, { mirror: true }, { travel: 'inPlace' }])(
    'a loop whose ends differ has no jump at any seam: %o',
    async (data) => {
      const { motion, play, at } = await dancer();
      const file = await motion(1, (t) => ({
        move: [t * t, t * 0.1, t],
        turns: { Hips: [t * 20, t * 50, 0], LeftArm: [0, t * 30, t * -60] },
      }));
      play(0, 9, { file, loop: true, ...data }, { offset: seconds(-2) });
      for (const seam of [1, 2, 3, 4]) {
        const [before, after] = [at(seam - 0.0005), at(seam + 0.0005)];
        for (const bone of [BONE.hips, BONE.leftHand, BONE.rightHand, BONE.leftFoot])
          expect(before.joints.positions[bone].distanceTo(after.joints.positions[bone])).toBeLessThan(0.005);
      }
    },
  );
});

describe('root motion', () => {
  test.each([
    [{}, [0, 0.95, 1], 0],
    [{ turn: -90 }, [-1, 0.95, 0], -90],
    [{ starts: 'asRecorded' }, [4.5, 0.95, 2], 90],
    [{ starts: 'asRecorded', mirror: true }, [-4.5, 0.95, 2], -90],
    [{ reverse: true }, [0, 0.95, -1], 0],
    [{ travel: 'inPlace' }, [0, 0.95, 0], 0],
  ])('a walk that was captured anywhere, with %o', async (data, place, yaw) => {
    const { motion, play, at } = await dancer();
    play(0, 2, { file: await motion(2, walkElsewhere), ...data }, { offset: seconds(0.5) });
    expect(at(1).place('hips')).toEqual(place);
    expect(at(1).turn('hips')).toEqual([0, yaw, 0]);
  });

  test('laps of a corner go round a circle, and the other way in a mirror', async () => {
    const { motion, play, at } = await dancer();
    const file = await motion(1, corner);
    play(0, 50, { file, loop: true });
    play(50, 60, { file, loop: true, mirror: true, starts: 'onTheMark' });
    const floor = (time) => at(time).place('hips').toSpliced(1, 1);
    expect([1, 2, 3, 4, 42.5, 52].map(floor)).toEqual([
      [1, 1],
      [2, 0],
      [1, -1],
      [0, 0],
      [1.71, -0.71],
      [-2, 0],
    ]);
    expect(at(3).turn('hips')).toEqual([0, -90, 0]);
  });

  test('a straight walk that was cut in mid-stride loops straight on', async () => {
    const { motion, play, at } = await dancer();
    const stride = (t) => ({ ...walk(t), turns: { Hips: [0, t * 8 - 5, 0], LeftUpLeg: [t * 30, 0, 0] } });
    play(0, 20, { file: await motion(1, stride), loop: true });
    expect(at(10.5).place('hips').toSpliced(1, 1)).toEqual([0, 10.5]);
  });

  test('in place keeps the sway of the hips', async () => {
    const { motion, play, at } = await dancer();
    const file = await motion(4, (t) => ({ move: [0.1 * Math.sin(2 * Math.PI * t), 0, t] }));
    play(0, 4, { file, travel: 'inPlace' });
    expect(at(2.25).place('hips')).toEqual([0.11, 0.95, 0]);
  });

  test('sections chain, and follow an edit of one before them', async () => {
    const { motion, play, at, rehearsal } = await dancer();
    const [turning, straight] = [await motion(1, corner), await motion(2, walkElsewhere)];
    const first = play(0, 1, { file: turning });
    play(1, 3, { file: straight, starts: 'afterPrevious' });
    play(5, 7, { file: straight, starts: 'afterPrevious', turn: -90 });
    expect([2, 6].map((time) => at(time).place('hips'))).toEqual([
      [2, 0.95, 1],
      [3, 0.95, 2],
    ]);
    rehearsal.edit(({ song }) => {
      song.bindings[0].tracks[0].sections[first.id].data.mirror = true;
    });
    expect(at(2).place('hips')).toEqual([-2, 0.95, 1]);
  });

  test('a performer stays where a clip leaves them, for steps and cameras too, until a walk', async () => {
    const { motion, play, at, rehearsal, object, types, change } = await dancer();
    change({ file: null });
    const file = await motion(1, corner);
    const add = (track, start, end, data) =>
      rehearsal.addSection(object, track, { start: seconds(start), end: seconds(end) }, data);
    add(types.blocking, 10, 14, { points: [{ x: -2, z: 0 }] });
    play(0, 1, { file }, { easeOut: seconds(0.2) });
    play(6, 7, { file, ends: 'backToTheMark' });
    play(8, 9, { file, starts: 'onTheMark' });
    add(types.dance, 3, 5, {});
    const hips = (time) => {
      at(time);
      return rehearsal.world.ask(object.id, pointAt, 'hips', seconds(time));
    };
    const [x, , z] = hips(0.99);
    expect(Math.min(x, z)).toBeGreaterThan(0.8);
    const places = [
      [2, x, z],
      [4, x, z],
      [7.5, 0, 0],
      [9.5, x, z],
      [15, -2, 0],
    ];
    for (const [time, across, forward] of places)
      expect(Math.hypot(hips(time)[0] - across, hips(time)[2] - forward), `at ${time} s`).toBeLessThan(0.2);
    expect(Math.abs(at(2).turn('hips')[1] - 90)).toBeLessThan(15);
  });

  test('the later part of a split section stays where it was', async () => {
    const { motion, play, at } = await dancer();
    const data = { file: await motion(4, walk), turn: 90 };
    play(0, 1, data);
    play(1, 4, data, { offset: seconds(1) });
    expect(at(3).place('hips')).toEqual([3, 0.95, 0]);
  });
});

describe('blending', () => {
  /** A head at 10° on one track, under a second. */
  async function layered(...sections) {
    const stage = await dancer();
    const below = () => ({ move: [0, 0, 0], turns: { Head: [10, 0, 0], LeftUpLeg: [-30, 0, 0] } });
    stage.play(0, 10, { file: await stage.motion(1, below) });
    const made = [];
    for (const [start, end, degrees, data, easeIn = 0] of sections) {
      const range = { start: seconds(start), end: seconds(end), easeIn: seconds(easeIn), easeOut: 0 };
      made.push(
        createSection(stage.types.animation, range, { file: await stage.motion(1, nod(degrees)), ...data }),
      );
    }
    stage.rehearsal.edit(
      ({ song }) => void song.bindings[0].tracks.push(createTrack(stage.types.animation, made)),
    );
    return stage.at;
  }

  test('a crossfade goes by weight', async () => {
    const at = await layered([0, 6, 30], [2, 8, 70]);
    expect([1, 3, 4, 7, 9].map((time) => at(time).turn('head')[0])).toEqual([30, 40, 50, 70, 10]);
  });

  test('weights below 1 leave the rest to what is below', async () => {
    const at = await layered([0, 6, 30, { strength: 0.5 }, 2], [2, 8, 70, { strength: 0.8 }]);
    // ¼·30 + ¾·10; then ¼·30 + 0.4·70 + 0.35·10; then 0.8·70 + 0.2·10.
    expect([1, 4, 7].map((time) => at(time).turn('head')[0])).toEqual([15, 39, 58]);
  });

  test('an upper-body layer leaves the legs, and a mirror swaps the sides', async () => {
    const at = await layered([0, 2, 50, { body: 'upper' }], [2, 4, 50]);
    expect([1, 3].map((time) => [at(time).turn('head')[0], at(time).turn('leftUpperLeg')[0]])).toEqual([
      [50, -30],
      [50, 0],
    ]);
    const stage = await dancer();
    const file = await stage.motion(1, () => ({ turns: { LeftArm: [10, 20, 30] } }));
    stage.play(0, 1, { file });
    stage.play(1, 2, { file, mirror: true });
    const [x, y, z] = stage.at(0).place('leftHand');
    expect(stage.at(1).place('rightHand')).toEqual([-x, y, z]);
    expect(stage.at(1).turn('leftUpperArm')).toEqual([0, 0, 0]);
  });
});

test("a model's own clips are chosen by name, and one that is missing is named and passed over", async () => {
  const clips = [
    { name: 'Low', seconds: 1, at: nod(40) },
    { name: 'High', seconds: 2, at: nod(-20) },
  ];
  const { play, at, object, rehearsal } = await dancer({ clips });
  const { world } = rehearsal;
  const sections = [play(0, 1), play(1, 2, { clip: 'High', speed: 2 }), play(2, 3, { clip: 'Gone' })];
  expect([0, 1].map((time) => at(time).turn('head')[0])).toEqual([40, -20]);
  at(2);
  expect(object.state.motion).toEqual([]);
  expect(sections.map((one) => clipLabel(one, object, world))).toEqual(['Low', 'High · ×2', 'Gone']);
  expect(sections.map((one) => clipProblem(one, object, world))).toEqual([
    undefined,
    undefined,
    'model.glb has no clip named "Gone"',
  ]);
  expect(clipChoices('clip', object, world, sections[0]).map(({ label }) => label)).toEqual([
    'First: Low',
    'Low (1.0 s)',
    'High (2.0 s)',
  ]);
});

test('a motion that is no humanoid says why, and plays only on the model that it belongs to', async () => {
  const { play, at, object, rehearsal, change } = await dancer();
  const joints = JOINTS.filter(([name]) => !/Arm|Hand/.test(name));
  const file = await rehearsal.addMedia(
    'armless.glb',
    humanoidGlb({ joints, clips: [{ seconds: 2, at: walk }] }),
  );
  const section = play(0, 2, { file, speed: 2 });
  const problem = () => clipProblem(section, object, rehearsal.world);
  expect(problem()).toMatch(/^armless.glb can't move a humanoid: its skeleton has no bone for .*leftHand/);
  at(0.5);
  expect(object.state.motion).toEqual([]);
  change({ skeleton: 'own' });
  expect(problem()).toBe('A model that keeps its own skeleton plays only its own clips');
  change({ file });
  at(0.5);
  expect(problem()).toBeUndefined();
  expect(object.state.motion).toMatchObject([[{ file, clip: 0, seconds: 1, weight: 1 }]]);
});

import { pointAt, seconds } from '@sequoia/sdk';
import { Composer } from '@sequoia/sdk/internal';
import { MathUtils, Quaternion, Vector3 } from 'three';
import { expect, test, vi } from 'vitest';
import cameraPlugin from '../../../director-cam/src/main';
import { BONE } from '../humanoid/bones';
import { createStage, span } from './rig.fixture';

const degrees = MathUtils.radToDeg;

/** Degrees by which a bone faces away from a point, as seen from between the eyes. */
function off({ at, facing }, bone, point) {
  const eyes = at('leftEye').lerp(at('rightEye'), 0.5);
  return degrees(facing(bone).angleTo(new Vector3(...point).sub(eyes)));
}

test.each([[[5, 1.5, 1]], [[2, 3.5, 5]], [[4, 0, -3]]])(
  'the eyes are on %j and the head nearly, while queries see no change',
  (point) => {
    const stage = createStage();
    const dancer = stage.dancer({ position: [1, 0, 0], rotation: [0, 70, 0], height: 1.3 });
    const ask = () => stage.world.ask(dancer.id, pointAt, 'head', seconds(1.2));
    const before = ask();
    stage.aim(dancer, { goal: 'look', point });
    const shown = stage.shown(dancer, seconds(1.2));
    expect(off(shown, 'leftEye', point)).toBeLessThan(0.5);
    expect(off(shown, 'head', point)).toBeLessThan(15);
    expect(ask()).toEqual(before);
  },
);

test('with no head turn, only the eyes move', () => {
  const stage = createStage();
  const dancer = stage.dancer({}, 'sway');
  const before = stage.shown(dancer).facing('head');
  stage.aim(dancer, { goal: 'look', point: [1, 1.5, 5], head: 0 });
  expect(stage.shown(dancer).facing('head').angleTo(before)).toBeLessThan(1e-6);
  expect(off(stage.shown(dancer), 'rightEye', [1, 1.5, 5])).toBeLessThan(0.5);
});

test.each([
  ['behind', [-6, 1.5, -2], [1, 0, 0]],
  ['overhead', [0, 4, 6], [0, 0, -1]],
  ['high up behind', [-6, 5, -0.7], [1, 0, 0]],
])('a target that passes %s causes no snap, and no turn beyond a neck’s', (_, at, speed) => {
  const stage = createStage();
  const dancer = stage.rehearsal.addObject(stage.performer);
  stage.aim(dancer, { goal: 'look', object: stage.rehearsal.addObject(stage.thing, { at, speed }).id });
  let before = stage.shown(dancer);
  for (let time = 0; time < 12; time += 0.04) {
    const now = stage.shown(dancer, seconds(time));
    for (const bone of ['head', 'leftEye'])
      expect(degrees(now.facing(bone).angleTo(before.facing(bone))), `${bone} at ${time}`).toBeLessThan(7);
    expect(degrees(now.facing('head').angleTo(now.facing('upperChest')))).toBeLessThan(75);
    expect(degrees(now.pose.rotations[BONE.leftEye].angleTo(new Quaternion()))).toBeLessThan(38);
    before = now;
  }
});

test('a look leaves a hand on its target, and follows another performer', () => {
  const stage = createStage();
  const [dancer, other] = [0, 2].map((x) => stage.dancer({ position: [x, 0, x] }));
  stage.aim(dancer, { goal: 'reach', point: [-0.3, 1.2, 0.3] });
  stage.aim(dancer, { goal: 'look', object: other.id });
  stage.aim(other, { goal: 'look', object: dancer.id });
  const shown = stage.shown(dancer, seconds(2));
  expect(shown.at('rightHand').distanceTo(new Vector3(-0.3, 1.2, 0.3))).toBeLessThan(0.01);
  expect(off(shown, 'leftEye', stage.world.ask(other.id, pointAt, 'head', seconds(2)))).toBeLessThan(0.5);
});

/** A singer who looks at program. The take cuts from the left to the right at 4 s, and dissolves back at 8 s. */
function filmed() {
  const stage = createStage();
  const { rehearsal, world } = stage;
  const camera = rehearsal.load('director-cam', cameraPlugin);
  const singer = rehearsal.addObject(stage.performer);
  const shots = [-45, 45, 0].map((azimuth, i) => ({
    id: `${i}`,
    name: '',
    color: '#ffffff',
    azimuth,
    move: 'push',
  }));
  const rig = rehearsal.addObject(camera.rig, { banks: [{ name: '', shots }], targets: [singer.id] });
  rehearsal.addSection(rig, camera.shots, span(0, 4), { shot: '0' });
  rehearsal.addSection(rig, camera.shots, span(4, 8), { shot: '1' });
  rehearsal.addSection(rig, camera.shots, span(8, 12, { dissolve: seconds(1) }), { shot: '0' });
  stage.aim(singer, { goal: 'lookAtCamera' });
  const missed = (bone) => off(stage.shown(singer), bone, world.program().picture.at(-1).camera.position);
  /** Plays on, and gives the most that the head turned in a sixtieth of a second. */
  const watch = (duration, act = () => {}) => {
    let before = stage.shown(singer).facing('head');
    let fastest = 0;
    act();
    for (let frame = 0; frame < duration * 60; frame++) {
      rehearsal.play(seconds(1 / 60));
      const now = stage.shown(singer).facing('head');
      fastest = Math.max(fastest, degrees(now.angleTo(before)));
      before = now;
    }
    return fastest;
  };
  return { ...stage, singer, missed, watch };
}

test('at a cut the eyes go first and the head follows, the same by any route', () => {
  const { rehearsal, missed, watch, shown, singer } = filmed();
  rehearsal.seek(seconds(3.9));
  expect(missed('leftEye')).toBeLessThan(0.5);
  expect(watch(0.2)).toBeLessThan(5);
  expect(missed('head') - missed('leftEye')).toBeGreaterThan(20);
  expect(watch(0.2)).toBeLessThan(5);
  const sought = filmed();
  sought.rehearsal.seek(rehearsal.world.time);
  expect(sought.shown(sought.singer).facing('head')).toEqual(shown(singer).facing('head'));
  expect(watch(0.3)).toBeLessThan(5);
  expect(missed('leftEye')).toBeLessThan(0.5);
});

test('a second of earlier looks, across a cut, is within half a degree and places few cameras', () => {
  const { rehearsal, world, shown, singer } = filmed();
  const times = Array.from({ length: 60 }, (_, i) => seconds(3.6 + i / 60));
  const drawn = times.map((time) => {
    rehearsal.seek(time);
    return shown(singer).facing('head');
  });
  const program = vi.spyOn(world, 'program');
  for (const [i, time] of times.entries())
    expect(degrees(shown(singer, time).facing('head').angleTo(drawn[i]))).toBeLessThan(0.5);
  expect(program.mock.calls.filter(([time]) => time !== undefined).length).toBeLessThan(10);
});

test('a camera is found in a show that has taken no step, as when it is checked', () => {
  const { world } = filmed();
  const fresh = new Composer(world.registry);
  fresh.load(world.show, world.song.id);
  expect(fresh.program().picture).toHaveLength(1);
});

test('a dissolve turns the head as it goes', () => {
  const { rehearsal, shown, singer } = filmed();
  rehearsal.seek(seconds(8.5));
  expect(Math.abs(shown(singer).facing('head').x)).toBeLessThan(0.1);
});

test('overrides turn the head smoothly too, as they begin, follow one another and end', () => {
  const { rehearsal, missed, watch } = filmed();
  const cut = (slot) => () => rehearsal.run('camera.cut', { slot });
  rehearsal.seek(seconds(0.5));
  expect(watch(0.25, cut(2))).toBeLessThan(5);
  expect(watch(0.6, cut(3))).toBeLessThan(5);
  expect(missed('leftEye')).toBeLessThan(0.5);
  expect(watch(0.6, () => rehearsal.run('camera.rejoin'))).toBeLessThan(5);
  expect(missed('leftEye')).toBeLessThan(0.5);
  watch(0.1, cut(3));
  rehearsal.play(seconds(1.85));
  expect(watch(0.7)).toBeLessThan(5);
  expect(missed('leftEye')).toBeLessThan(0.5);
});

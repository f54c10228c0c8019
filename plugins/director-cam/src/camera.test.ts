import { createSection, createTake, createTrack, pointAt, seconds } from '@sequoia/sdk';
import { Composer, Registry, splitSection } from '@sequoia/sdk/internal';
import { PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { loadDemo } from '../../demo/src/kit.fixture';
import { placedShots, plainCut } from './model';

const registry = new Registry();
const { camera } = loadDemo(registry);
const demo = registry.starters.get('concert').create().show;
const rig = demo.objects.find(({ type }) => type === camera.rig.id).data;
const MOVES = ['static', 'push', 'dolly', 'crane', 'orbit', 'handheld', 'zoom'];
const LENGTH = demo.songs[0].length / seconds(1);

const shotTrack = (cut, from = 0, to = LENGTH) =>
  createTrack(camera.shots, [createSection(camera.shots, { start: seconds(from), end: seconds(to) }, cut)]);

/** The demo with another camera take. `poseAt` takes one step to a time in seconds. */
function filming(shots, object = null, live = undefined, original = demo) {
  const show = structuredClone(original);
  const [song] = show.songs;
  const targets = createTrack(camera.targets, [
    createSection(camera.targets, { start: 0, end: song.length }, { object }),
  ]);
  const take = createTake(camera.take, 'Take', [shots, targets]);
  const binding = song.bindings.find(({ type }) => type === camera.rig.id);
  Object.assign(binding, { takes: [take], activeTake: take.id });
  const composer = new Composer(registry);
  composer.load(show, song.id, live && { [binding.object]: live });
  return {
    composer,
    poseAt(time, type = 'Jump') {
      composer.evaluate(composer.time, seconds(time), type);
      return structuredClone(composer.objects(camera.rig)[0].state.picture.at(-1).camera);
    },
  };
}

test.each(MOVES)("the %s move runs on its section's own time", (move) => {
  // The wide shot follows nobody, so only the move changes its pose.
  const cut = { shot: 'wide', move };
  const pose = filming(shotTrack(cut, 10, 20)).poseAt(13);
  const played = filming(shotTrack(cut, 10, 20));
  for (let frame = 270; frame < 390; frame++) played.poseAt(frame / 30, 'Play');
  expect(played.poseAt(13, 'Play')).toEqual(pose);
  expect(filming(shotTrack(cut, 40, 50)).poseAt(43)).toEqual(pose);
  const split = shotTrack(cut, 10, 20);
  splitSection(split, Object.values(split.sections)[0], seconds(12));
  expect(filming(split).poseAt(13)).toEqual(pose);
  expect(JSON.stringify(played.poseAt(11)) === JSON.stringify(pose)).toBe(move === 'static');
});

test("a live camera's move runs while the transport is stopped", () => {
  const shot = { at: { time: 0, clock: 0, pass: 0 }, cut: plainCut('crane'), elapsed: 0, from: null };
  const { composer, poseAt } = filming(shotTrack({ shot: 'wide' }), null, { shot });
  Object.assign(composer, { clock: seconds(3), pass: 0 });
  expect(poseAt(0)).toEqual(filming(shotTrack({ shot: 'crane' })).poseAt(3));
});

/** The root mean square of a path's acceleration. */
function jitter(path) {
  const squares = path
    .slice(2)
    .map((point, i) =>
      point.reduce((sum, value, axis) => sum + (value - 2 * path[i + 1][axis] + path[i][axis]) ** 2, 0),
    );
  return Math.sqrt(squares.reduce((sum, value) => sum + value) / squares.length);
}

test.each([0, 2, 4])('following dancer %i is damped, and the same by seek as by play', (i) => {
  const dancer = rig.targets[i];
  const { composer, poseAt } = filming(shotTrack({ shot: 'close-up' }), dancer);
  // Once everyone has reached their mark: a walk is not jitter, and has to be followed.
  const chorus = Array.from({ length: 330 }, (_, frame) => 33.75 + frame / 30);
  const aim = chorus.map((time) => poseAt(time, 'Play').lookAt);
  const head = chorus.map((time) => composer.ask(dancer, pointAt, 'head', seconds(time)));
  expect(jitter(aim)).toBeLessThan(jitter(head) / 10);
  expect(filming(shotTrack({ shot: 'close-up' }), dancer).poseAt(chorus[200]).lookAt).toEqual(aim[200]);
});

/** How far from the centre of a 16:9 picture a point is: 1 at the edge, and infinite behind the camera. */
function offCentre({ position, lookAt, lens, roll }, point) {
  const view = new PerspectiveCamera(50, 16 / 9);
  view.filmGauge = 36;
  view.setFocalLength(lens);
  view.position.set(...position);
  view.lookAt(...lookAt);
  view.rotateZ((-roll * Math.PI) / 180);
  view.updateMatrixWorld();
  const { x, y, z } = new Vector3(...point).project(view);
  return z > 1 ? Infinity : Math.max(Math.abs(x), Math.abs(y));
}

test.each(placedShots(rig).map(({ shot }) => shot))(
  '$name keeps its subject in frame all through the demo',
  (shot) => {
    // A move starts afresh at each cut, so every part of it is tried against every part of the song.
    const sections = Array.from({ length: LENGTH / 9 }, (_, i) =>
      createSection(camera.shots, { start: seconds(i * 9), end: seconds(i * 9 + 9) }, { shot: shot.id }),
    );
    for (const target of [null, ...rig.targets]) {
      const { composer, poseAt } = filming(createTrack(camera.shots, sections), target);
      const subjects = shot.subject === 'stage' ? rig.targets : [target ?? rig.targets[2]];
      let worst = { off: 0, time: 0 };
      // A step that shares no beat with the music.
      for (let time = 0; time < LENGTH; time += 0.41) {
        const pose = poseAt(time);
        for (const id of subjects) {
          const off = offCentre(pose, composer.ask(id, pointAt, shot.part, seconds(time)));
          if (off > worst.off) worst = { off, time };
        }
      }
      expect(worst.off, `target ${rig.targets.indexOf(target) + 1} at ${worst.time} s`).toBeLessThan(1);
    }
  },
);

test('a close-up keeps up with a walk', () => {
  const disco = registry.starters.get('disco').create().show;
  for (const dancer of disco.objects.find(({ type }) => type === camera.rig.id).data.targets) {
    const { composer, poseAt } = filming(shotTrack({ shot: 'close-up' }, 0, 8), dancer, undefined, disco);
    const headAt = (time) => composer.ask(dancer, pointAt, 'head', seconds(time));
    for (let time = 0; time < 8; time += 0.2) expect(offCentre(poseAt(time), headAt(time))).toBeLessThan(1);
    expect(Math.abs(headAt(8)[0] - headAt(0)[0])).toBeGreaterThan(2);
  }
});

test("the camera doesn't swing with a side step", () => {
  const { composer, poseAt } = filming(shotTrack({ shot: 'close-up' }), rig.targets[0]);
  // They end 1.2 s before the next dance, which the camera sees coming.
  const twoBars = Array.from({ length: 112 }, (_, frame) => 32.55 + frame / 30);
  const swing = (points) => Math.max(...points.map(([x]) => x)) - Math.min(...points.map(([x]) => x));
  const head = swing(twoBars.map((time) => composer.ask(rig.targets[0], pointAt, 'head', seconds(time))));
  expect(swing(twoBars.map((time) => poseAt(time).lookAt))).toBeLessThan(head / 10);
});

test.each(['mid', 'close-up', 'solo', 'hero'])(
  'the %s shot frames a short and a tall performer alike',
  (shot) => {
    const lead = rig.targets[2];
    const seen = (height) => {
      const { composer, poseAt } = filming(shotTrack({ shot }), lead);
      const show = structuredClone(composer.show);
      show.objects.find(({ id }) => id === lead).data.height = height;
      composer.load(show, composer.song.id);
      const { position, lookAt, lens } = poseAt(1);
      const view = new PerspectiveCamera(50, 16 / 9);
      view.filmGauge = 36;
      view.setFocalLength(lens);
      view.position.set(...position);
      view.lookAt(...lookAt);
      view.updateMatrixWorld();
      return ['head', 'chest', 'hips'].map(
        (part) => new Vector3(...composer.ask(lead, pointAt, part, composer.time)).project(view).y,
      );
    };
    const [short, tall] = [seen(0.9), seen(2.6)];
    for (const [i, y] of short.entries()) expect(y).toBeCloseTo(tall[i], 2);
  },
);

test.each([
  ['the lead is', 2, 3],
  ['someone else is', 0, 2],
])("a performer's shot of the group still frames someone when %s deleted", (_, deleted, framed) => {
  const seen = (target) => {
    const { composer, poseAt } = filming(shotTrack({ shot: 'close-up' }), target);
    const show = structuredClone(composer.show);
    const gone = rig.targets[deleted];
    show.objects = show.objects.filter(({ id }) => id !== gone);
    for (const song of show.songs) song.bindings = song.bindings.filter(({ object }) => object !== gone);
    composer.load(show, composer.song.id);
    return poseAt(40);
  };
  expect(seen(null)).toEqual(seen(rig.targets[framed]));
});

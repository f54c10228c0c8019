import { createHash } from 'node:crypto';
import sequences from '@sequoia/plugin-sequences';
import {
  cameraAt,
  createBinding,
  createSection,
  createSong,
  createTrack,
  pointAt,
  seconds,
  sectionIndex,
  toSeconds,
} from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import { Euler, MathUtils, Quaternion, Vector3 } from 'three';
import { describe, expect, test, vi } from 'vitest';
import { HUMAN_BONES } from '../humanoid/bones';
import plugin from '../main';
import { isLive, signalOf } from './monitor';
import { packCapture } from './pack-frame';
import { poseQuery } from './pose-query';

const turned = (x, y = 0, z = 0) => new Quaternion().setFromEuler(new Euler(x, y, z)).toArray();
const degreesBetween = (a, b) => MathUtils.radToDeg(new Quaternion(...a).angleTo(new Quaternion(...b)));
const nod = (degrees) => ({ bones: { head: turned(MathUtils.degToRad(degrees)) } });

function studio(data = {}) {
  const rehearsal = new Rehearsal();
  const { performer, capture, dance } = rehearsal.load('performers', plugin);
  const object = rehearsal.addObject(performer, data);
  const { world } = rehearsal;
  const pose = (time = toSeconds(world.time)) => world.ask(object.id, poseQuery, seconds(time));
  const send = (value) => rehearsal.input(capture, object, value);
  /** Sends a frame, and plays on until it shows. */
  const hold = (value, time = 0.5) => {
    send(value);
    rehearsal.play(seconds(time));
  };
  const head = () => Math.round(degreesBetween(pose().bones.head, turned(0)));
  const headAt = (time) => {
    rehearsal.seek(seconds(time));
    return head();
  };
  const sections = () => sectionIndex(object.take.tracks[0]).sections;
  return { rehearsal, world, object, dance, pose, send, hold, head, headAt, sections };
}

describe('live', () => {
  test('what is sent shows over the tracks, and the rest keeps what is below', () => {
    const { rehearsal, object, dance, pose, hold, send } = studio();
    rehearsal.addSection(object, dance, { start: 0, end: seconds(9) }, { move: 'wave' });
    const danced = pose(0.5);
    hold({ ...nod(40), face: { aa: 0.25 } });
    expect(degreesBetween(pose().bones.head, nod(40).bones.head)).toBeLessThan(0.01);
    expect(pose().face.aa).toBeCloseTo(0.25, 4);
    expect({ ...pose().bones, head: 0 }).toEqual({ ...danced.bones, head: 0 });
    expect(pose().hips).toEqual(danced.hips);
    send('release');
    expect(pose()).toEqual(danced);
  });

  test("a sender's metres are scaled by the hips, and turned and moved by its root", () => {
    const { pose, hold } = studio({ height: 1.2 });
    hold({ hips: [0, 2, 0], hipHeight: 2 });
    const standing = pose().hips[1];
    expect(standing).toBeGreaterThan(0.55);
    expect(standing).toBeLessThan(0.75);
    const root = { position: [4, 0, 0], rotation: turned(0, Math.PI / 2) };
    hold({ root, hips: [0, 1, 2], hipHeight: 2, bones: { hips: turned(0) } });
    expect(
      new Vector3(...pose().hips).distanceTo(new Vector3(3, 0.5, 0).multiplyScalar(standing)),
    ).toBeLessThan(1e-3);
    expect(degreesBetween(pose().bones.hips, root.rotation)).toBeLessThan(0.01);
    hold({ hips: [0, 2, 0] });
    expect(pose().hips).toEqual([0, 2, 0]);
  });

  test('a dropout holds the pose until it is let go of', () => {
    const { rehearsal, world, object, hold, head } = studio();
    hold(nod(40));
    expect(() => rehearsal.run('capture.release')).toThrow('No pose is being held');
    hold('dropout', 2);
    expect([signalOf(object, world), isLive(object, world), head()]).toEqual(['dropout', true, 40]);
    rehearsal.run('capture.release');
    expect([signalOf(object, world), isLive(object, world)]).toEqual(['release', false]);
  });

  test('a camera can ask where they were a moment ago, even before the song began', () => {
    const { rehearsal, world, object, hold } = studio({ position: [10, 0, 0] });
    hold({ hips: [1, 1, 0] }, 1);
    hold({ hips: [2, 1, 0] }, 1);
    rehearsal.seek(0);
    const across = (ago) => world.ask(object.id, pointAt, 'hips', seconds(-ago))[0];
    expect([0, 0.5, 1.5, 30].map(across)).toEqual([12, 12, 11, 11]);
  });

  test('a frame that is no pose is refused', () => {
    const { send } = studio();
    for (const bad of [
      { bones: { head: [0, 0, 0, 0] } },
      { bones: { tail: turned(0) } },
      { hips: [NaN, 0, 0] },
    ])
      expect(() => send(bad)).toThrow();
  });
});

describe('a take', () => {
  test('plays every bone back within 0.05°, at and between the times it was sent', () => {
    const { rehearsal, world, pose, send } = studio();
    const bonesAt = (time) =>
      Object.fromEntries(HUMAN_BONES.map((bone, i) => [bone, turned(i + time, Math.sin(i + time), 3 * i)]));
    const times = [];
    rehearsal.seek(seconds(2));
    rehearsal.record(() => {
      // Unevenly, and never on the song's frames.
      for (let i = 0; i < 40; i++) {
        times.push(toSeconds(world.time));
        send({ bones: bonesAt(times[i]) });
        rehearsal.play(seconds(0.011 + (i % 3) * 0.005));
      }
    });
    send('release');
    const worst = (time) => {
      const [played, sent] = [pose(time).bones, bonesAt(time)];
      return Math.max(...HUMAN_BONES.map((bone) => degreesBetween(played[bone], sent[bone])));
    };
    expect(Math.max(...times.map(worst))).toBeLessThan(0.01);
    expect(Math.max(...times.slice(1).map((time) => worst(time - 0.006)))).toBeLessThan(0.05);
    expect(JSON.stringify(world.show).length).toBeLessThan(2000);
  });

  test('holds through a dropout, has a gap where the source let go, and takes the last frame of a pause', () => {
    const { rehearsal, world, hold, send, headAt, sections } = studio();
    send(nod(30));
    rehearsal.record(() => {
      rehearsal.play(seconds(1));
      hold('dropout', 1);
      send(nod(35));
      hold(nod(50), 1);
      hold('release', 1);
      hold(nod(70), 1);
    });
    send('release');
    expect(sections().map(({ start, end }) => [toSeconds(start), toSeconds(end)])).toEqual([
      [0, 3],
      [4, 5],
    ]);
    expect([0, 1.9, 2, 2.9, 4].map(headAt)).toEqual([30, 30, 50, 50, 70]);
    expect(headAt(3.5)).toBeLessThan(15);
    expect(
      world
        .stream(sections()[0].data.file)
        .samples.map(({ signal }) => signal)
        .join(),
    ).toBe('on,dropout,on,release,on');
  });

  test('can be punched into, and its sections moved and crossfaded', () => {
    const { rehearsal, hold, send, headAt, sections } = studio();
    rehearsal.record(() => [20, 30, 40, 50].map((degrees) => hold(nod(degrees), 1)));
    rehearsal.seek(seconds(1));
    rehearsal.record(() => hold(nod(80), 1));
    send('release');
    expect([0.5, 1.5, 2.5, 3.5].map(headAt)).toEqual([20, 80, 40, 50]);
    const [first, punched, last] = sections();
    rehearsal.edit(({ song }) => {
      const all = song.bindings[0].takes[1].tracks[0].sections;
      Object.assign(all[last.id], { start: seconds(10), end: seconds(12) });
      all[first.id].end = seconds(1.5);
    });
    expect(punched.data.file).not.toBe(first.data.file);
    expect([1.25, 10.5, 11.5].map(headAt)).toEqual([55, 40, 50]);
  });

  test('is corrected by the Pose track that it holds', () => {
    const { rehearsal, hold, send, headAt } = studio();
    rehearsal.record(() => hold(nod(30), 2));
    send('release');
    rehearsal.edit(({ world, song }) => {
      const track = song.bindings[0].takes[0].tracks.find(({ type }) => type === 'performers.pose');
      const section = createSection(
        world.registry.tracks.get(track.type),
        { start: seconds(1), end: seconds(2), easeIn: 0, easeOut: 0 },
        { mode: 'add', bones: { head: [15, 0, 0] } },
      );
      track.sections[section.id] = section;
    });
    expect([0.5, 1.5].map(headAt)).toEqual([30, 45]);
  });

  test('is asked for ahead of time if the song or the next plays it, however deeply nested', () => {
    const { rehearsal, world, hold } = studio();
    const { nests } = rehearsal.load('sequences', sequences);
    rehearsal.record(() => hold(nod(30)));
    const [recorded] = world.song.bindings;
    rehearsal.edit(({ show, song }) => {
      const songs = ['next', 'unused', 'middle', 'inner'].map((name) => {
        const binding = JSON.parse(JSON.stringify(recorded).replaceAll(/"(id|activeTake)":"/g, `$&${name}`));
        for (const section of Object.values(binding.takes[0].tracks[0].sections)) section.data.file = name;
        return createSong(name, { bindings: [binding] });
      });
      const nest = (outer, inner) => {
        const section = createSection(nests, { start: seconds(9), end: seconds(10) }, { song: inner.id });
        outer.bindings.push(createBinding(nests.binding, { tracks: [createTrack(nests, [section])] }));
      };
      nest(song, songs[2]);
      nest(songs[2], songs[3]);
      show.songs.push(...songs);
    });
    const asked = vi.spyOn(world.registry.streams, 'stream');
    rehearsal.play(seconds(0.1));
    const keys = asked.mock.calls.flat();
    expect(['next', 'unused', 'middle', 'inner'].filter((name) => keys.includes(name))).toEqual([
      'next',
      'middle',
      'inner',
    ]);
  });

  test('is watched while the sender streams on, unless the monitor says otherwise', () => {
    const { rehearsal, world, object, hold, head, headAt } = studio();
    const armed = () => object.bindingType.armedByDefault(object, world);
    expect(armed()).toBe(false);
    rehearsal.record(() => hold(nod(30), 1));
    hold(nod(60));
    const shown = () => [headAt(0.5), headAt(5) === 60, armed()];
    expect(shown()).toEqual([30, true, true]);
    rehearsal.run('capture.monitor');
    expect(shown()).toEqual([60, true, true]);
    rehearsal.run('capture.monitor');
    expect(shown()).toEqual([30, false, false]);
    rehearsal.record(() => {
      hold(nod(45));
      expect(head()).toBe(45);
    });
  });

  test("has the sender's camera, on the stage", () => {
    const { rehearsal, world, object, hold, send } = studio({ position: [5, 0, 0], rotation: [0, 90, 0] });
    const camera = (time) => world.ask(object.id, cameraAt, seconds(time));
    expect(camera(0)).toBeUndefined();
    rehearsal.record(() => hold({ camera: { position: [0, 1, 4], rotation: turned(0, 0, -0.1), fov: 90 } }));
    const live = camera(0);
    send('release');
    expect(camera(0.2)).toEqual(live);
    const rounded = JSON.parse(JSON.stringify(live, (_, value) => value.toFixed?.(2) ?? value));
    expect(rounded).toMatchObject({
      position: { 0: '9.00', 1: '1.00' },
      lookAt: { 0: '6.00' },
      roll: '5.73',
    });
    expect(live.lens).toBeCloseTo(10.125);
    expect(camera(3)).toBeUndefined();
  });
});

test('a frame is stored as docs/files.md says', () => {
  const { layout, bytes } = packCapture({
    face: { aa: 1 },
    bones: { head: [0, -1, 0, 0], hips: [0, 0, 0, 1] },
    hips: [0, 1, -2],
    hipHeight: 1,
  });
  expect(createHash('sha1').update(HUMAN_BONES.join()).digest('hex'), 'the order of the bones').toBe(
    '95867762d8a6f85ef67e14783f227548f720ab51',
  );
  expect(layout).toBe('[1,["hipHeight","hips"],[0,5],["aa"]]');
  expect(Buffer.from(bytes).toString('hex')).toBe(
    '0000803f 000000000000803f000000c0 000000000000ff7f 0000018000000000 ffff'.replaceAll(' ', ''),
  );
});

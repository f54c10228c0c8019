import { createSection, createTrack, pointAt, seconds } from '@sequoia/sdk';
import { splitSection } from '@sequoia/sdk/internal';
import { Rehearsal } from '@sequoia/sdk/testing';
import { Group } from 'three';
import { expect, test } from 'vitest';
import plugin from './main';
import { presentEmitter } from './presenter';

function staged(data = {}) {
  const rehearsal = new Rehearsal();
  const { emitter, particles } = rehearsal.load('effects', plugin);
  const object = rehearsal.addObject(emitter, data);
  const range = (start, end) => ({ start: seconds(start), end: seconds(end) });
  return {
    rehearsal,
    object,
    /** Adds a track of sections, each `[start, end, data, placement]`. */
    addTrack(...sections) {
      const made = sections.map(([start, end, effect, more]) =>
        createSection(particles, { ...range(start, end), ...more }, effect),
      );
      rehearsal.edit(({ song }) => void song.bindings[0].tracks.push(createTrack(particles, made)));
    },
    at(time) {
      rehearsal.seek(seconds(time));
      return object.state.effects;
    },
  };
}

test("an effect's age and end are in the section's own time, whether played, sought or reversed", () => {
  const { rehearsal, object, addTrack, at } = staged();
  addTrack([10, 16, { kind: 'sparks', seed: 7 }, { offset: seconds(2) }]);
  expect(at(9)).toEqual([]);
  rehearsal.play(seconds(4));
  const played = object.state.effects;
  expect(played).toMatchObject([{ kind: 'sparks', seed: 7, age: 5, lasts: 8, weight: 1 }]);
  expect(at(16)).toEqual([]);
  rehearsal.play(seconds(3), -1);
  expect(object.state.effects).toEqual(played);
  expect(at(13)).toEqual(played);
});

test('splitting changes nothing, but an effect that merely follows another is one of its own', () => {
  const { rehearsal, addTrack, at } = staged();
  addTrack([0, 9, {}], [9, 12, {}]);
  const times = [1, 2.9, 3, 5.9, 8.5];
  const whole = times.map(at);
  expect(whole[0]).toMatchObject([{ lasts: 9 }]);
  rehearsal.edit(({ song }) => {
    const [track] = song.bindings[0].tracks;
    const first = Object.values(track.sections).find(({ start }) => start === 0);
    splitSection(track, splitSection(track, first, seconds(3)), seconds(6));
  });
  expect(times.map(at)).toEqual(whole);
  expect(at(10)).toMatchObject([{ age: 1, lasts: 3 }]);
});

test('overlaps and eases give weights, and a second track adds to the first', () => {
  const { addTrack, at } = staged();
  addTrack([0, 6, { seed: 1 }], [2, 10, { seed: 2 }]);
  addTrack([2, 10, { seed: 3 }, { easeIn: seconds(2) }]);
  expect(at(3).map(({ seed, weight }) => [seed, weight])).toEqual([
    [1, 0.75],
    [2, 0.25],
    [3, 0.5],
  ]);
});

test('cameras and lights can follow an emitter', () => {
  const { rehearsal, object } = staged({ position: [1, 2, 3] });
  expect(rehearsal.world.ask(object.id, pointAt, 'chest', seconds(0))).toEqual([1, 2, 3]);
});

test('the presenter draws the last eight effects, makes no more meshes than that needs, and then rests', () => {
  const { rehearsal, object, addTrack, at } = staged({ jets: 0 });
  for (let seed = 1; seed <= 10; seed++) addTrack([1, 5, { seed, amount: 0.5 }]);
  const group = new Group();
  const presenter = presentEmitter({ group, object, quality: 'low' });
  const [{ children }] = group.children;
  const drawnAt = (time) => {
    at(time);
    presenter.update(rehearsal.world);
    const drawn = children.filter(({ visible }) => visible);
    for (const mesh of drawn) mesh.onAfterRender();
    return drawn.map(({ material: { uniforms } }) => [uniforms.seed.value, uniforms.weight.value]);
  };
  // Each kind's shader is drawn once with no weight, which compiles it.
  expect(drawnAt(0).map(([, weight]) => weight)).toEqual([0, 0, 0]);
  expect(drawnAt(0)).toEqual([]);
  for (const time of [2, 4])
    expect(drawnAt(time)).toEqual([3, 4, 5, 6, 7, 8, 9, 10].map((seed) => [seed, 1]));
  expect(children).toHaveLength(10);
  expect(drawnAt(6)).toEqual([]);
});

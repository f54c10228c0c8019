import {
  createBinding,
  createObject,
  createSection,
  createSong,
  createTrack,
  definePlugin,
  placeFields,
  pointAt,
  restPlace,
  seconds,
  template,
  z,
} from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import { Group, PointLight, SpotLight, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import plugin from './main';
import { presentLight } from './presenter';

/** Something to look at, whose head is a metre above the rest of it, and which a track can hide. */
const marks = definePlugin((builder) => {
  const mark = builder.registerBinding('mark', { model: z.object(placeFields()), restState: restPlace });
  builder.registerQuery(
    mark,
    pointAt,
    (
      {
        data: {
          position: [x, y, depth],
        },
      },
      _,
      part,
    ) => [x, part === 'head' ? y + 1 : y, depth],
  );
  const hides = builder.registerTrack('hides', {
    binding: mark,
    section: builder.registerSection('hide', {}),
    createTemplate: template((state) => Object.assign(state, { visible: false })),
  });
  return { mark, hides, nowhere: builder.registerBinding('nowhere', { restState: () => ({}) }) };
});

const OWN = { color: '#646464', intensity: 0.4, range: 10, cone: 20 };
const RED = { color: '#c80000', intensity: 2, range: 30, cone: 60 };
const BLUE = { color: '#0000c8', intensity: 1, range: 6, cone: 4 };
const DOWN = [0, -1, 0];

const span = (start: number, end: number, eases = {}) => ({
  start: seconds(start),
  end: seconds(end),
  ...eases,
});
const near = (values: number[]) => values.map((value) => expect.closeTo(value, 9));
/** From straight down, towards the audience's right. */
const tilted = (degrees: number) =>
  near([Math.sin((degrees * Math.PI) / 180), -Math.cos((degrees * Math.PI) / 180), 0]);

/** A light 4 m up that points straight down, with a mark 45° to its left and another 45° to its right. */
function rig(data = {}) {
  const rehearsal = new Rehearsal();
  const handles = { ...rehearsal.load('lights', plugin), ...rehearsal.load('marks', marks) };
  const [left, right] = [-4, 4].map((x) => rehearsal.addObject(handles.mark, { position: [x, 0, 0] }));
  const lamp = rehearsal.addObject(handles.light, {
    ...OWN,
    position: [0, 4, 0],
    rotation: [-90, 0, 0],
    ...data,
  });
  const bindingOf = (song) => song.bindings.find(({ object }) => object === lamp.id);
  return {
    ...handles,
    rehearsal,
    left,
    right,
    lamp,
    cue: (placement, cue) => rehearsal.addSection(lamp, handles.cues, placement, cue),
    overlay: (placement, cue) =>
      rehearsal.edit(({ song }) => {
        bindingOf(song).tracks.push(createTrack(handles.cues, [createSection(handles.cues, placement, cue)]));
      }),
    mute: () => rehearsal.edit(({ song }) => void Object.assign(bindingOf(song).tracks[0], { muted: true })),
    change: (values) =>
      rehearsal.edit(
        ({ show }) => void Object.assign(show.objects.find(({ id }) => id === lamp.id).data, values),
      ),
    at(time: number) {
      rehearsal.seek(seconds(time));
      return lamp.state;
    },
  };
}

const levels = (color: string, ...numbers: number[]) => {
  const [intensity, range, cone] = near(numbers);
  return { color, intensity, range, cone };
};

describe('levels', () => {
  test('overlapping cues crossfade by weight', () => {
    const { cue, at } = rig();
    cue(span(0, 6), RED);
    cue(span(2, 10), BLUE);
    expect(at(1)).toMatchObject(RED);
    // ¾ red and ¼ blue.
    expect(at(3)).toMatchObject(levels('#960032', 1.75, 24, 46));
    expect(at(6)).toMatchObject(BLUE);
  });

  test("weights that sum to less than 1 leave the rest to the light's own values", () => {
    const { cue, at } = rig();
    cue(span(0, 6, { easeOut: seconds(6) }), RED);
    cue(span(2, 12, { easeIn: seconds(10) }), BLUE);
    // 0.5 red, 0.1 blue and 0.4 its own: 140, 40 and 60 of 255.
    expect(at(3)).toMatchObject(levels('#8c283c', 1.26, 19.6, 38.4));
  });

  test('its own values and aim return when the cue ends, and when the track is muted', () => {
    const { cue, at, mute, right } = rig();
    cue(span(0, 2), { ...RED, target: right.id });
    expect(at(2)).toMatchObject({ ...OWN, direction: near(DOWN) });
    expect(at(1)).toMatchObject({ ...RED, direction: tilted(45) });
    mute();
    expect(at(1)).toMatchObject({ ...OWN, direction: near(DOWN) });
  });

  test("a cone that isn't set follows the light's kind, and a cue without one keeps the light's", () => {
    const { cue, at, change } = rig({ cone: undefined });
    cue(span(2, 6), {});
    cue(span(4, 8), { cone: 10 });
    expect([1, 3].map((time) => at(time).cone)).toEqual([22, 22]);
    change({ kind: 'wash' });
    expect([1, 3, 5].map((time) => at(time).cone)).toEqual(near([70, 70, 40]));
  });

  test('a pulse is full on the beat, and dims by its depth towards the next', () => {
    const { cue, at } = rig();
    cue(span(0, 4), { intensity: 2, pulse: 0.8 });
    // Half a beat on, the kick is ¼, so 2 × (1 − 0.8 × ¾).
    expect([1, 1.25].map((time) => at(time).intensity)).toEqual(near([2, 0.8]));
  });
});

describe('aim', () => {
  test('a spot swings from one target to the other at an even rate, in either direction of play', () => {
    const { cue, at, left, right, rehearsal, lamp } = rig();
    cue(span(0, 5), { target: left.id });
    cue(span(2, 9), { target: right.id });
    expect([2, 3, 3.5, 4, 5].map((time) => at(time).direction)).toEqual([-45, -15, 0, 15, 45].map(tilted));
    rehearsal.play(seconds(2), -1);
    expect(lamp.state.direction).toEqual(tilted(-15));
  });

  test('the rest of the weight goes to its own rotation, or its own target', () => {
    const { cue, at, left, right, change } = rig();
    cue(span(0, 6, { easeOut: seconds(6) }), { target: left.id });
    cue(span(2, 12, { easeIn: seconds(10) }), { target: right.id });
    // 0.5 × −45° + 0.1 × 45°, and 0.4 of first 0° and then 45°.
    expect(at(3).direction).toEqual(tilted(-18));
    change({ target: right.id });
    expect(at(3).direction).toEqual(tilted(0));
  });

  test('it looks at the part that is asked for', () => {
    const { cue, at, right } = rig();
    cue(span(0, 2), { target: right.id, part: 'head' });
    expect(at(1).direction).toEqual(near([0.8, -0.6, 0]));
  });

  test('a later track takes its weight of the aim, unless it looks at nothing', () => {
    const { cue, overlay, at, left, right } = rig();
    cue(span(0, 20), { target: left.id });
    overlay(span(0, 6, { easeIn: seconds(3) }), { target: right.id });
    overlay(span(10, 12), BLUE);
    expect(at(1).direction).toEqual(tilted(-15));
    expect(at(11)).toMatchObject({ ...BLUE, direction: tilted(-45) });
  });

  test('a sweep circles the aim once in eight beats, and a negative one mirrors it', () => {
    const { cue, at } = rig();
    cue(span(0, 4), { sweep: 30 });
    cue(span(4, 8), { sweep: -30 });
    const upstage = near([0, -Math.sqrt(0.75), -0.5]);
    expect([0, 1, 3, 4, 5].map((time) => at(time).direction)).toEqual([
      upstage,
      tilted(-30),
      tilted(30),
      upstage,
      tilted(30),
    ]);
  });

  test('a target straight behind it is reached without leaving the unit sphere', () => {
    const { cue, at, rehearsal, mark } = rig();
    cue(span(0, 4, { easeIn: seconds(2) }), {
      target: rehearsal.addObject(mark, { position: [0, 9, 0] }).id,
    });
    const halfway = at(1).direction;
    expect([halfway[1], Math.hypot(...halfway)]).toEqual(near([0, 1]));
  });

  test.each(
    Object.entries({
      hidden: ({ rehearsal, right, hides }) => rehearsal.addSection(right, hides, span(0, 2)),
      'out of the song': ({ rehearsal }) => rehearsal.edit(({ song }) => void song.bindings.splice(1, 1)),
      deleted: ({ rehearsal }) => rehearsal.edit(({ show }) => void show.objects.splice(1, 1)),
      'where the light is': ({ change }) => change({ position: [4, 0, 0] }),
    }),
  )('a target that is %s leaves its own aim, and the rest of the cue plays', (_, lose) => {
    const stage = rig();
    stage.cue(span(0, 2), { ...RED, target: stage.right.id });
    lose(stage);
    expect(stage.at(1)).toMatchObject({ ...RED, direction: near(DOWN) });
  });

  test('a new light points at centre stage', () => {
    const { rehearsal, light } = rig();
    const { position, direction } = rehearsal.addObject(light).state;
    const [x, , depth] = position.map(
      (value, axis) => value + (direction[axis] * (1 - position[1])) / direction[1],
    );
    expect(Math.hypot(x, depth)).toBeLessThan(0.2);
  });
});

test('a cue is labelled with its level or name and whom it follows, and offers only what has a position', () => {
  const { cue, cues, lamp, left, right, rehearsal, nowhere } = rig();
  rehearsal.addObject(nowhere);
  const shown = (data) => cues.section.appearance(cue(span(0, 1), data), lamp, rehearsal.world);
  expect(shown(RED)).toEqual({ label: '200%', color: RED.color });
  expect(shown({ intensity: 0 }).label).toBe('Off');
  expect(shown({ name: 'Amber', target: left.id }).label).toBe(`Amber, follows ${left.name}`);
  const offered = cues.section.choices('target', lamp, rehearsal.world);
  expect(offered.map(({ value }) => value)).toEqual([null, left.id, right.id]);
});

test('a cue names a target that has left the song', () => {
  const { cue, cues, lamp, left, rehearsal } = rig();
  const section = cue(span(0, 1), { target: left.id });
  const problem = () => cues.section.problem(section, lamp, rehearsal.world);
  expect(problem()).toBeUndefined();
  rehearsal.edit(({ song }) => void song.bindings.shift());
  expect(problem()).toContain(`${left.name} is not in this song`);
});

describe('the three.js light', () => {
  function sourcesOf(object, world) {
    const group = new Group();
    presentLight({ group, object }).update(world);
    group.updateMatrixWorld();
    const found = [];
    group.traverseVisible((node) => node.isLight && found.push(node));
    return found;
  }

  test('has the colour, range, cone and aim of the state', () => {
    const { cue, at, lamp, right, rehearsal, change } = rig();
    cue(span(0, 2), { ...RED, intensity: 0.5, target: right.id });
    at(1);
    const [spot] = sourcesOf(lamp, rehearsal.world);
    expect(spot).toBeInstanceOf(SpotLight);
    expect([spot.color.getHexString(), spot.intensity, spot.distance, spot.angle]).toEqual([
      'c80000',
      ...near([Math.PI / 4, 30, Math.PI / 6]),
    ]);
    expect(spot.target.getWorldPosition(new Vector3()).sub(spot.position).toArray()).toEqual(tilted(45));
    change({ kind: 'point' });
    expect(sourcesOf(lamp, rehearsal.world)).toEqual([expect.any(PointLight)]);
  });

  test('goes dark when hidden, but stays in the scene', () => {
    const { lamp, rehearsal } = rig();
    lamp.state.visible = false;
    expect(sourcesOf(lamp, rehearsal.world).map(({ intensity }) => intensity)).toEqual([0]);
  });

  test("is left out after a song's sixteenth, whose cues say so", () => {
    const { rehearsal, light, cues } = rig();
    const [sixteenth, seventeenth] = Array.from({ length: 16 }, () => rehearsal.addObject(light)).slice(-2);
    const verdict = (lamp) => [
      sourcesOf(lamp, rehearsal.world).length,
      cues.section.problem(createSection(cues, span(0, 1)), lamp, rehearsal.world),
    ];
    expect(verdict(sixteenth)).toEqual([1, undefined]);
    expect(verdict(seventeenth)).toEqual([0, expect.stringContaining('first 16 lights')]);
    rehearsal.edit(({ song }) => void song.bindings.splice(2, 1));
    expect(verdict(seventeenth)).toEqual([1, undefined]);
  });

  test('has dark ones beside it, up to the most that any song has, while the limit has room for them', () => {
    const { rehearsal, light, lamp } = rig();
    const second = rehearsal.addObject(light);
    const addSong = (...kinds) =>
      rehearsal.edit(({ show }) => {
        const objects = kinds.map((kind) => createObject(light, kind, { kind }));
        show.objects.push(...objects);
        show.songs.push(createSong('Another', { bindings: objects.map((one) => createBinding(one)) }));
      });
    const spares = (object) =>
      sourcesOf(object, rehearsal.world)
        .slice(1)
        .map(({ type, intensity }) => `${type} ${intensity}`);
    addSong('spot', 'wash', 'wash');
    addSong('spot', 'point');
    expect([spares(lamp), spares(second)]).toEqual([['SpotLight 0', 'PointLight 0'], []]);
    addSong(...Array(14).fill('point'));
    expect(spares(lamp)).toEqual([]);
  });
});

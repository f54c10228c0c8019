import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  createBinding,
  createObject,
  createSection,
  createSong,
  createTake,
  createTrack,
  seconds,
} from '@sequoia/sdk';
import { Composer, goesOn, playingTracks, Registry } from '@sequoia/sdk/internal';
import fc from 'fast-check';
import { freeze } from 'immer';
import { expect, test } from 'vitest';
import { fieldsOf, plainSample, variedSample } from '../../electron/host/authoring/check/samples';
import { humanoidBvh } from '../../plugins/performers/src/files/humanoid.fixture';
import { modelFile } from '../../plugins/performers/src/files/model-file';
import { readModel } from '../../plugins/performers/src/files/read-model';

const FOLDER = join(import.meta.dirname, '../../plugins');
const LENGTH = seconds(8);

/** Every plugin in the folder, so that a new track type is covered without being listed here. */
const registry = new Registry();
const loaded = new Set();
async function load(id) {
  if (loaded.has(id)) return;
  loaded.add(id);
  const { main, buildsOn = [] } = JSON.parse(readFileSync(join(FOLDER, id, 'package.json'), 'utf8')).sequoia;
  for (const other of buildsOn) await load(other);
  registry.add(id, (await import(join(FOLDER, id, main))).default);
}
for (const id of readdirSync(FOLDER)) await load(id);

const stroll = humanoidBvh({ seconds: 1, at: (t) => ({ move: [0, 0, t], turns: { Hips: [0, t * 40, 0] } }) });
const contents = { [modelFile.id]: await readModel('stroll.bvh', () => stroll) };
registry.readings.set('motion', { contents });

const shots = ['wide', 'close'].map((id, i) => ({ id, name: id, color: '#5b8def', lens: 24 + i * 60 }));
const dancers = [-1, 1].map((x) =>
  createObject(registry.bindings.get('performers.performer'), `At ${x}`, { position: [x, 0, 0] }),
);
const rig = { banks: [{ name: 'A', shots }], targets: dancers.map(({ id }) => id) };
const objects = [...registry.bindings.values()].flatMap((type) => {
  if (type.id === dancers[0].type) return dancers;
  return type.objectless ? [] : createObject(type, type.title, registry.switchers.has(type.id) ? rig : {});
});

/** What a schema doesn't say about a section's data. */
const MEANINGFUL = {
  'dmx.raw': (n) => ({ levels: `1-${n + 1}@${n * 40}` }),
  'osc.values': (n) => ({ address: `/fader/${n % 2}` }),
  'performers.animation': () => ({ file: 'motion', clip: null }),
  'director-cam.shots': (n) => ({ shot: shots[n % 2].id, flight: undefined }),
  'sequences.nests': (n) => ({ song: 'child', cast: n % 2 ? { [dancers[0].id]: dancers[1].id } : {} }),
  'keyframes.keyframes': (n) => ({
    curves: ['position', 'rotation'].map((property) => ({
      property,
      kind: property === 'position' ? 'vector' : 'rotation',
      after: ['hold', 'loop', 'bounce', 'continue'][n % 4],
      keys: ['bezier', 'linear', 'step', 'bezier'].map((interpolation, i) => ({
        at: seconds(i * 0.4),
        value: [i * n, 1 + ((i + n) % 3), -i].map((value) =>
          property === 'position' ? value / 4 : value * 40,
        ),
        interpolation,
      })),
    })),
  }),
};

function dataOf({ id, section: { model } }, n) {
  const references = Object.entries(fieldsOf(model)).flatMap(([name, field]) => {
    const format = /"format":"(object|file)"/.exec(JSON.stringify(field))?.[1];
    return format ? [[name, format === 'file' ? 'file' : dancers[n % 2].id]] : [];
  });
  return {
    ...variedSample(model, plainSample(model), n),
    ...Object.fromEntries(references),
    ...MEANINGFUL[id]?.(n),
  };
}

const types = [...registry.tracks.values()];
const samples = new Map(types.map((type) => [type, Array.from({ length: 7 }, (_, n) => dataOf(type, n))]));

/** Halves of a second, so that edges often meet each other and the playhead. */
const halves = (min, max) => fc.integer({ min, max }).map((n) => seconds(n / 2));
const fade = fc.oneof(fc.constant(0), halves(1, 3));
const placement = fc.record({
  start: halves(0, 12),
  length: halves(1, 8),
  offset: fade,
  easeIn: fade,
  easeOut: fade,
  dissolve: fade,
  sample: fc.nat(6),
});
const layouts = fc.array(fc.array(placement, { minLength: 1, maxLength: 4 }), {
  minLength: types.length,
  maxLength: types.length,
});
const step = fc.tuple(
  fc.oneof(halves(0, 15), fc.nat(LENGTH - 1)),
  fc.constantFrom('Play', 'Play', 'Scrub', 'Jump'),
);

function songOf(id, layout, without) {
  const tracksOn = (object) =>
    types.flatMap((type, i) => {
      if (!goesOn(type, object) || type === without || (id === 'child' && type.section.nests)) return [];
      const sections = layout[i].map(({ length, sample, ...place }, n) => ({
        ...createSection(type, { ...place, end: place.start + length }, samples.get(type)[sample]),
        id: `${id}-${i}-${n}`,
      }));
      return createTrack(type, sections);
    });
  const bindings = [...registry.bindings.values()].flatMap((type) =>
    (type.objectless ? [type] : objects.filter((one) => one.type === type.id)).map((target) => {
      const tracks = tracksOn({ type: type.id, state: type.restState(target.data ?? {}) });
      const takeType = [...registry.takes.values()].find((one) => one.binding === type);
      const takes = takeType ? [createTake(takeType, 'Take', tracks)] : [];
      const own = tracks.filter((track) => !takes[0]?.tracks.includes(track));
      return { ...createBinding(target, { tracks: own, takes }), id: `${id}-${target.id}` };
    }),
  );
  return createSong(id, { id, length: LENGTH, bindings });
}

function showOf(outer, inner, without) {
  const songs = [songOf('song', outer, without), songOf('child', inner, without)];
  return freeze({ name: 'Show', media: [{ id: 'file', path: 'file' }], objects, songs }, true);
}

/** Returns the function that takes a step, and gives every object's state after it. */
function player(show) {
  const composer = new Composer(registry);
  composer.load(show, 'song');
  return (time, type) => {
    composer.evaluate(composer.time, time, type);
    const items = show.songs[0].bindings.flatMap((one) => [
      one.object ?? one.id,
      ...playingTracks(one).map(({ id }) => id),
    ]);
    expect(items.flatMap((id) => composer.faultOf(id) ?? [])).toEqual([]);
    return JSON.stringify(
      composer.allObjects().map(({ name, state }) => [name, state]),
      (_, value) => {
        if (Number.isNaN(value)) throw new Error('A state holds NaN');
        return value;
      },
    );
  };
}

test('every built-in track type, nested or not, gives the same state at a time by any route', () => {
  const idle = new Set(types.filter(({ oneShot }) => !oneShot));
  fc.assert(
    fc.property(layouts, layouts, fc.array(step, { minLength: 8, maxLength: 8 }), (outer, inner, route) => {
      const show = showOf(outer, inner);
      const go = player(show);
      const states = route.map(([time, type]) => go(time, type));
      for (const [i, [time]] of route.entries())
        expect(JSON.parse(states[i])).toEqual(JSON.parse(player(show)(time, 'Jump')));
      for (const type of idle) {
        const without = player(showOf(outer, inner, type));
        if (route.some(([time], i) => without(time, 'Jump') !== states[i])) idle.delete(type);
      }
    }),
    { seed: 12, numRuns: 30 },
  );
  expect(
    [...idle].map(({ id }) => id),
    'these never changed a state, so nothing was shown of them',
  ).toEqual([]);
});

test('program, asked for from the start of the song as exporters do, is what a step to that time gives', () => {
  fc.assert(
    fc.property(layouts, layouts, fc.array(step, { minLength: 6, maxLength: 6 }), (outer, inner, route) => {
      const show = showOf(outer, inner);
      const [asked, stepped] = [0, 1].map(() => {
        const composer = new Composer(registry);
        composer.load(show, 'song');
        composer.evaluate(0, 0, 'Jump');
        return composer;
      });
      for (const [time] of route) {
        stepped.evaluate(time, time, 'Jump');
        expect(asked.program(time).picture).toEqual(stepped.gallery().object.state.picture);
      }
    }),
    { seed: 12, numRuns: 4 },
  );
});

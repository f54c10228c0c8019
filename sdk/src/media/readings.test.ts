import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { songWarnings } from '../cuts/warnings';
import { definePlugin } from '../plugin/custom-builder';
import { defineReading } from '../plugin/reading';
import { Refusal } from '../refusal';
import { Rehearsal } from '../testing/rehearsal';
import { seconds } from '../time/ticks';
import { pack } from './pack';
import { Readings } from './readings';
import { ReadingsFollower } from './readings-follower';

const level = defineReading<number>('gauge.level');
const bytes = (text) => new TextEncoder().encode(text);
const NO_FILES = new Map();
const file = z.object({ file: z.string().default('').meta({ format: 'file' }) });

const gauges = definePlugin((builder) => {
  builder.registerReader(level, {
    extensions: ['lvl'],
    read(given) {
      const text = new TextDecoder().decode(given.bytes());
      if (text === '') throw new Error('it is empty');
      return Number(/^\d/.test(text) ? text : new TextDecoder().decode(given.bytes(text)));
    },
  });
  builder.registerReader(level, { extensions: ['byte'], read: async (given) => given.bytes()[0] });
  builder.registerMediaHandler({
    extensions: ['lvl'],
    companions: () => ['named'],
    place({ problem }, { notify }) {
      if (problem) throw new Refusal(problem);
      notify('low');
    },
  });
  const gauge = builder.registerBinding('gauge', {
    model: file,
    restState: () => ({ level: 0 }),
    problem: ({ data }, world) => (world.read(data.file, level) > 9 ? 'It is off the scale' : undefined),
  });
  const holds = builder.registerTrack('holds', {
    binding: gauge,
    section: builder.registerSection('hold', { model: file }),
    createTemplate() {
      let [context, held] = [undefined, 0];
      return {
        initTemplate(given) {
          context = given;
        },
        setTemplateSource([first]) {
          held = context.world.read(first?.data.file, level) ?? -1;
        },
        evaluate() {
          context.state.level = held;
        },
      };
    },
  });
  return { gauge, holds };
});

function staged() {
  const rehearsal = new Rehearsal();
  return { rehearsal, ...rehearsal.load('gauge', gauges) };
}

describe('a reader', () => {
  it('is chosen by the extension, and gets only the companions that are named', async () => {
    const { rehearsal } = staged();
    const companions = { named: bytes('4'), other: bytes('5') };
    const read = async (name, text) => {
      const id = await rehearsal.addMedia(name, bytes(text), companions);
      return rehearsal.world.read(id, level) ?? rehearsal.mediaProblem(id);
    };
    expect(await read('a.LVL', '3')).toBe(3);
    expect(await read('a.byte', '3')).toBe(51);
    expect(await read('b.lvl', 'named')).toBe(4);
    expect(await read('c.lvl', 'other')).toBe('other is not among its companions');
    expect(await read('a.txt', '3')).toBeUndefined();
  });

  it('may not be the second for one reading and extension', () => {
    const twin = definePlugin((builder) =>
      builder.registerReader(level, { extensions: ['lvl'], read: () => 1 }),
    );
    expect(() => staged().rehearsal.load('twin', twin)).toThrow('among the readers of the plugin "gauge"');
  });
});

it('gives templates their sources again when a file has been read, also for stateAt', () => {
  const { rehearsal, gauge, holds } = staged();
  const object = rehearsal.addObject(gauge);
  rehearsal.addSection(object, holds, { start: seconds(0), end: seconds(9) }, { file: 'late' });
  rehearsal.play(seconds(0.1));
  expect([object.state.level, object.stateAt(seconds(2)).level]).toEqual([-1, -1]);
  const { world } = rehearsal;
  world.registry.readings.set('late', { contents: { [level.id]: 7 } });
  rehearsal.edit(() => {});
  expect([object.state.level, object.stateAt(seconds(2)).level]).toEqual([7, 7]);
});

it("names a failure on the objects and the sections that refer to the file, and an object's own problem", async () => {
  const { rehearsal, gauge, holds } = staged();
  const empty = await rehearsal.addMedia('empty.lvl', bytes(''));
  const object = rehearsal.addObject(gauge, { file: empty });
  rehearsal.addSection(object, holds, { start: seconds(1), end: seconds(2) }, { file: empty });
  rehearsal.addObject(gauge, { file: await rehearsal.addMedia('high.lvl', bytes('10')) });
  const causes = () =>
    songWarnings(rehearsal.world, NO_FILES).map(({ values }) => values.slice(0, 2).join(': '));
  expect(causes()).toEqual([
    "Gauge: empty.lvl can't be read: it is empty",
    'Gauge: It is off the scale',
    "Gauge · Holds: empty.lvl can't be read: it is empty",
  ]);
  rehearsal.world.registry.readings.set(empty, { contents: { [level.id]: 1 } });
  expect(causes()).toEqual(['Gauge: It is off the scale']);
});

it('offers a file to the handlers that choose before the one that takes any', async () => {
  const { rehearsal, gauge } = staged();
  const choosy = definePlugin((builder) =>
    builder.registerMediaHandler({
      extensions: ['lvl'],
      accepts: ({ id }, world) => world.read(id, level) > 5,
      place: ({ name }, { object, notify }) => notify(`${name} for ${object?.name}`),
    }),
  );
  rehearsal.load('choosy', choosy);
  const object = rehearsal.addObject(gauge);
  const add = (text) => rehearsal.addMedia('a.lvl', bytes(text));
  expect(rehearsal.placeMedia(await add('6'), object)).toEqual(['a for Gauge']);
  expect(rehearsal.placeMedia(await add('5'))).toEqual(['low']);
  const empty = await add('');
  expect(() => rehearsal.placeMedia(empty)).toThrow('it is empty');
});

it('follows the host: old contents stay until new ones come, a late answer is dropped, and a failure is tried again', async () => {
  const readings = new Readings();
  const loads = [];
  const follower = new ReadingsFollower(readings, {
    load: () => new Promise((resolve, reject) => loads.push({ resolve, reject })),
    apply: (change) => change(),
  });
  const follow = (version) => follower.follow({ a: { version, source: '' } });
  const answer = (i, value) => loads[i].resolve(pack({ contents: { [level.id]: value } }));
  const [first, second] = [follow('1'), follow('2')];
  answer(1, 2);
  await second;
  answer(0, 1);
  await first;
  await follow('2');
  expect([readings.get('a', level), readings.revision, loads.length]).toEqual([2, 1, 2]);
  const failing = follow('3');
  loads[2].reject(new Error('away'));
  await expect(failing).rejects.toThrow('away');
  expect(readings.get('a', level)).toBe(2);
  const again = follow('3');
  answer(3, 3);
  await again;
  expect(readings.get('a', level)).toBe(3);
  await follower.follow({});
  expect(readings.get('a', level)).toBeUndefined();
});

it('a follower unpacks nothing until its source applies the change, which a worker does between cues', async () => {
  const [readings, changes] = [new Readings(), []];
  const packed = pack({ contents: { [level.id]: 1 } });
  const follower = new ReadingsFollower(readings, {
    load: async () => packed,
    apply: (change) => changes.push(change),
  });
  await follower.follow({ a: { version: '1', source: '' } });
  packed.set(pack({ contents: { [level.id]: 2 } }));
  changes[0]();
  expect(readings.get('a', level)).toBe(2);
});

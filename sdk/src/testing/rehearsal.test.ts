import { definePlugin, mixer, Refusal, seconds, template, toSeconds, z } from '@sequoia/sdk';
import { type DriverContext, defineDevice } from '@sequoia/sdk/device';
import { Rehearsal } from '@sequoia/sdk/testing';
import { expect, it } from 'vitest';

const fog = definePlugin((builder) => {
  const fogger = builder.registerBinding('fogger', {
    model: z.object({ idle: z.number().default(0) }),
    restState: ({ idle }) => ({ density: idle }),
  });
  const section = builder.registerSection('burst', { model: z.object({ density: z.number().default(1) }) });
  const bursts = builder.registerTrack('bursts', {
    binding: fogger,
    section,
    createTemplate: mixer(['density']),
  });
  const puffs = builder.registerTrack('puffs', { binding: fogger, section, oneShot: true });
  const fader = builder.registerInput('fader', { binding: fogger, value: z.number().max(1) });
  builder.registerTake('pass', {
    binding: fogger,
    tracks: [bursts],
    createRecorder: ({ on, take }) => on(fader, (density, at) => take.begin(bursts, { density }, at)),
  });
  builder.registerCommand('fog.rename', {
    kind: 'edit',
    title: 'Rename',
    args: z.object({ name: z.string() }),
    run({ name }, { song }) {
      song.name = name;
      if (!name) throw new Refusal('Give a name');
    },
  });
  return { fogger, section, bursts, puffs, fader };
});

const during = (start, end) => ({ start: seconds(start), end: seconds(end) });

function foggy(song?) {
  const rehearsal = new Rehearsal(song);
  const handles = rehearsal.load('fog', fog);
  return { rehearsal, ...handles, object: rehearsal.addObject(handles.fogger) };
}

it('moves only as far as it is told, either way, and stops at the ends of the song', () => {
  const { rehearsal } = foggy({ length: seconds(10) });
  const timeAfter = (duration, speed) => {
    rehearsal.play(seconds(duration), speed);
    return toSeconds(rehearsal.world.time);
  };
  expect([timeAfter(1.005, 1), timeAfter(1, 2), timeAfter(2, -1), timeAfter(5, -1)]).toEqual([
    1.005, 3.005, 1.005, 0,
  ]);
  timeAfter(20, 1);
  expect(timeAfter(1, -1)).toBe(9);
  expect(() => rehearsal.play(seconds(-1))).toThrow('negative speed');
});

it('fires a cue once a pass: not again after a pause, and never by a seek, in reverse or while muted', () => {
  const { rehearsal, object, puffs } = foggy();
  rehearsal.addSection(object, puffs, during(0, 1), { density: 0.1 });
  rehearsal.addSection(object, puffs, during(2, 3), { density: 0.2 });
  const fired = () => rehearsal.cues.splice(0).map((cue) => cue.as(puffs).data.density);
  expect(fired()).toEqual([]);
  rehearsal.play(seconds(2));
  rehearsal.play(seconds(1));
  expect(fired()).toEqual([0.1, 0.2]);
  rehearsal.play(seconds(3), -1);
  rehearsal.scrub(seconds(5));
  rehearsal.seek(seconds(1));
  expect(fired()).toEqual([]);
  rehearsal.play(seconds(2));
  expect(fired()).toEqual([0.2]);
  rehearsal.edit(({ song }) => {
    song.bindings[0].tracks[0].muted = true;
  });
  rehearsal.seek(seconds(1));
  rehearsal.play(seconds(2));
  expect(fired()).toEqual([]);
});

it('records a punch-in over a copy of the take before, and refuses bad values and seeks', () => {
  const { rehearsal, object, bursts, fader } = foggy();
  const pass = (density, length) =>
    rehearsal.record(() => {
      rehearsal.input(fader, object, density);
      rehearsal.play(seconds(length));
      expect(() => rehearsal.input(fader, object, 2)).toThrow('Too big');
      expect(() => rehearsal.seek(seconds(0))).toThrow('while a pass is recorded');
    });
  pass(1, 6);
  rehearsal.seek(seconds(2));
  pass(0.5, 1);
  expect(object.take.name).toBe('Take 2');
  expect(toSeconds(rehearsal.world.time)).toBe(2);
  expect(object.sections(bursts).sections.map(({ data, end }) => [data.density, toSeconds(end)])).toEqual([
    [1, 2],
    [0.5, 3],
    [1, 6],
  ]);
});

it('runs an edit command wholly or not at all', () => {
  const { rehearsal } = foggy();
  rehearsal.run('fog.rename', { name: 'Mist' });
  expect(() => rehearsal.run('fog.rename', { name: '' })).toThrow(Refusal);
  expect(rehearsal.world.song.name).toBe('Mist');
  expect(() => rehearsal.run('fog.other')).toThrow('There is no command');
});

it("plays tracks on another plugin's binding and on none, and throws what a template throws", () => {
  const { rehearsal, object } = foggy();
  const types = new Set();
  const { faulty, free } = rehearsal.load(
    'extra',
    definePlugin((builder) => {
      const { fogger, section } = builder.use(fog);
      const listen = () => ({
        initTemplate() {},
        setTemplateSource() {},
        evaluate: (_from, _to, type) => types.add(type),
      });
      const fail = template(() => {
        throw new Error('no fluid');
      });
      return {
        faulty: builder.registerTrack('faulty', { binding: fogger, section, createTemplate: fail }),
        free: builder.registerTrack('free', { section, createTemplate: listen }),
      };
    }),
  );
  rehearsal.addSection(rehearsal.addObject(free.binding), free, during(0, 9));
  expect(() => rehearsal.addSection(object, free, during(0, 9))).toThrow("can't be on a fog.fogger");
  rehearsal.addSection(object, faulty, during(5, 6));
  rehearsal.play(seconds(1));
  rehearsal.scrub(seconds(2));
  expect([...types]).toEqual(['Jump', 'Play', 'Scrub']);
  expect(() => rehearsal.play(seconds(4))).toThrow('extra.faulty failed: no fluid');
});

it('gives a driver the cues of its own object while it is ready, and passes on its inputs', () => {
  const { rehearsal, object, fogger, puffs, fader } = foggy();
  const other = rehearsal.addObject(fogger);
  for (const start of [1, 3, 5])
    rehearsal.addSection(object, puffs, during(start, start + 1), { density: start });
  rehearsal.addSection(other, puffs, during(1, 2), { density: 9 });
  let context: DriverContext;
  const device = defineDevice(fog, (builder) =>
    builder.registerDriver(fogger, (given) => {
      if (given.object.id !== object.id) return {};
      context = given;
      const say = (word) => () => given.log(word);
      return {
        arm: say('arm'),
        fire: (cue) => given.log(`puff ${cue.data.density}`),
        disarm: say('disarm'),
        dispose: say('dispose'),
      };
    }),
  );
  rehearsal.drive('fog', device);
  rehearsal.record(() => {
    rehearsal.play(seconds(2));
    context.setStatus('offline');
    context.input(fader, 0.25);
    rehearsal.play(seconds(2));
    context.setStatus('ready');
    rehearsal.play(seconds(2));
  });
  rehearsal.close();
  expect(rehearsal.log).toEqual(['arm', 'puff 1', 'arm', 'puff 5', 'disarm', 'dispose']);
  expect([object.stateAt(seconds(1)).density, object.stateAt(seconds(2)).density]).toEqual([0, 0.25]);
});

it('gives a driver a cue before the state of its instant, and a Jump only after arming or a seek', () => {
  const { rehearsal, object, fogger, puffs, fader } = foggy();
  rehearsal.addSection(object, puffs, during(0.01, 1));
  const driver = ({ log }) => ({ fire: () => log('fire'), update: (_world, type) => log(type) });
  rehearsal.drive(
    'fog',
    defineDevice(fog, (builder) => builder.registerDriver(fogger, driver)),
  );
  rehearsal.input(fader, object, 1);
  rehearsal.play(seconds(0.01));
  rehearsal.seek(seconds(5));
  expect(rehearsal.log).toEqual(['Jump', 'Play', 'Play', 'fire', 'Play', 'Play', 'Jump']);
});

it('imports and exports cuts with no camera plugin', async () => {
  const rehearsal = new Rehearsal();
  const format = definePlugin((builder) => {
    builder.registerImporter({
      title: 'Names',
      extensions: ['names'],
      read: (file, { addTake }) =>
        addTake({
          cuts: file
            .text()
            .split('\n')
            .map((camera, i) => ({ camera, ...during(i, i + 1) })),
        }),
    });
    builder.registerExporter({
      title: 'Slots',
      extension: 'slots',
      write: ({ cuts }) => cuts().map((cut) => `${cut.in} ${cut.slot} ${cut.camera}`),
    });
  });
  rehearsal.load('format', format);
  rehearsal.addCameras('Wide', 'Close');
  await expect(rehearsal.export('slots')).rejects.toThrow('Song has no shots');
  await rehearsal.import('a.names', 'close\r\nJib\r\n1');
  expect((await rehearsal.export('slots')).files).toEqual(['0 2 Close', '30 3 Jib', '60 1 Wide']);
});

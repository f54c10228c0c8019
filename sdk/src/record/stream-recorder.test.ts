import { expect, test } from 'vitest';
import { definePlugin, mixer, seconds, sectionIndex, toSeconds, z } from '../index';
import { Rehearsal } from '../testing/rehearsal';
import { StreamRecorder } from './stream-recorder';
import { buildTakeRecorders } from './take-recorder';

test('a pass goes on in another file and section before its file is too large to be read', () => {
  const [files, begun] = [[], []];
  const desk = {
    createFile() {
      const file = {
        media: `file ${files.length}`,
        times: [],
        closed: false,
        isFull: () => file.times.length >= 3,
        append: ({ time }) => file.times.push(time),
        close: () => Object.assign(file, { closed: true }),
      };
      files.push(file);
      return file;
    },
    change: (write) => write(),
  };
  const recorder = new StreamRecorder('Mei', { begin: (_, file, at) => begun.push([file, at]), end() {} });
  for (const at of [0, 1, 2, 3, 4])
    recorder.add({ signal: 'on', layout: '', bytes: Uint8Array.of() }, at, desk);
  expect(files).toMatchObject([
    { times: [0, 1, 2], closed: true },
    { times: [3, 4], closed: false },
  ]);
  expect(begun).toEqual([
    ['file 0', 0],
    ['file 1', 3],
  ]);
});

test('a stream that is rewound to before its late start replaces what was copied for it', () => {
  const plugin = definePlugin((builder) => {
    const binding = builder.registerBinding('suit', { restState: () => ({}) });
    const model = z.object({ file: z.string().nullable().default(null) });
    const section = builder.registerSection('stretch', { model });
    const track = builder.registerTrack('stretches', { binding, section, createTemplate: mixer([]) });
    const pack = (on) => (on ? { layout: '', bytes: Uint8Array.of() } : 'release');
    const input = builder.registerInput('signal', { binding, value: z.boolean(), pack });
    builder.registerTake('take', {
      binding,
      tracks: [track],
      createRecorder: ({ take }) => take.stream(input, track),
    });
    return { binding, input };
  });
  const rehearsal = new Rehearsal();
  const { binding, input } = rehearsal.load('suits', plugin);
  const suit = rehearsal.addObject(binding);
  rehearsal.record(() => {
    for (const on of [true, true, false, true, true]) {
      rehearsal.input(input, suit, on);
      rehearsal.play(seconds(1));
    }
  });
  rehearsal.seek(0);
  const [recorder] = buildTakeRecorders(rehearsal.world, () => true);
  const spans = () =>
    sectionIndex(suit.take.tracks[0]).sections.map(({ start, end }) => [start, end].map(toSeconds));
  rehearsal.edit(({ song }) => recorder.open(song, seconds(4)));
  expect(spans()).toEqual([
    [0, 2],
    [3, 4],
  ]);
  recorder.streams.get(input.id).add({ signal: 'on' }, seconds(1), {
    createFile: () => ({ media: 'new', append() {} }),
    change: (write) => rehearsal.edit(({ song }) => write(song)),
  });
  expect(spans()).toEqual([
    [0, 1],
    [1, toSeconds(rehearsal.world.song.length)],
  ]);
});

import { expect, test } from 'vitest';
import { StreamRecorder } from './stream-recorder';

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

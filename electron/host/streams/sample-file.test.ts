import { fdatasync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { RecordWriter, StreamReplica } from '@sequoia/sdk/internal';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { RecordedStreams } from './recorded-streams';
import { chunkOf, FILE_HEAD, readSampleFile } from './sample-file';
import { SampleWriter } from './sample-writer';
import { StreamFeed } from './stream-feed';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, fdatasync: vi.fn(fs.fdatasync) };
});

const folder = mkdtempSync(join(tmpdir(), 'samples-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.useRealTimers());

const sample = (time, layout = 'a') => ({ time, signal: 'on', layout, bytes: Uint8Array.of(time % 256, 7) });
const timesOf = ({ samples }) => samples.map(({ time }) => time);
const upTo = (count) => Array.from({ length: count }, (_, i) => i);

function read(bytes) {
  const path = join(folder, 'take.samples');
  writeFileSync(path, bytes);
  return readSampleFile(path);
}

/** A chunk for each sample. */
function chunks(count) {
  const records = new RecordWriter();
  return upTo(count).map((time) => chunkOf(records.write([sample(time)])));
}

test('a file of version 1 opens, and a record of an unknown kind is skipped', async () => {
  const records =
    '00 02000000 7631  09 01000000 ff  01 09000000 0000000000 4c0d41 2a  02 09000000 0000000000 4c1d41 2a';
  const head = '5351 5341 4d50 4c45 01000000  29000000 d6ffffff fbeb916b';
  const stream = await read(Buffer.from((head + records).replaceAll(' ', ''), 'hex'));
  expect(stream.problem).toBeUndefined();
  expect(stream.samples).toEqual([
    { time: 240_000, signal: 'on', layout: 'v1', bytes: Uint8Array.of(42) },
    { time: 480_000, signal: 'dropout', layout: 'v1', bytes: Uint8Array.of(42) },
  ]);
});

test('a tail that is torn at any byte, or is zeros, costs only its own chunk', async () => {
  const [first, second, third] = chunks(3);
  for (const tail of [...upTo(third.length).map((end) => third.subarray(0, end)), Buffer.alloc(4096)]) {
    const stream = await read(Buffer.concat([FILE_HEAD, first, second, tail]));
    expect([timesOf(stream), stream.problem]).toEqual([[0, 1], undefined]);
  }
});

test('damage to any byte of a chunk is named, and reading carries on beyond it', async () => {
  const all = chunks(300);
  for (const at of upTo(all[5].length)) {
    const damaged = Buffer.from(all[5]);
    damaged[at] ^= 0x10;
    const stream = await read(Buffer.concat([FILE_HEAD, ...all.with(5, damaged)]));
    expect(stream.problem).toBe('take.samples is damaged in part; the rest of it plays');
    expect(timesOf(stream)).toEqual([...upTo(5), ...upTo(300).slice(256)]);
  }
});

test.each([
  ['', 'is not a file of recorded samples'],
  ['RIFF and so on and on', 'is not a file of recorded samples'],
  ['SQSAMPLE\x02\0\0\0', 'was recorded by a newer release'],
  ['SQSAMPLE\x01\0\0\0', 'holds no samples'],
])('%j %s', async (text, problem) => {
  expect((await read(text)).problem).toBe(`take.samples ${problem}`);
});

test('a sample is in the file within 100 ms, with no one closing it', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const writer = new SampleWriter(join(folder, 'new', 'open.samples'), () => expect.unreachable());
  writer.open();
  for (const time of upTo(200)) writer.append(sample(time, time < 100 ? 'a' : '笑'));
  vi.advanceTimersByTime(50);
  expect((await read(readFileSync(writer.path))).samples).toEqual(writer.stream.samples);
  await writer.end();
});

test('on a slow disk syncs do not pile up, and the last sample is still synced', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const syncs = [];
  await fdatasync.withImplementation(
    (_, done) => syncs.push(done),
    async () => {
      const writer = new SampleWriter(join(folder, 'slow.samples'), () => expect.unreachable());
      writer.open();
      for (const time of upTo(20)) {
        writer.append(sample(time));
        await vi.advanceTimersByTimeAsync(50);
      }
      const ended = writer.end();
      expect(syncs).toHaveLength(1);
      syncs[0](null);
      await vi.advanceTimersByTimeAsync(0);
      expect(syncs).toHaveLength(2);
      syncs[1](null);
      await ended;
    },
  );
});

test('what the disk refuses is told, plays from memory, is copied home, and is saved once it can be', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const [told, backups] = [[], join(folder, 'backups')];
  const streams = new RecordedStreams(() => ({ path: join(folder, 'Show.sequoia'), show: { media: [] } }), {
    home: { folder: () => backups },
    log: { write: (_, text) => told.push(text) },
    onChange() {},
    onStreams() {},
  });
  // Unlike a folder's mode, this stops root too.
  writeFileSync(join(folder, 'Show media'), '');
  const file = streams.create('../Mei: "1"');
  const name = `Mei 1 ${file.media}.samples`;
  for (const time of upTo(3)) file.append(sample(time));
  file.close();
  expect(told).toEqual([expect.stringContaining(`${name} can't be saved`)]);
  expect(timesOf(streams.stream(file.media))).toEqual([0, 1, 2]);

  vi.advanceTimersByTime(600_000);
  expect([told.length, streams.failures.length, timesOf(streams.stream(file.media))]).toEqual([
    2,
    1,
    [0, 1, 2],
  ]);
  expect(timesOf(await readSampleFile(join(backups, name)))).toEqual([0, 1, 2]);
  const [elsewhere] = streams.saveBeside(join(folder, 'Other.sequoia')).values();
  expect(timesOf(await readSampleFile(elsewhere))).toEqual([0, 1, 2]);

  rmSync(join(folder, 'Show media'));
  mkdirSync(join(folder, 'Show media'));
  await streams.close();
  expect(streams.failures).toEqual([]);
  expect(timesOf(await readSampleFile(join(folder, file.path)))).toEqual([0, 1, 2]);
});

test('a long take that was refused is caught up on a little at a time, rewinds included', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  writeFileSync(join(folder, 'blocked'), '');
  const writer = new SampleWriter(join(folder, 'blocked', 'long.samples'), () => {});
  writer.open();
  for (const time of upTo(5000)) writer.append(sample(time));
  rmSync(join(folder, 'blocked'));
  writer.retry();
  const { length } = (await read(readFileSync(writer.path))).samples;
  expect([length > 0 && length < 2000, writer.failure]).toEqual([true, expect.any(String)]);
  for (const time of upTo(3000)) writer.append(sample(500 + time, 'b'));
  await writer.end();
  vi.runAllTimers();
  expect(writer.failure).toBeUndefined();
  expect((await read(readFileSync(writer.path))).samples).toEqual(writer.stream.samples);
});

test("a replica's copy follows a stream that grows, is rewound and is trimmed, through a crowded socket", () => {
  vi.useFakeTimers();
  const { stream } = new SampleWriter('', () => {});
  const desk = { streamFeeds: new Set(), current: { streams: { stream: () => stream } } };
  let crowded = false;
  const replica = new StreamReplica((request) => feed.hear(request));
  const feed = new StreamFeed(
    desk,
    (news) => replica.hear(news),
    () => crowded,
  );
  const pump = (ms = 1000) => {
    for (const wake of desk.streamFeeds) wake();
    vi.advanceTimersByTime(ms);
  };
  for (const time of upTo(1000)) stream.add(sample(time));
  replica.stream('key');
  pump(10);
  expect(replica.stream('key'), 'half a take is not played').toBeUndefined();
  pump();
  expect(replica.stream('key').samples).toEqual(stream.samples);

  const { revision } = replica;
  crowded = true;
  for (const time of [1000, 1001, 400, 401]) stream.add(sample(time, 'b'));
  stream.dropBefore(100);
  pump();
  expect(replica.stream('key').samples).toHaveLength(1000);
  crowded = false;
  pump();
  expect(timesOf(replica.stream('key'))).toEqual(upTo(402).slice(100));
  expect(replica.stream('key').samples).toEqual(stream.samples);
  expect(replica.revision, 'samples alone render nothing').toBe(revision);
  feed.close();
});

test('a replica lets go of what it no longer asks for, but of nothing while it sleeps', () => {
  const dropped = [];
  const replica = new StreamReplica(({ key, wanted }) => wanted || dropped.push(key));
  for (const key of ['playing', 'left']) replica.stream(key);
  for (const _ of upTo(100)) replica.sweep();
  expect(dropped).toEqual([]);
  for (const _ of upTo(100)) {
    replica.stream('playing');
    replica.sweep();
  }
  expect(dropped).toEqual(['left']);
});

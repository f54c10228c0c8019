import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import textPlugin from '@sequoia/plugin-text';
import { Refusal, seconds, tempoAt, timeOfBar, toSeconds } from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import fc from 'fast-check';
import { writeMidi } from 'midi-file';
import { describe, expect, it } from 'vitest';
import plugin from './main';

const samples = process.env.SEQUOIA_SAMPLES;

// Events are placed in quarter notes, of 480 ticks.
const tempo = (at, bpm) => ({ at, type: 'setTempo', microsecondsPerBeat: Math.round(60e6 / bpm) });
const metre = (at, numerator, denominator) => ({ at, type: 'timeSignature', numerator, denominator });
const said = (type) => (at, text) => ({ at, type, text });
const [marker, cuePoint, lyric, remark] = ['marker', 'cuePoint', 'lyrics', 'text'].map(said);
const played = (at) => ({ at, type: 'noteOn', channel: 0, noteNumber: 60, velocity: 90 });

function midi(tracks, header = {}) {
  const timed = (events) => [
    ...events.map((event, i) => ({
      ...event,
      deltaTime: Math.round((event.at - (events[i - 1]?.at ?? 0)) * 480),
    })),
    { type: 'endOfTrack', deltaTime: 0 },
  ];
  return Uint8Array.from(
    writeMidi({ header: { format: 1, ticksPerBeat: 480, ...header }, tracks: tracks.map(timed) }),
  );
}

const bytes = (...parts) =>
  Uint8Array.from(
    parts.flatMap((part) => (typeof part === 'string' ? [...Buffer.from(part, 'latin1')] : [...part])),
  );
const rawTrack = (...events) =>
  bytes('MThd', [0, 0, 0, 6, 0, 0, 0, 1, 0, 96], 'MTrk', [0, 0, 0, events.length], events);

function rehearse() {
  const rehearsal = new Rehearsal();
  rehearsal.load('text', textPlugin);
  rehearsal.load('midi', plugin);
  return rehearsal;
}

async function imported(file, answers = {}, rehearsal = rehearse()) {
  const notes = await rehearsal.import('a.mid', file, { answers });
  const { song } = rehearsal.world;
  const map = song.tempo.map(({ at, bpm, beatsPerBar }) => [toSeconds(at), bpm, beatsPerBar]);
  return { rehearsal, song, notes, map, markers: song.markers.map(({ at, name }) => [toSeconds(at), name]) };
}

const reader = rehearse();
const inspect = (file) => reader.inspect('a.mid', file);

it('takes the last tempo on a tick, the markers of every track, and the length of an empty song', async () => {
  const file = midi([
    [tempo(0, 90), tempo(0, 60), marker(0, 'Intro'), tempo(4, 144)],
    [cuePoint(4, 'Pyro'), played(16)],
  ]);
  const { map, markers, song, rehearsal } = await imported(file);
  expect(map).toEqual([
    [0, 60, 4],
    [4, 144, 4],
  ]);
  expect(markers).toEqual([
    [0, 'Intro'],
    [4, 'Pyro'],
  ]);
  expect(song.length).toBe(seconds(9));
  expect((await imported(file, {}, rehearsal)).notes).toEqual([
    "Its tempo and time signature are the song's already",
    'Its markers are in the song already',
  ]);
  const later = await imported(midi([[marker(40, 'Encore')]]), {}, rehearsal);
  expect(later.map).toEqual(map);
  expect(later.notes).toEqual([expect.stringMatching(/no tempo/), expect.stringMatching(/left out: Encore/)]);
});

it.each([
  [
    '6/8, then 2/2',
    [metre(0, 6, 8), metre(3, 2, 2)],
    [
      [0, 240, 6],
      [1.5, 60, 2],
    ],
    /In 6\/8, 2\/2 the beat/,
  ],
  [
    'a change in mid-bar',
    [metre(0, 4, 4), metre(6, 3, 4)],
    [
      [0, 120, 4],
      [2, 120, 2],
      [3, 120, 3],
    ],
    /mid-bar.* 3.00 s/,
  ],
  [
    "a quaver's upbeat",
    [metre(0.5, 3, 4)],
    [
      [0, 240, 1],
      [0.25, 120, 3],
    ],
    /mid-bar/,
  ],
  ['too many beats', [metre(0, 48, 4)], [[0, 60, 24]], /counted differently/],
  [
    'too slow a tempo',
    [tempo(0, 5), tempo(4, 120)],
    [
      [0, 10, 8],
      [48, 120, 4],
    ],
    /counted differently/,
  ],
  [
    'too fast a tempo',
    [tempo(0, 1200), tempo(4, 120)],
    [
      [0, 600, 2],
      [0.2, 120, 4],
    ],
    /counted differently/,
  ],
])('keeps the bars with %s', async (_, events, expected, note) => {
  const { map, notes } = await imported(midi([events]));
  expect(map).toEqual(expected);
  expect(notes.join('\n')).toMatch(note);
});

it('keeps every bar line within half a millisecond through 3,000 changes, and each metre on its own bar', async () => {
  const events = [];
  const bars = [];
  let [at, time] = [0, 0];
  for (let bar = 0; bar < 750; bar++) {
    const [beats, unit] = [
      [4, 4],
      [7, 8],
      [3, 2],
    ][bar % 3];
    bars.push({ time, beats });
    events.push(metre(at, beats, unit));
    for (let part = 0; part < 4; part++) {
      events.push(tempo(at, 61 + ((bar * 31 + part * 17) % 140) + (bar % 2) / 7));
      at += beats / unit;
      time += ((beats / unit) * events.at(-1).microsecondsPerBeat) / 1e6;
    }
  }
  const map = (await imported(midi([events]))).song.tempo;
  const wrong = bars.filter(({ time, beats }, bar) => {
    const line = timeOfBar(map, bar);
    return Math.abs(toSeconds(line) - time) > 0.0005 || tempoAt(map, line).beatsPerBar !== beats;
  });
  expect(wrong).toEqual([]);
});

it('times SMPTE ticks by the clock, and plays the sequences of format 2 in turn', async () => {
  const events = [tempo(0, 60), tempo(5, 90)];
  const smpte = await inspect(midi([events], { ticksPerBeat: 0, framesPerSecond: 29, ticksPerFrame: 80 }));
  expect(smpte.tempos[1]).toEqual({ bpm: 90, seconds: 1.001 });
  const { markers } = await imported(midi([[played(4)], [marker(2, 'B')]], { format: 2 }));
  expect(markers).toEqual([[3, 'B']]);
});

it.each([
  ['副歌', 'e589afe6ad8c'],
  ['副歌', 'b8b1b8e8'],
  ['サビ', '83548372'],
  ['間奏', '8ad49174'],
  [
    '동해물과백두산이마르고닳도록하느님',
    'b5bfc7d8b9b0b0fab9e9b5cebbeac0ccb8b6b8a3b0edb4e2b5b5b7cfc7cfb4c0b4d4',
  ],
  ['Début', '44e9627574'],
  ['Größe', '4772f6df65'],
  ['It’s', '49749273'],
])('reads %s from %s', async (name, hex) => {
  const { markers } = await imported(midi([[marker(0, Buffer.from(hex, 'hex').toString('latin1'))]]));
  expect(markers).toEqual([[0, name]]);
});

it('can be told the encoding', async () => {
  const { markers } = await imported(midi([[marker(0, '\xd1\xee\xeb\xee')]]), { encoding: 'windows-1251' });
  expect(markers).toEqual([[0, 'Соло']]);
});

it.each([
  [
    'Soft Karaoke',
    [remark(0, '@TSong'), remark(2, '\\Sun'), remark(3, 'ny'), remark(4, ' day'), remark(8, '/Go')],
  ],
  ['lyric events', [lyric(2, 'Sun'), lyric(3, 'ny '), lyric(4, 'day '), lyric(5, '\r'), lyric(8, 'Go\n')]],
  [
    "a score's syllables",
    [
      remark(0, 'Allegro'),
      lyric(2, 'Sun-'),
      lyric(3, 'ny'),
      lyric(4, 'day'),
      lyric(4.5, '-'),
      lyric(8, 'Go'),
    ],
  ],
])('makes lyrics of %s', async (_, events) => {
  const [take] = (await imported(midi([events]))).song.bindings[0].takes;
  const lines = Object.values(take.tracks[0].sections).map(({ start, end, data }) => [
    toSeconds(start),
    toSeconds(end),
    data.text,
  ]);
  expect(lines).toEqual([
    [1, 4, 'Sunny day'],
    [4, 7, 'Go'],
  ]);
});

const plain = midi([[tempo(0, 60)], [played(1), marker(2, 'A')]]);
const SLOW = [0, 0xff, 0x51, 3, 0x0f, 0x42, 0x40];

it.each([
  ['in a RIFF wrapper', bytes('RIFF\0\0\0\0RMIDdata\0\0\0\0', plain, 'LIST\x04\0\0\0INFO')],
  ['with an unknown chunk', bytes(plain.subarray(0, 14), 'XFIH\0\0\0\x02ab', plain.subarray(14))],
  ['with a byte too many', bytes(plain, [0])],
  ['without its last byte', plain.subarray(0, -1)],
  ['with cable messages and a bad key', rawTrack(0, 0xf2, 1, 1, 0, 0xf8, 0, 0xff, 0x59, 1, 0, ...SLOW)],
  ['with running status after a meta event', rawTrack(0, 0x90, 60, 9, 0, 0xff, 1, 0, 0, 60, 0, ...SLOW)],
])('reads a file %s', async (_, file) => {
  expect((await inspect(file)).tempos).toEqual([{ bpm: 60, seconds: 0 }]);
});

it.each([
  [bytes('Not music'), 'byte 0: it is not a MIDI file'],
  [plain.subarray(0, 10), 'byte 10: the file ends within its header'],
  [plain.subarray(0, 33), 'byte 33: the file ends after 1 of its 2 tracks'],
  [plain.subarray(0, 44), 'byte 44: the file ends within track 2'],
  [rawTrack(0, 60, 9), 'byte 23: an event in track 1 has no status byte'],
  [rawTrack(0, 0xf0, 0x8f, 0xff, 0xff, 0xff, 0x79), 'byte 24: a time or a length in track 1 takes more'],
  [rawTrack(0, 0xff, 0x51, 2, 1, 1), "byte 23: a meta event of type 81 can't be 2 bytes long"],
])('refuses damaged file %#, by its byte', async (file, cause) => {
  await expect(inspect(file)).rejects.toThrow(cause);
});

it('makes a sound tempo map of a mutated file, or refuses it', async () => {
  const offset = {
    at: 0,
    type: 'smpteOffset',
    frameRate: 25,
    hour: 2,
    min: 0,
    sec: 0,
    frame: 3,
    subFrame: 0,
  };
  const whole = midi([
    [offset, tempo(0, 97), metre(0, 6, 8), metre(4, 5, 4), tempo(4, 200), tempo(4.1, 50), marker(5, 'B')],
    [lyric(1, 'La\r'), played(9)],
  ]);
  const edits = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(edits, async (changes) => {
    const file = whole.slice();
    for (const [at, byte] of changes) file[at] = byte;
    const result = await imported(file).catch((error) => error);
    if (result instanceof Error) return result instanceof Refusal;
    const sound = ([at, bpm, beats], i, map) =>
      at > (map[i - 1]?.[0] ?? -1) &&
      bpm >= 10 &&
      bpm <= 1000 &&
      Number.isInteger(beats) &&
      beats >= 1 &&
      beats <= 32;
    expect(result.map.length > 0 && result.map.every(sound)).toBe(true);
  });
  await fc.assert(property, { seed: 7, numRuns: 120 });
});

describe.skipIf(!samples)('with SEQUOIA_SAMPLES', () => {
  it.each([
    ['test10.mid', { format: 0, tracks: 1, ppq: 480 }, [120, 110, 90, 60], [120, 110, 90, 60]],
    ['k525short.mid', { format: 1, tracks: 6, ppq: 1024 }, [120, 100, 144, 136, 144], [100, 144, 136, 144]],
    ['test-karaoke-kar.mid', { tracks: 3, ppq: 100, cues: { 1: { text: 'Little lame,' } } }, [90], [90]],
    [
      'smpte-timecode-29.mid',
      { smpte: { fps: 29, ticksPerFrame: 4 }, startTimecode: '13:45:59:07' },
      [],
      [120],
    ],
  ])('%s', async (name, header, events, map) => {
    const file = readFileSync(join(samples, 'midi', name));
    const found = await inspect(file);
    expect({ ...found, cues: { ...found.cues } }).toMatchObject(header);
    expect(found.tempos.map(({ bpm }) => bpm)).toEqual(events);
    expect((await imported(file)).map.map(([, bpm]) => bpm)).toEqual(map);
  });
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createSection, createTake, createTrack, frameAt, frames, Refusal } from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import cameras from '../../director-cam/src/main';
import { nameOf } from './clock';
import edl from './main';

const RATES = ['23.976', '24', '25', '29.97', '29.97df', '30', '48', '50', '59.94', '59.94df', '60'];

function timebase(name) {
  const fps = Number.parseFloat(name);
  const rate = Number.isInteger(fps) ? { num: fps, den: 1 } : { num: Math.round(fps) * 1000, den: 1001 };
  return { rate, dropFrame: name.endsWith('df') };
}

function rehearse(song = {}, rig = {}) {
  const rehearsal = new Rehearsal(song);
  const types = rehearsal.load('director-cam', cameras);
  rehearsal.load('edl', edl);
  rehearsal.addObject(types.rig, rig);
  return { rehearsal, types };
}

const shared = rehearse().rehearsal;
const EMPTY = shared.world.show;

/** One rehearsal serves for every import, as loading its plugins takes longer than reading a list. */
function emptied() {
  shared.edit(({ show }) => Object.assign(show, EMPTY));
  return shared;
}

async function read(content, answers = {}, rehearsal = emptied()) {
  const notes = await rehearsal.import('cut.edl', content, { answers });
  const { song } = rehearsal.world;
  const cuts = rehearsal.cuts();
  const frame = (time) => frameAt(time, song.rate);
  return {
    song,
    cuts,
    notes,
    rate: nameOf(song),
    shots: cuts.map(
      (cut) => `${cut.camera} ${cut.in}-${cut.out}${cut.transition ? ` D${cut.transition}` : ''}`,
    ),
    markers: song.markers.map(({ name, at, end }) => `${name} ${frame(at)}${end ? `-${frame(end)}` : ''}`),
  };
}

/** Lines in which `~SS:FF` stands for a timecode in the first minute of hour 1. */
const list = (...lines) => lines.join('\n').replaceAll('~', '01:00:');
const at25 = (...lines) => read(list(...lines), { rate: '25' });
/** An edit whose source times are its record times. */
const edit = (fields, from, to) => `${fields} ${from} ${to} ${from} ${to}`;

const MIXED = list(
  'TITLE: Mixed',
  'FCM: NON-DROP FRAME',
  '001  BL V C 00:00:00:00 00:00:00:00 ~00:00 ~00:00',
  '001  AX V D 010 ~10:00 ~12:00 ~00:00 ~02:00',
  'EFFECTS NAME IS CROSS DISSOLVE',
  '* FROM CLIP NAME: BL',
  '* TO CLIP NAME: Wide',
  '*LOC: 1:00:01:00 RED  Verse one',
  '002\tAX\tAA/V\tC\t~10:00 ~11:00\t~02:00 ~03:00',
  '002  AX AA/V W001 005 ~10:00 ~11:00 ~03:00 ~04:00',
  '* FROM CLIP NAME: Close',
  '* TO CLIP NAME: Crane',
  '* ASC_SAT 0.9',
  '003  Hand held A  V  K B  ~10:00 ~12:00 ~04:00 ~05:00',
  '003  TITLES V K 000 ~10:00 ~11:00 ~04:00 ~05:00',
  'M2   Hand held A  050.0  ~10:00',
  '* COMMENT: stay low',
  'then rise',
  '004  MUSIC A2 C ~00:00 ~08:00 ~00:00 ~08:00',
  '005  AX V C ~11:00 ~11:00 ~05:00 ~05:00',
  '005  BL V D 025 00:00:00:00 00:00:01:00 ~05:00 ~06:00',
  '\x1a',
);

describe('import', () => {
  it('keeps cuts, dissolves, markers and notes, and lists the rest by line', async () => {
    const { shots, markers, cuts, notes, song } = await read(MIXED, { rate: '25' });
    expect(shots).toEqual(['Wide 0-50 D10', 'Close 50-75', 'Crane 75-100', 'Hand held A 100-125']);
    expect(markers).toEqual(['Verse one 25']);
    expect(cuts.map((cut) => cut.notes)).toEqual(['', '', '', 'stay low\nthen rise']);
    expect(song.length).toBe(frames(200, song.rate));
    expect(notes).toEqual([
      expect.stringMatching(/wipe.*line 10$/),
      expect.stringMatching(/^Keys.*line 15$/),
      expect.stringMatching(/audio.*line 9, 10, 19$/),
      expect.stringMatching(/fade to black.*line 21$/),
      expect.stringMatching(/M2.*line 16$/),
      expect.stringMatching(/CDL.*line 13$/),
      expect.stringMatching(/colours: line 8$/),
    ]);
  });

  it('records events in the order of the list, each over those before it', async () => {
    const { shots, notes } = await at25(
      edit('001 LAST V C', '~06:00', '~07:00'),
      edit('002 LOST V C', '~01:00', '~02:00'),
      edit('003 BASE V C', '~00:00', '~05:00'),
      edit('004 INSERT V C', '~01:00', '~02:00'),
      edit('005 BL V C', '~03:00', '~04:00'),
    );
    expect(shots).toEqual(['BASE 0-25', 'INSERT 25-50', 'BASE 50-75', 'BASE 100-125', 'LAST 150-175']);
    expect(notes).toEqual([
      expect.stringMatching(/overlap.*line 3$/),
      expect.stringMatching(/wholly.*line 2$/),
    ]);
  });

  it("passes midnight, and doesn't take Premiere's filler for it", async () => {
    const late = edit('001 A V C', '23:59:59:00', '00:00:01:00');
    const early = edit('002 B V C', '00:00:01:00', '00:00:02:00');
    for (const lines of [
      [late, early],
      [early, late],
    ])
      expect((await at25(...lines)).shots).toEqual(['A 0-50', 'B 50-75']);
    const filler = await at25(
      edit('001 A V C', '20:00:00:00', '20:00:02:00'),
      edit('002 BL V C', '20:00:01:00', '00:00:00:00'),
    );
    expect(filler.shots).toEqual(['A 0-50']);
  });

  it('delays the picture of a split edit once', async () => {
    const split = 'SPLIT:    VIDEO DELAY=  00:00:01:00';
    const sound = edit('001 A A C', '~00:00', '~03:00');
    expect((await at25(split, edit('001 A B C', '~00:00', '~03:00'))).shots).toEqual(['A 25-75']);
    expect((await at25(split, sound, edit('001 A V C', '~01:00', '~03:00'))).shots).toEqual(['A 25-75']);
  });

  it('names cameras by their clips, unless the reels are cameras or the user says otherwise', async () => {
    const names = async (reels, answers = {}) => {
      const lines = reels.flatMap((reel, i) => [
        edit(`001 ${reel} V C`, `~0${i}:00`, `~0${i + 1}:00`),
        `* FROM CLIP NAME: clip${i}`,
      ]);
      return (await read(list(...lines), { rate: '25', ...answers })).cuts.map(({ camera }) => camera).join();
    };
    expect(await names(['R1', 'R1', 'AX'])).toBe('clip0,clip1,clip2');
    expect(await names(['R1', 'R1', 'AX'], { cameras: 'reels' })).toBe('R1,R1,clip2');
    expect(await names(['CAM1', 'CAM2', 'CAM1'])).toBe('CAM1,CAM2,CAM1');
    expect(await names(['CAM1', 'CAM2'])).toBe('clip0,clip1');
  });

  it("puts Resolve's list of markers at the song's own timecodes", async () => {
    const { markers, cuts, notes } = await at25(
      edit('001  001  V  C', '~02:00', '~02:01'),
      '2 bars early |C:ResolveColorBlue |M:Chorus |D:50',
      edit('002  001  V  C', '02:00:00:00', '02:00:00:01'),
      ' |C:ResolveColorRed |M:Encore |D:1',
    );
    expect([markers, cuts]).toEqual([['Chorus: 2 bars early 60-120'], []]);
    expect(notes[0]).toMatch(/no time in the song.*line 4$/);
  });

  it.each([
    ['', 'it has no events'],
    ['001 A V C ~00:00 ~01:00 ~00:00', 'line 2: an event needs four timecodes'],
    ['001 A V C ~00:00 ~01:00 ~00:00 ~01:0', 'line 2: "01:00:01:0" is not a timecode'],
    [edit('001 A V C', '~00:00', '~61:00'), 'line 2: "01:00:61:00" is not a timecode'],
    [edit('0O1 A V C', '~00:00', '~01:00'), 'line 2: an event has to begin with its number'],
    [edit('001 A V X', '~00:00', '~01:00'), 'line 2: "A V X" is not a reel, a track and a transition'],
    [edit('001 A V D', '~00:00', '~01:00'), 'line 2: a dissolve needs its length'],
    [edit('001 A V C', '~02:00', '~01:00'), 'line 2: the record out, 01:00:01:00, is before the in'],
    [edit('001 A V C', '~00:00', '~01:27'), 'line 2: 01:00:01:27 has frame 27'],
    [edit('001 A V C', '~00:00', '~01:75'), 'line 2: 01:00:01:75 needs a rate above 60'],
    [edit('001 A AA C', '~00:00', '~01:00'), 'line 2: all its events are audio'],
    ['\n'.repeat(400_000), 'more than 400000 lines'],
  ])('refuses fault %# with its line and cause', async (line, message) => {
    await expect(at25('TITLE: Bad', line)).rejects.toThrow(message);
  });

  it('imports or refuses a mutated list, and never crashes', async () => {
    const words = [
      ...new Set(MIXED.split(/\s+/)),
      '\n',
      ' ',
      '',
      ';',
      '23:59:59:24',
      '99:59:59:59',
      '|C:|M:',
    ];
    const own = ['RATE', 'SHOT', 'SLOT', 'BANK', 'CAMERA', 'DISSOLVE', 'SONG END', 'MARKER END'];
    const insert = fc.oneof(
      fc.constantFrom(...words),
      fc.string({ unit: 'binary', maxLength: 3 }),
      fc
        .tuple(fc.constantFrom(...own), fc.constantFrom('"', '""', '-1', '1e99', '25', '00:00:00:99'))
        .map(([key, value]) => `\n* SEQUOIA ${key}: ${value}\n`),
    );
    const changes = fc.array(fc.tuple(fc.nat(MIXED.length), fc.nat(12), insert), {
      minLength: 1,
      maxLength: 4,
    });
    const outcomes = new Set();
    await fc.assert(
      fc.asyncProperty(changes, fc.constantFrom(...RATES), async (edits, rate) => {
        const text = edits.reduce(
          (all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut),
          MIXED,
        );
        const outcome = await read(text, { rate }).catch((error) => error);
        if (outcome instanceof Error) expect(outcome).toBeInstanceOf(Refusal);
        else expect(outcome.cuts.every((cut) => cut.out > cut.in)).toBe(true);
        outcomes.add(outcome instanceof Error);
      }),
      { seed: 3600, numRuns: 120 },
    );
    expect(outcomes.size).toBe(2);
  });
});

describe('the rate', () => {
  const scattered = Array.from({ length: 20 }, (_, i) =>
    edit('001 A V C', `~${10 + i}:${10 + i}`, `~${11 + i}:00`),
  );

  it.each([
    ['25', 'equal lengths', ['001 A V C ~00:00 ~00:10 ~00:20 ~01:05']],
    ['50', 'equal lengths', ['001 A V C ~00:00 ~00:20 ~00:40 ~01:10']],
    [
      '24',
      "Avid's dissolve",
      [edit('001 A V D 024', '~00:00', '~01:00'), edit('002 A V C', '~01:00', '~02:00')],
    ],
    ['25', 'a speed', ['001 A V C ~00:00 ~20:00 ~00:00 ~10:00', 'M2 A 050.0 ~00:00']],
    ['60', 'the highest frame', [edit('001 A V C', '~00:00', '~01:55')]],
    ['30', 'many frame numbers', scattered],
    ['29.97df', 'FCM', ['FCM: DROP FRAME', edit('001 A V C', '~00:00', '~01:00')]],
    ['59.94df', 'semicolons', [edit('001 A V C', '01;00;00;00', '01;00;01;40')]],
    ['24', 'lengths, against FCM', ['FCM: DROP FRAME', '001 A V C ~00:00 ~00:10 ~00:20 ~01:06']],
    [
      '29.97df',
      'a length across a minute, where FCM switches',
      [
        'FCM: NON-DROP FRAME',
        '001 A V C ~00:00 ~01:10 ~59:00 01:01:00:12',
        'FCM: DROP FRAME',
        '002 B V C ~00:00 ~00:20 01:01:00:12 01:01:01:02',
      ],
    ],
  ])('is %s by %s', async (rate, _, lines) => {
    expect((await read(list(...lines))).rate).toBe(rate);
  });

  it('is asked for where the list leaves it open', async () => {
    await expect(read(list(edit('001 A V C', '~00:00', '~01:24')))).rejects.toThrow(
      "don't settle it; give --rate with one of 25, 29.97, 30, 48, 50, 59.94, 60",
    );
  });

  it('is 29.97df for a user who says 29.97 of a list in drop-frame', async () => {
    const text = list('FCM: DROP FRAME', edit('001 A V C', '~00:00', '01:01:01:02'));
    const { shots, notes } = await read(text, { rate: '29.97' });
    expect([shots, notes[0]]).toEqual([['A 0-1830'], expect.stringContaining('read at 29.97df')]);
  });

  it("is the user's, with a note, if the list says otherwise", async () => {
    const text = list('FCM: DROP FRAME', edit('001 A V C', '~00:00', '01:01:00:00'));
    const { shots, notes } = await read(text, { rate: '29.97' });
    expect([shots, notes[0]]).toEqual([['A 0-1800'], expect.stringContaining('counted another way')]);
  });
});

describe('export', () => {
  const FORGED = '002  EVIL     V     C        01:00:00:00 01:00:01:00 01:00:00:00 01:00:01:00';
  const NAMES = [
    'Wide',
    'Wide',
    ' Wide',
    'BL',
    'AX',
    '',
    '全景',
    '特写',
    'Cam 3',
    'Steadicam left',
    'Steadicam right',
  ];
  const TEXTS = [
    ...['\n', '\r', '\u2028', '\u2029', '\x85', '\v', '\f', '\x1a'].map((end) => `go${end}${FORGED}`),
    ...['', '=1+1', ' "quoted" ', 'RED hot', '慢推\n再拉', '* FROM CLIP NAME: Evil', 'x |C:Red |M:Evil |D:1'],
    ...['a\nLOC: 01:00:00:00 RED Evil', 'SEQUOIA RATE: 48', 'a\nFCM: DROP FRAME', '\0'],
  ];
  const ALL_NAMES = [...NAMES, ...TEXTS.slice(0, 3)];

  /** A song of `shots`, each `{camera, gap, length, dissolve, notes}` in frames, with a marker in each. */
  function songOf(rate, startTimecode, shots, tail = 0) {
    const base = timebase(rate);
    const time = (count) => frames(count, base.rate);
    let at = 0;
    const placed = shots.map((shot) => {
      at += shot.gap + shot.length;
      return { ...shot, start: time(at - shot.length), end: time(at) };
    });
    const markers = placed.flatMap(({ marker, start, end }, i) =>
      marker === undefined ? [] : { id: `m${i}`, name: marker, at: start, ...(i % 2 && { end }) },
    );
    const all = ALL_NAMES.map((name, i) => ({ id: `c${i}`, name, color: '#79b8f5' }));
    const banks = [all.slice(0, 7), [null, ...all.slice(7)]].map((shots) => ({ name: 'Bank', shots }));
    const song = { ...base, name: TEXTS[0], startTimecode, length: time(at + tail), markers };
    const { rehearsal, types } = rehearse(song, { banks });
    const sections = placed.map(({ camera, start, end, dissolve, notes, number }) =>
      createSection(
        types.shots,
        { start, end, dissolve: time(dissolve), notes, number },
        { shot: `c${camera}` },
      ),
    );
    const targets = placed.flatMap(({ start, end, target }) =>
      target ? createSection(types.targets, { start, end }, { name: target }) : [],
    );
    const take = createTake(types.take, 'Take', [
      createTrack(types.shots, sections),
      createTrack(types.targets, targets),
    ]);
    rehearsal.edit(({ song }) => Object.assign(song.bindings[0], { takes: [take], activeTake: take.id }));
    return rehearsal;
  }

  const withoutIds = (items) => items.map(({ id, cameraId, ...rest }) => rest);
  const EVENT = /^\d{3} {2}(?=.{8} V)\w+ +V {5}(?:C {7}|D {4}\d{3})( [\d:;]{11} [\d:;]{11})\1$/;

  it.each(RATES)('and import keeps everything at %s', async (rate) => {
    const shot = fc.record({
      camera: fc.nat(ALL_NAMES.length - 1),
      gap: fc.oneof(fc.constant(0), fc.nat(3000)),
      length: fc.integer({ min: 1, max: 3000 }),
      dissolve: fc.oneof(fc.constant(0), fc.nat(1500)),
      notes: fc.constantFrom(...TEXTS),
      marker: fc.option(fc.constantFrom(...TEXTS), { nil: undefined }),
      target: fc.constantFrom(undefined, 'Guitar', TEXTS[0]),
    });
    const start = fc.constantFrom('00:00:00:00', '00:59:50:07', '23:59:00:10');
    const shots = fc.array(shot, { minLength: 1, maxLength: 16, size: 'max' });
    await fc.assert(
      fc.asyncProperty(start, shots, fc.nat(99), async (startTimecode, shots, tail) => {
        const numbered = shots.map((one, i) => ({ ...one, number: tail % 2 ? `${i + 7}A` : undefined }));
        const before = songOf(rate, startTimecode, numbered, tail);
        const [text] = (await before.export('edl')).files;
        const lines = text.split(/[\p{Cc}\u2028\u2029]/u).slice(2);
        const edits = lines.filter((line) => line !== '' && !line.startsWith('* '));
        const cuts = before.cuts();
        expect(edits.filter((line) => !EVENT.test(line))).toEqual([]);
        expect(edits.length).toBe(
          cuts.length + cuts.filter((cut) => cut.transition).length + +(cuts[0].in > 0),
        );
        const reels = new Set(edits.map((line) => line.slice(5, 13).trim()).filter((reel) => reel !== 'BL'));
        expect(reels.size).toBe(new Set(shots.map(({ camera }) => camera)).size);

        const after = await read(text);
        expect(withoutIds(after.cuts)).toEqual(withoutIds(cuts));
        expect(withoutIds(after.song.markers)).toEqual(withoutIds(before.world.song.markers));
        expect([after.rate, after.song.length]).toEqual([rate, before.world.song.length]);
        expect(after.notes.filter((note) => !note.includes('targets'))).toEqual([]);
      }),
      { seed: 3600 + RATES.indexOf(rate), numRuns: 3 },
    );
  });

  it('finds two cameras of one name again in the show that it came from', async () => {
    const rehearsal = songOf(
      '25',
      '01:00:00:00',
      [1, 0].map((camera) => ({ camera, gap: 0, length: 5, dissolve: 0 })),
    );
    const { cuts } = await read((await rehearsal.export('edl')).files[0], {}, rehearsal);
    expect(cuts.map(({ cameraId }) => cameraId)).toEqual(['c1', 'c0']);
  });

  it('splits past 999 events, and keeps whole a dissolve that begins a part', async () => {
    const shots = Array.from({ length: 1000 }, (_, i) => ({
      camera: i % 2 ? 6 : 0,
      gap: i === 0 ? 3 : 0,
      length: 10,
      dissolve: i === 998 ? 4 : 0,
    }));
    const { files, notes } = await songOf('25', '01:00:00:00', shots).export('edl');
    expect(files.map((text) => text.match(/^\d+/gm).at(-1))).toEqual(['999', '002']);
    expect(notes).toEqual([expect.stringContaining('1001 are in 2 files')]);
    expect(files[1]).toMatch(/^001 {2}CAM7 +V +C .*\n001 {2}WIDE +V +D {4}004 /m);
    const second = await read(files[1]);
    expect(second.shots).toEqual(['Wide 0-10 D4', '全景 10-20']);
    expect(second.cuts[0]).toMatchObject({ number: '999', timecode: '01:06:39:08' });
  });
});

const samples = process.env.SEQUOIA_SAMPLES;

describe.skipIf(!samples)("editors' lists, with SEQUOIA_SAMPLES", () => {
  const sample = (name, answers = {}) => read(readFileSync(join(samples, 'edl', `${name}.edl`)), answers);
  const lengths = ({ cuts }) => cuts.map((cut) => cut.out - cut.in);

  it.each(['screening_example', 'no_spaces_test'])('%s', async (name) => {
    const got = await sample(name);
    expect([got.rate, got.song.startTimecode]).toEqual(['24', '00:59:53:11']);
    expect(lengths(got)).toEqual([31, 50, 28, 115, 101, 161, 170, 136, 257]);
    expect([got.cuts[0].camera, got.markers[0]]).toEqual(['ZZ100_501 (LAY3)', 'ANIM FIX NEEDED 195']);
  });

  it.each([
    ['avid_example', 'take_1 0-31', 'take_2 31-81'],
    ['premiere_example', 'ZZ100_501.take_1.0001.exr 0-31', 'ZZ100_502A.take_2.0101.exr 31-81'],
    ['dissolve_test', 'clip_A 0-9', 'clip_B 9-19 D10', 'clip_B 19-20'],
    ['wipe_test', 'clip_A 0-9', 'clip_B 9-19', 'clip_B 19-20'],
    ['gap_test', 'shot1 0-24', 'shot2 40-64', 'shot3 102-126'],
  ])('%s', async (name, ...shots) => {
    expect((await sample(name, { rate: '24' })).shots).toEqual(shots);
  });

  it('timecode_mismatch', async () => {
    const got = await sample('timecode_mismatch');
    expect([got.rate, got.cuts.length, got.cuts[3].timecode]).toEqual(['25', 20, '00:00:17:22']);
    expect(got.notes).toEqual([
      expect.stringContaining('lengths differ, and the record times were kept: line 13'),
    ]);
    await expect(sample('timecode_mismatch', { rate: '24' })).rejects.toThrow(
      'line 13: 01:00:01:24 has frame 24',
    );
  });

  it('cmx3600', async () => {
    const got = await sample('cmx3600');
    expect([got.rate, got.cuts.length, lengths(got)[0]]).toEqual(['29.97df', 9, 108_089 - 107_892]);
  });

  it('heists, whose record lengths are non-drop although some sources drop', async () => {
    const got = await sample('heists_rough_cut_mixed_fcm', { cameras: 'reels' });
    expect([got.rate, got.shots[3], got.shots[4]]).toEqual(['29.97', 'QEVL1GRN 84-91', 'EVL1_HEI 91-101 D8']);
    expect(got.cuts[3].notes).toContain('ALCATRAZ PRISON. ROW OF CELLS');
  });

  it('ToD and ISSUE_14', async () => {
    const reel = await sample('ToD_R4_LOCK3.1_030618_Video');
    expect([reel.rate, reel.cuts.length, reel.cuts.at(-1).out]).toEqual(['24', 376, 1212 * 24 + 1]);
    const conform = await sample('ISSUE_14_conform_edl_issue_03', { cameras: 'reels' });
    expect([conform.rate, conform.cuts.length]).toEqual(['24', 42]);
    expect(conform.cuts[40]).toMatchObject({ camera: 'M018C0005_240925_1F4L13', timecode: '01:04:50:16' });
  });
});

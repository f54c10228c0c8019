import { constants, deflateRawSync } from 'node:zlib';
import cameras from '@sequoia/plugin-director-cam';
import { definePlugin, formatTimecode, frames, Refusal, seconds, toSeconds } from '@sequoia/sdk';
import { RATES } from '@sequoia/sdk/internal';
import { Rehearsal } from '@sequoia/sdk/testing';
import fc from 'fast-check';
import { Zip, ZipDeflate } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import plugin from './main';
import { timeCell, workbook, workbookParts, zipped } from './workbook.fixture';

/** At 30 fps, from 01:00:00:00, and 180 s long. */
function emptySong() {
  const rehearsal = new Rehearsal();
  rehearsal.addObject(rehearsal.load('director-cam', cameras).rig);
  rehearsal.load('spreadsheets', plugin);
  return rehearsal;
}

function usedSong() {
  const rehearsal = emptySong();
  rehearsal.edit(({ song }) => song.markers.push({ id: 'intro', name: 'Intro', at: 0 }));
  return rehearsal;
}

async function read(content, answers = {}, rehearsal = emptySong()) {
  const notes = await rehearsal.import('List.csv', content, { answers });
  const { song } = rehearsal.world;
  const cuts = rehearsal.cuts();
  const column = (key) => cuts.map((cut) => cut[key]);
  const markers = song.markers.map(({ name, at }) => `${toSeconds(at)} ${name}`);
  const shots = cuts.map((cut) => `${cut.camera} ${cut.in}-${cut.out}`).join(', ');
  return { shots, column, notes, markers, song };
}

const SHOTS = 'Wide 0-75, Close 75-1950, Wide 1950-2100';
const CLEAN = 'Shot,Start,End,Camera\n1,0,2.5,Wide\n2,2.5,65,Close\n3,65,70,Wide\n';
/** The same three shots, with the four times at which they change spelled some other way. */
const timed = ([a, b, c, d], header = 'In;Out') =>
  `${header};Cam\n${a};${b};Wide\n${b};${c};Close\n${c};${d};Wide`;
const starts = (...times) => `In,Camera\n${times.map((time, i) => `${time},${'ABCDEF'[i]}`).join('\n')}`;
const hex = (text) => Buffer.from(text, 'hex');

describe('a text file', () => {
  it.each(
    Object.entries({
      'a clean file': CLEAN,
      'a BOM and CRLF': `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`,
      "Excel's Unicode text": Buffer.from(`\uFEFF${CLEAN.replaceAll(',', '\t')}`, 'utf16le'),
      'semicolons and decimal commas': `sep=;\n${CLEAN.replaceAll(',', ';').replaceAll('.', ',')}`,
      'quoted decimal commas': CLEAN.replaceAll('2.5', ' "2,5"'),
      'a title block': `Tour; night 2; draft\nCamera:,FX6,Duration:,1:10\n\n${CLEAN}`,
      'empty rows and columns': CLEAN.replace(/^(.+)$/gm, ',,$1,\n,,,,\n  '),
      'a repeated header': CLEAN.replace('3,65', 'Shot,Start,End,Camera\n3,65'),
      'a row of units': timed([0, 2500, 65_000, 70_000]).replace('\n', '\n(ms);(ms);\n'),
      'a header of two rows': 'Camera,Time,\n,In,Out\nWide,0,2.5\nClose,2.5,65\nWide,65,70',
      Markdown: '```\n| Cam | Length |\n|---|---|\n| Wide | 2.5 |\n| Close | 62.5 |\n| Wide | 5 |\n```',
      'unquoted drop-frame': `29.97 fps\n${timed(['00:00:00;00', '00:00:02;15', '00:01:05;02', '00:01:10;02'])}`,
      'only ends': 'CAMERA,end_time\nWide,2.5\nClose,65\nWide,70',
      'only starts, and an end row': 'Time,Cam\n0:00,Wide\n0:02.5,Close\n1:05,wide.\n1:10,END',
      ranges: '時間，機位\n0:00-0:02.5，Wide\n0:02.5 ～ 1:05，Close\n1:05至1:10，Wide',
      'two languages': timed([0, 2.5, 65, 70], '入点 In（秒）;Out/出点'),
      'h:mm:ss': timed(['0:00:00', '00:00:02,500', '0:01:05', '0:01:10.000']),
      'full-width digits': timed(['０', '２．５', '１：０５', '７０秒']),
      'spelled units': timed(['0s', '2500 ms', '1分05秒', `1'10"`]),
      'times of day': timed(['12:00:00 AM', '12:00:02.5 AM', '上午 12:01:05', '1899-12-30 00:01:10']),
      'a stated rate': `Frame rate:;30\n${timed([0, 75, '1,950', 2100], 'In (frames);Out')}`,
      'a rate in the header': timed(
        ['00:00:00', '00:02:15', '01:05:00', '01:10:00'],
        'In (mm:ss:ff) 30 fps;Out (mm:ss:ff)',
      ),
    }),
  )('reads %s with no question and no note', async (_, content) => {
    expect(await read(content)).toMatchObject({ shots: SHOTS, notes: [] });
  });

  it('refuses an endless line, or a flood of quotes, before parsing it', async () => {
    await expect(read(`In,Cam\n${'1,"'.repeat(400_000)}`)).rejects.toThrow('line 2: it is longer than');
    await expect(read(`In,Cam\n${`${'"'.repeat(1000)}\n`.repeat(2001)}`)).rejects.toThrow(
      '2000000 quotation marks',
    );
  });

  it('reads GBK', async () => {
    const header = hex('bfaacabc2cbde1caf82cbbfacebb0a');
    const { shots } = await read(Buffer.concat([header, Buffer.from('0,2,'), hex('c8abbeb0')]));
    expect(shots).toBe('全景 0-60');
  });

  it('keeps what a full list says, and lists what it leaves out', async () => {
    const { column, notes, markers } = await read(
      [
        '#,Shot,Source In,In,Out,Cam,Subject,Transition,Notes,Lens',
        'VERSE,,,,,,,,,',
        '10,MCU,5,0,2,1,Mia,Cut,"Slow,\n""very"" slow",35',
        '10A,WS,6,2,4,CAM 2,,Mix 12f,"Go" on the snare,50',
        ',,,4,,,,,Chorus,',
        '11,,7,4,6,同上,,Wipe,,',
        '12,,8,7,9,Cam 1,,叠化,,',
        '13,,,,,,,,,',
        'Total,,,,9,,,,,',
      ].join('\n'),
    );
    expect(column('number')).toEqual(['10', '10A', '11', '12']);
    expect(column('slot')).toEqual([1, 2, 2, 1]);
    expect(column('target')).toEqual(['Mia', null, null, null]);
    expect(column('transition')).toEqual([0, 12, 0, 30]);
    expect(column('notes')).toEqual(['MCU / Slow,\n"very" slow', 'WS / "Go" on the snare', '', '']);
    expect(markers).toEqual(['0 VERSE', '4 Chorus']);
    expect(notes.slice(0, 6)).toEqual([
      'These columns were left out: Source In, Lens',
      'Headings became markers at the shots below them, from rows 2, 6',
      'These rows are totals or have no camera, and are not shots: 9, 10',
      "Dissolves in frames were counted at the song's rate",
      'Dissolves with no length were given 1 second, in rows 8',
      'Transitions other than dissolves became cuts, in rows 7 (wipe)',
    ]);
  });

  it("runs the last shot to the song's end, or for a stated length in an empty song", async () => {
    expect(await read(starts(1, 4), {}, usedSong())).toMatchObject({
      shots: 'A 30-120, B 120-5400',
      notes: [],
    });
    expect(await read(starts(1, 4))).toMatchObject({
      shots: 'A 30-120, B 120-270',
      notes: ['The last shot has no end, so it was given 5 seconds'],
    });
  });

  it.each([
    [starts('12:00:00 AM', '12:04:00 AM', '1:05:00 AM'), [0, 120, 1950], 'read as minutes and seconds'],
    [starts('23:50', '24:10:00'), [42_900, 43_500], 'read as minutes and seconds'],
    [starts(0, 0.000752315), [0, 1950], 'fractions of a day'],
    [starts(0, 100, 250), [0, 3000, 7500], 'read as seconds'],
    [starts(4, 0), [0, 120], 'put in time order, in rows 3'],
    ['时间,机位\n3s,A\n2s,B\n3s,C', [0, 90, 150], 'read as lengths'],
    ['Shot,Start\nWide,0\nClose,2', [0, 60], 'taken from the column Shot'],
    ['In,Camera,Notes\n0,A,slow, wide', [0], 'joined to the notes'],
    ['Camera,Length\nA,2\nB,3\nTotal,5', [0, 60], 'are not shots: 4'],
    ['In,Out,Length,Camera\n0,2,3,A', [0], 'disagree'],
    ['30 fps\nTC,Dur,Cam\n01:00:00:00,45,A\n01:00:02:00,30,B', [0, 60], 'read as frames'],
    ['30 fps\nIn,Out,Cam\n0f,9f,A\n10f,19f,B\n20f,29f,A', [0, 10, 20], "shots' last frames"],
  ])('says what it assumed of %j', async (content, ins, note) => {
    const { column, notes } = await read(content);
    expect(column('in')).toEqual(ins);
    expect(notes.join('\n')).toContain(note);
  });

  it.each([
    [
      starts('0:00:00', '0:04:00', '0:09:00'),
      'In line 3, 0:04:00 may be minutes',
      { clock: 'm:ss' },
      [0, 120, 270],
    ],
    [
      starts('00:00:00', '00:04:10', '00:09:02', '00:15:20'),
      'seconds or in frames',
      { clock: 'm:ss:ff', rate: '25' },
      [0, 110, 227, 395],
    ],
    [starts(0, '"1,500"'), 'decimals or thousands', { comma: 'decimals' }, [0, 45]],
    ['In,Cam\n0,A\n1,\n2,B', 'No camera is given in line 3', { blank: 'same' }, [0, 30, 60]],
    ['In,Cam\n0,A\n1,\n2,B', 'No camera is given in line 3', { blank: 'gap' }, [0, 60]],
    ['In,Op,Notes\n1,A,x', 'named Camera', { camera: 'Op' }, [30]],
    [starts('01:00:00:00', '01:00:01:27'), 'one of 29.97, 30, 48, 50, 59.94, 60', { rate: '50' }, [0, 77]],
  ])('asks about %j', async (content, why, answers, ins) => {
    await expect(read(content)).rejects.toThrow(why);
    expect((await read(content, answers)).column('in')).toEqual(ins);
  });

  it.each([
    [['10:00:04:00'], {}, '10:00:00:00', [100]],
    [['10:00:04:00'], { origin: 'first' }, '10:00:04:00', [0]],
    [['10:42:04:03'], {}, '10:42:04:03', [0]],
    [['23:59:59:00', '00:00:01:00'], {}, '23:59:59:00', [0, 50]],
    [['7:30:05 PM', '7:30:07 PM'], {}, '19:30:05:00', [0, 50]],
  ])('finds what %j count from', async (times, answers, start, ins) => {
    const { song, column } = await read(starts(...times), { rate: '25', ...answers });
    expect([song.startTimecode, column('in')]).toEqual([start, ins]);
  });

  it("says so if the user's rate is not the list's", async () => {
    const notesAt = async (rate, text) => (await read(text, { rate })).notes.join();
    const dropping = starts('00:00:00;00', '00:01:00;02');
    expect(await notesAt('30', dropping)).toContain('written as drop-frame');
    for (const answers of [{}, { rate: '29.97' }])
      expect((await read(starts('01:00:00;00', '01:01:00;04'), answers)).column('in')).toEqual([0, 1802]);
    expect(await notesAt('29.97df', dropping)).not.toContain('as chosen');
    expect(await notesAt('30', `25 fps\n${starts('00:00:01:12')}`)).toContain('says that it is at 25 fps');
  });

  it("counts from a used song's own start, at its own rate", async () => {
    const rehearsal = usedSong();
    rehearsal.edit(({ song }) => Object.assign(song, { startTimecode: '03:20:00:00' }));
    expect((await read(starts('03:20:10:05'), {}, rehearsal)).shots).toBe('A 305-5400');
    const early = await read(starts('03:19:58:00', '03:20:01:00'), {}, rehearsal);
    expect(early.shots).toBe('A 0-30, B 30-5400');
    expect(early.notes).toContain('What comes before the song starts, at 03:20:00:00, was cut off');
    const elsewhere = await read(starts('00:00:02:00'), {}, rehearsal);
    expect(elsewhere.shots).toBe('A 60-5400');
    expect(elsewhere.notes.join()).toContain('00:00:00:00 was taken for');
  });

  it.each([
    ['', 'it is empty'],
    ['0,Wide\n2,Close', 'line 1: no header was found'],
    ['In,Camera\n', 'line 1: there are no shots below the header'],
    ['Shot,Camera\n1,A', 'line 1: no column gives the times'],
    ['In,Camera,Notes\n0,A,"a\nb"\n\nsoon,B,', 'line 5: "soon" is not a time'],
    [starts(0, -2), 'line 3: "-2" is negative'],
    [starts(0, '1:75'), 'line 3: "1:75" is not a time'],
    [starts(0, ''), 'line 3: the shot has no time'],
    ['In,Cam,Mix\n0,A,1e99', 'line 2: "1e99" is more than 24 hours'],
    [starts(0, 90_000), 'line 3: "90000" is more than 24 hours'],
    [starts('01:00:00:00', '01:00:00:75'), 'line 3: 01:00:00:75 has frame 75'],
    ['In,Out,Camera\n5,2,A', 'line 2: the shot ends at 2, before it starts'],
    ['In,Camera,Notes\n0,A,x\n2,5,B,y', 'line 3: it has 4 cells and the header 3'],
    ['In,Camera\n0,A\n2,"B\n3,C', 'line 3: a cell opens with a quotation mark'],
    [hex('d0cf11e0a1b11ae1'), 'Excel 97–2003'],
    [Buffer.concat([hex('d0cf11e0'), Buffer.from('EncryptedPackage', 'utf16le')]), 'password'],
    [zipped({ 'Index/Document.iwa': '' }), 'Numbers'],
    [zipped({ mimetype: '' }), 'OpenDocument'],
  ])('refuses bad file %#', async (content, message) => {
    await expect(read(content)).rejects.toThrow(message);
  });
});

describe('a workbook', () => {
  const list = (...times) => ({
    rows: [
      ['In', 'Out', 'Cam'],
      ...['Wide', 'Close', 'Wide'].map((camera, i) => [times[i], times[i + 1], camera]),
    ],
  });
  const TIMES = [0, 2.5, 65, 70];

  it.each(
    Object.entries({
      numbers: TIMES,
      'mm:ss.0': TIMES.map((time) => timeCell(time, 'mm:ss.0')),
      '[h]:mm:ss': TIMES.map((time) => timeCell(time, '[h]:mm:ss')),
      'unformatted times': TIMES.map((time) => timeCell(time, 'general')),
      'typed m:ss': [
        timeCell(0, 'h:mm'),
        timeCell(2.5, 'mm:ss.0'),
        timeCell(3900, 'h:mm'),
        timeCell(4200, 'h:mm'),
      ],
      'digits shown as timecode': [0, 215, 10_500, 11_000].map((value) => ({ value, format: 'timecode' })),
    }),
  )('reads %s', async (_, times) => {
    expect((await read(workbook(list(...times)), { rate: '30' })).shots).toBe(SHOTS);
  });

  it('asks about 1:05 typed into cells that show only minutes and seconds', async () => {
    const file = workbook(list(...[0, 720, 3900, 4200].map((time) => timeCell(time, 'mm:ss.0'))));
    await expect(read(file)).rejects.toThrow('Excel took for hours and minutes');
    expect((await read(file, { clock: 'm:ss' })).column('in')).toEqual([0, 360, 1950]);
  });

  it('reads merged cameras and padded numbers, and is not slowed by far cells', async () => {
    const rows = [
      ['No.', 'In', 'Cam'],
      [{ value: 10, format: '000' }, 0, 'A'],
      [{ value: 20, format: '000' }, 1],
    ];
    const moreRows = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';
    const { column, notes } = await read(
      workbook({ rows, moreRows, after: '<mergeCell ref="C2:C1048576"/>' }),
    );
    expect([column('number'), column('camera')]).toEqual([
      ['010', '020'],
      ['A', 'A'],
    ]);
    expect(notes).toContain('Cells past column 128 were left out');
  });

  it('finds the sheet with the list, and asks if several have one', async () => {
    const crew = {
      name: 'Crew',
      rows: [
        ['Camera', 'Notes'],
        ['A', 'Jo'],
      ],
    };
    const [old, second] = [
      { ...list(1, 2, 3, 4), name: 'Old', state: 'hidden' },
      { ...list(...TIMES), name: 'Two' },
    ];
    expect(await read(workbook(crew, old, second))).toMatchObject({
      shots: SHOTS,
      notes: ['These sheets were left out: Crew, Old'],
    });
    const both = workbook(list(1, 2, 3, 4), second);
    await expect(read(both)).rejects.toThrow('one of Shots, Two');
    expect((await read(both, { sheet: 'Two' })).shots).toBe(SHOTS);
  });

  it.each([
    ['t="e"><v>#REF!</v>', '"#REF!" is not a time'],
    ['><f>A3+1</f><v></v>', 'its formula has not been worked out'],
  ])('names the cell of %s', async (xml, cause) => {
    await expect(read(workbook(list(0, 1, { xml }, 3)))).rejects.toThrow(
      `sheet Shots, row 3, cell B3: ${cause}`,
    );
  });

  it('stops unpacking a zip bomb, which states no size', async () => {
    const chunks = [];
    const entry = new ZipDeflate('xl/worksheets/sheet1.xml');
    new Zip((_, chunk) => chunks.push(chunk)).add(entry);
    entry.push(new Uint8Array(), true);

    const megabyte = deflateRawSync(Buffer.alloc(2 ** 20, 32), { finishFlush: constants.Z_FULL_FLUSH });
    const bomb = Buffer.concat([chunks[0], ...Array(4000).fill(megabyte)]);
    await expect(read(bomb)).rejects.toThrow('unpack to more than 32 MB');
  });
});

describe('an export', () => {
  const AWKWARD = [
    '=1+1',
    '+1',
    '-x',
    '@A1',
    '\t=1',
    '\r=1',
    ' =1',
    "'=1",
    "''-",
    "'tis",
    'a;=1',
    "a;'=1",
    '007',
    '1-2',
    'Total',
    'END',
    'Notes',
    'a\r\nb ',
    '"',
    ',',
    '同上',
  ];
  const text = fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'grapheme', maxLength: 6 }));
  const name = text.filter((one) => one.trim() !== '');
  const shot = fc.record({
    camera: fc.nat(2),
    gap: fc.constantFrom(0, 0, 1, 5000, 400_000),
    length: fc.integer({ min: 1, max: 4000 }),
    dissolve: fc.nat(30),
    target: fc.oneof(fc.constant(''), name),
    notes: text,
  });
  const take = fc.record({
    names: fc.array(fc.oneof(name, fc.constant('Wide')), { minLength: 3, maxLength: 3 }),
    numbers: fc.uniqueArray(fc.constantFrom('1', '2', '2A', '007', '1-2', '1.10', '3E1', '=4'), {
      minLength: 5,
      maxLength: 5,
    }),
    start: fc.nat(2_000_000),
    shots: fc.array(shot, { minLength: 1, maxLength: 5 }),
  });

  async function songOf({ names, numbers, start, shots }, rate) {
    const rehearsal = emptySong();
    const read = (_, { askRate, addTake }) => {
      const timebase = askRate({ why: '' });
      const time = (count) => frames(count, timebase.rate);
      let end = 0;
      const cuts = shots.map(({ camera, gap, length, dissolve, ...rest }, i) => {
        end += gap + length;
        const times = { start: time(end - length), end: time(end), dissolve: time(dissolve) };
        return { ...rest, ...times, camera: `key ${camera}`, number: numbers[i] };
      });
      const rig = names.map((one, i) => ({ name: one, key: `key ${i}`, bank: 3 - i, slot: 10 - 4 * i }));
      addTake({ cuts, cameras: rig, timebase, startTimecode: formatTimecode(start, timebase) });
    };
    rehearsal.load(
      'maker',
      definePlugin((builder) => builder.registerImporter({ title: 'Any', extensions: ['any'], read })),
    );
    await rehearsal.import('a.any', '', { answers: { rate } });
    return rehearsal;
  }
  const kept = (rehearsal) => {
    const { rate, dropFrame, startTimecode } = rehearsal.world.song;
    return { rate, dropFrame, startTimecode, cuts: rehearsal.cuts().map(({ id, cameraId, ...cut }) => cut) };
  };

  it.each(RATES)('holds no formula, and comes back the same at %s', async (rate) => {
    const property = fc.asyncProperty(take, async (made) => {
      const [before, after] = [await songOf(made, rate), emptySong()];
      const [csv] = (await before.export('csv')).files;
      expect(csv).toMatch(/^\uFEFFShot,[^\n]*\r\n.*\r\n$/s);
      for (const cell of Papa.parse(csv).data.flat()) expect(cell).not.toMatch(/^[=+\-@\t\r]|;=|^007$/);
      await after.import('a.csv', csv);
      expect(kept(after)).toEqual(kept(before));
    });
    await fc.assert(property, { seed: 7 + RATES.indexOf(rate), numRuns: 3 });
  });

  it("gives a row whose camera was changed that camera's slot", async () => {
    const { column } = await read('In,Camera,Bank,Slot\n0,B,1,3\n1,A,1,3\n2,B,2,5\n3,A,1,3');
    expect([column('camera'), column('slot')]).toEqual([
      ['B', 'A', 'B', 'A'],
      [5, 3, 5, 3],
    ]);
  });
});

describe('a mutated file', () => {
  const PIECES = [
    '',
    '"',
    ',',
    ';',
    '\n',
    ':',
    '-',
    '.',
    '0',
    '99999999',
    '1e99',
    'f',
    '<',
    '>',
    '</c>',
    '&',
    '\0',
    'Total',
    'In',
  ];
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), fc.constantFrom(...PIECES)), {
    minLength: 1,
    maxLength: 4,
  });
  const mutated = (text, changes) =>
    changes.reduce((now, [place, cut, piece]) => {
      const at = place % (now.length + 1);
      return now.slice(0, at) + piece + now.slice(at + cut);
    }, text);
  const TIMECODED =
    'No,In,Dur,Cam,Slot,Mix,FPS\nVerse\n1,01:00:00:00,48,A,1,12,25\n2,01:00:02:00,1:05,B,2,1.5s,25\n';
  const parts = workbookParts({
    rows: [
      ['In', 'Cam'],
      [timeCell(60, 'h:mm'), 'A'],
      [3, 'B'],
    ],
    after: '<mergeCell ref="B2:B3"/>',
  });
  const files = fc.oneof(
    fc.tuple(fc.constantFrom(CLEAN, TIMECODED), edits).map(([text, changes]) => mutated(text, changes)),
    fc
      .tuple(fc.constantFrom(...Object.keys(parts)), edits)
      .map(([path, changes]) => zipped({ ...parts, [path]: mutated(parts[path], changes) })),
    edits.map((changes) =>
      Buffer.from(mutated(Buffer.from(zipped(parts)).toString('latin1'), changes), 'latin1'),
    ),
  );

  it('is imported whole or refused', async () => {
    const property = fc.asyncProperty(files, async (file) => {
      const result = await read(file).catch((error) => error);
      if (result instanceof Error) expect(result).toBeInstanceOf(Refusal);
      else
        expect(
          [...result.column('in'), ...result.column('out'), result.song.length / seconds(1)].every(
            Number.isFinite,
          ),
        ).toBe(true);
    });
    await fc.assert(property, { seed: 11, numRuns: 100 });
  });
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { definePlugin, Refusal, seconds, ticks, toSeconds } from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import plugin from '../main';

const samples = process.env.SEQUOIA_SAMPLES;

function rehearse(song = {}) {
  const rehearsal = new Rehearsal(song);
  const text = rehearsal.load('text', plugin);
  const titles = () => rehearsal.world.objects(text.titles)[0];
  const sections = () =>
    titles()
      .allSections(text.lyrics)
      .flatMap((index) => index.sections);
  const lyrics = () =>
    sections().map(({ start, end, data }) => [toSeconds(start), toSeconds(end), data.text]);
  const shownAt = (time) =>
    titles()
      .stateAt(seconds(time))
      .lyrics.flat()
      .map((one) => one.text);
  return { rehearsal, text, titles, sections, lyrics, shownAt };
}

const reader = rehearse().rehearsal;
const cuesOf = async (name, content) =>
  (await reader.inspect(name, content)).cues.map(({ seconds, end, text }) => [seconds, end, text]);
const srt = (...cues) =>
  cues.map(([from, to, text], i) => `${i + 1}\n${from} --> ${to}\n${text}\n`).join('\n');

describe('SRT', () => {
  it.each([
    ['no numbers', '00:00:01,500 --> 00:00:02,000\nOne\n\n00:00:03,000 --> 00:00:04,040\nTwo'],
    ['odd numbers', '0\n00:00:01,500 --> 00:00:02,000\nOne\n\n\n7a\n\n00:00:03,000 --> 00:00:04,040\nTwo'],
    ['no blank lines', '1\n00:00:01,500 --> 00:00:02,000\nOne\n2\n00:00:03,000 --> 00:00:04,040\nTwo'],
    [
      'doubled line ends',
      '1\r\r\n00:00:01,500 --> 00:00:02,000\r\r\nOne\r\r\n\r\r\n2\r\r\n00:00:03,000 --> 00:00:04,040\r\r\nTwo',
    ],
    ['short fields', srt(['0:0:1.5', '00:00:02', 'One'], ['00:03,0', '00:00:04,04', 'Two'])],
    ['odd arrows', '\t1\n\t00:00:01:500-->00:0:02:000\n\tOne\n\t\n\t2\n00:00:03,000 -> 00:00:04,040\nTwo'],
    [
      'positions',
      srt(['0:00:01,5', '0:00:02 X1:40 X2:600 Y1:20 Y2:50', 'One'], ['0:00:03', '0:00:04,04', '{\\an8}Two']),
    ],
    [
      'tags',
      srt(
        ['0:00:01,5', '0:00:02', '<I>O</I>n{\\i1}e'],
        ['0:00:03', '0:00:04,04', '<font face="A">T&#119;&#x6f;'],
      ),
    ],
    ['cues out of order', srt(['0:00:03', '0:00:04,04', 'Two'], ['0:00:01,5', '0:00:02', 'One'])],
  ])('is read with %s', async (_, content) => {
    expect(await cuesOf('a.srt', content)).toEqual([
      [1.5, 2, 'One'],
      [3, 4.04, 'Two'],
    ]);
  });

  it('keeps words that only look like something else', async () => {
    const words = '<Chorus> {x} a --> b &c; caf&eacute; &amp;lt;\n\n1999';
    expect(await cuesOf('a.srt', srt(['0:01', '0:02', words], ['0:03', '0:04', '5']))).toEqual([
      [1, 2, '<Chorus> {x} a --> b &c; café &lt;\n1999'],
      [3, 4, '5'],
    ]);
    expect(await cuesOf('a.srt', '0:01 --> 0:02\n3\n\n0:03 --> 0:04\n2\n0:05 --> 0:06\n1')).toHaveLength(3);
  });

  it.each([
    ['1\n00:48:52,500 --> \nWords', /^line 2: "00:48:52,500 -->" is not a start and an end/],
    ['1\n0:01 --> 0:02\nA\n\n2\n00:00:03,000 00:00:04,000\nB', /^line 6: /],
    ['1\n0:01 --> 0:02\nA\n\n2\nsoon --> later\nB', /^line 6: /],
    [srt(['0:05', '0:04', 'A']), /^line 2: the cue ends at 0:04, before/],
    [srt(['0:00:75', '0:02:00', 'A']), /^line 2: 0:00:75 has more than 60/],
    [srt(['0:01', '0:02', 'a'.repeat(1001)]), /^line 2: a cue has more than 1000/],
    ['Just words', /no cues/],
  ])('refuses %#, by its line', async (content, cause) => {
    await expect(reader.inspect('a.srt', content)).rejects.toThrow(cause);
  });

  it('shows overlapping cues together, keeps place and colour, and lists the rest', async () => {
    const { rehearsal, shownAt, sections, lyrics } = rehearse();
    const file = srt(
      ['0:01', '0:05', '{\\an8}<font color="#00FF00">Lead</font>'],
      ['0:02', '0:04', '<i>Echo</i>'],
      ['0:06', '0:06', 'Hey'],
      ['0:07', '0:08', ''],
    );
    expect(await rehearsal.import('a.srt', file)).toEqual([
      'Cues with no words were left out, on lines 14',
      'Cues with no length are shown for up to 2 s, on lines 10',
      'Italics, fonts and exact positions were left out, on lines 6',
      'Cues overlap, so they are on 2 tracks',
    ]);
    expect(shownAt(3)).toEqual(['Lead', 'Echo']);
    expect(sections()[0].data).toMatchObject({ position: 'top', color: '#00ff00' });
    expect(lyrics()).toContainEqual([6, 7, 'Hey']);
  });

  it.each([
    ['01:00:00:00', '01:00:12,500', {}, 12.5],
    ['00:59:50:15', '01:00:12,500', {}, 22],
    ['01:00:00:00', '10:00:12,500', {}, 12.5],
    ['01:00:00:00', '01:00:12,500', { times: 'zero' }, 3612.5],
  ])('in a song from %s puts %s, with %j, at %d s', async (startTimecode, from, answers, at) => {
    const { rehearsal, lyrics } = rehearse({ startTimecode });
    await rehearsal.import('a.srt', srt([from, from.replace('12', '14'), 'A']), { answers });
    expect(lyrics()).toEqual([[at, at + 2, 'A']]);
  });

  it('comes back with the same words and times, and no forged cue', async () => {
    const pieces = [
      '\n',
      '\n\n',
      ' ',
      '\t',
      '-->',
      '->',
      '7',
      '00:00:09,000',
      '<i>',
      '</font>',
      '< b>',
      '<br>',
      '<',
      '>',
      '&',
      'amp;',
      '&#10;',
      '{',
      '\\an8}',
      '{y:i}',
      '\\N',
      '\u2060',
      '\u2028',
      '\0',
      '\ufeff',
      '<00:01.000>',
      '夜🎤',
    ];
    const words = fc
      .array(fc.oneof(fc.constantFrom(...pieces), fc.constantFrom(...pieces), fc.string({ maxLength: 3 })), {
        maxLength: 14,
        size: 'max',
      })
      .map((parts) => parts.join(''))
      .filter((text) => text.trim() !== '');
    const cue = fc.tuple(fc.nat(3000), fc.integer({ min: 1, max: 5000 }), words);
    const property = fc.asyncProperty(fc.array(cue, { minLength: 1, maxLength: 8 }), async (cues) => {
      const [from, to] = [rehearse(), rehearse()];
      const object = from.rehearsal.addObject(from.text.titles);
      let ms = 0;
      for (const [gap, length, text] of cues) {
        const range = { start: ticks((ms + gap) * 240), end: ticks((ms + gap + length) * 240) };
        from.rehearsal.addSection(object, from.text.lyrics, range, { text });
        ms += gap + length;
      }
      const [file] = (await from.rehearsal.export('srt')).files;
      expect(file.split('-->')).toHaveLength(cues.length + 1);
      expect(file.split(/\n\s*\n/)).toHaveLength(cues.length + 1);
      expect(await to.rehearsal.import('a.srt', file)).toEqual([]);
      expect(to.lyrics()).toEqual(from.lyrics());
    });
    await fc.assert(property, { seed: 7, numRuns: 50 });
  });

  it('holds the shot list of a song with no lyrics', async () => {
    const { rehearsal } = rehearse();
    await expect(rehearsal.export('srt')).rejects.toThrow('Song has neither lyrics nor shots');
    const cuts = [
      { camera: 'Wide', start: 0, end: seconds(2 / 30), notes: 'Hold' },
      { camera: 'Close', start: seconds(2 / 30), end: seconds(2) },
    ];
    const importer = { title: 'Cuts', extensions: ['cuts'], read: (_, { addTake }) => addTake({ cuts }) };
    rehearsal.load(
      'cuts',
      definePlugin((builder) => builder.registerImporter(importer)),
    );
    rehearsal.addCameras('Wide', 'Close');
    await rehearsal.import('a.cuts', '');
    expect(await rehearsal.export('srt')).toEqual({
      files: [
        `${srt(['00:00:00,000', '00:00:00,066', '1 · Wide\nHold'], ['00:00:00,066', '00:00:02,000', '2 · Close'])}\n`,
      ],
      notes: ['The song has no lyrics, so its shot list was written as subtitles'],
    });
  });
});

describe('LRC', () => {
  it.each([
    [
      'several stamps',
      '[00:05][00:01.5]A\n[00:03:25]B',
      [
        [1.5, 3.25, 'A'],
        [3.25, 5, 'B'],
        [5, 10, 'A'],
      ],
    ],
    [
      'empty stamps',
      '[ti:x [live]][ar:y]\n[00:01.125]A\n[00:02.00]\n[1:00:00.5]B',
      [
        [1.125, 2, 'A'],
        [3600.5, 3605.5, 'B'],
      ],
    ],
    [
      'an offset',
      '[00:00.20]A\n[00:02.00]B\n[offset:+500]',
      [
        [0, 1.5, 'A'],
        [1.5, 6.5, 'B'],
      ],
    ],
    [
      'word stamps',
      '[00:01.00] <00:01.00> A <00:01.50> b <00:02.00>\n[00:09.00]夜[00:09.50]空[00:10.00]',
      [
        [1, 2, 'A b'],
        [9, 10, '夜空'],
      ],
    ],
    [
      'two languages',
      '[00:01]Night\n[00:03]\n[00:01]夜\n[00:03][Chorus]',
      [
        [1, 3, 'Night\n夜'],
        [3, 8, '[Chorus]'],
      ],
    ],
  ])('is read with %s', async (_, content, cues) => {
    expect(await cuesOf('a.lrc', content)).toEqual(cues);
  });

  it('lists lines with no time, and refuses a broken one', async () => {
    expect(await rehearse().rehearsal.import('a.lrc', 'Title\n[00:01]A')).toEqual([
      'Text with no time was left out, on lines 1',
    ]);
    await expect(reader.inspect('a.lrc', '[00:01]A\n[00:1x.00]B')).rejects.toThrow(/^line 2: /);
  });
});

it('lengthens an empty song, and in another keeps the old words in a take and lists what is too late', async () => {
  const file = '[00:01]New\n[03:10]Late';
  const empty = rehearse();
  await empty.rehearsal.import('a.lrc', file);
  expect(empty.rehearsal.world.song.length).toBe(seconds(195));

  const { rehearsal, text, titles, shownAt } = rehearse();
  rehearsal.addSection(
    rehearsal.addObject(text.titles),
    text.lyrics,
    { start: 0, end: seconds(9) },
    { text: 'Old' },
  );
  expect(await rehearsal.import('Words.lrc', file)).toEqual([
    'Lyrics after the end of the song were left out: 00:03:10,000 "Late"',
    'The lyrics that were there are kept in the take "Earlier lyrics"',
  ]);
  expect(shownAt(5)).toEqual(['New']);
  await rehearsal.import('Words.lrc', file);
  const { takes } = titles().binding;
  expect(takes.map(({ name }) => name)).toEqual(['Earlier lyrics', 'Words', 'Words (2)']);
  rehearsal.edit(({ song }) => void Object.assign(song.bindings[0], { activeTake: takes[0].id }));
  expect(shownAt(5)).toEqual(['Old']);
});

it.each([
  [
    'a.srt',
    srt(
      ['00:00:01,000', '00:00:02,000 X1:4', '<i>A</i> &amp;'],
      ['01:00:03,000', '01:00:04,000', '{\\an8}B&#65;'],
    ),
  ],
  ['a.lrc', '[offset:-20]\n[00:01.00][00:09:50]A <00:02.00>\n[01:05.123]B\n[01:07]'],
])('reads or refuses a mutated %s', async (name, whole) => {
  const edit = fc.tuple(
    fc.nat(whole.length),
    fc.nat(3),
    fc.constantFrom('', '\n', '99', '0', ':', '-', ']', '<', ' ', '&#'),
  );
  const property = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 4 }), async (edits) => {
    const content = edits.reduce(
      (text, [at, gone, put]) => text.slice(0, at) + put + text.slice(at + gone),
      whole,
    );
    const { rehearsal, sections } = rehearse();
    const fault = await rehearsal.import(name, content).then(
      () => undefined,
      (error) => error,
    );
    if (fault) expect(fault).toBeInstanceOf(Refusal);
    else
      expect(sections().every(({ start, end }) => start >= 0 && end <= rehearsal.world.song.length)).toBe(
        true,
      );
  });
  await fc.assert(property, { seed: 7, numRuns: 50 });
});

it.skipIf(!samples).each([
  ['sample.lrc', 6, [29.02, 34.02, 'Line 6 lyrics']],
  ['sample.srt', 5, [16.7, 21.48, 'Okay, so we have all the ingredients laid out here']],
  ['example-in-html-entities.srt', 3, [6.331, 9.675, 'there are other < worlds than these.']],
])('imports %s from SEQUOIA_SAMPLES', async (name, count, last) => {
  const { rehearsal, lyrics } = rehearse();
  await rehearsal.import(name, readFileSync(join(samples, 'lyrics', name)));
  expect([lyrics().length, lyrics().at(-1)]).toEqual([count, last]);
});

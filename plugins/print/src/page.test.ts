import cameras from '@sequoia/plugin-director-cam';
import text from '@sequoia/plugin-text';
import { createSection, createTake, createTrack, definePlugin, seconds, toSeconds } from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import { expect, it } from 'vitest';
import print from './main';

const camera = (id, more = {}) => ({
  id,
  name: id.toUpperCase(),
  color: '#79b8f5',
  subject: 'stage',
  ...more,
});
const RIG = [
  camera('a', { lens: 20 }),
  camera('b', { move: 'push', amount: -1 }),
  camera('c', { move: 'zoom', lens: 50, seconds: 1 }),
];
const CUTS = [
  ['a', 0, 2],
  ['b', 2, 4, { notes: 'Hands\nthen face' }],
  ['c', 4, 8, { dissolve: seconds(1) }],
  ['b', 9, 11],
];

/** Twelve seconds at 30 fps and 120 bpm. */
function rehearse({ rig = RIG, cuts = CUTS, lines = [], song = {} } = {}) {
  const rehearsal = new Rehearsal({ length: seconds(12), startTimecode: '01:00:00:00', ...song });
  const types = rehearsal.load('director-cam', cameras);
  const { titles, lyrics } = rehearsal.load('text', text);
  rehearsal.load('print', print);
  rehearsal.addObject(types.rig, { banks: [{ name: 'Floor', shots: rig }] });
  rehearsal.addObject(titles);
  const range = (start, end) => ({ start: seconds(start), end: seconds(end) });
  const shots = cuts.map(([shot, start, end, more]) =>
    createSection(types.shots, { ...range(start, end), ...more }, { shot }),
  );
  const take = createTake(types.take, 'Dress', [createTrack(types.shots, shots), createTrack(types.targets)]);
  const sung = lines.map(([words, start, end]) => createSection(lyrics, range(start, end), { text: words }));
  rehearsal.edit(({ song }) => {
    Object.assign(song.bindings[0], { takes: [take], activeTake: take.id });
    song.bindings[1].tracks = [createTrack(lyrics, sung)];
  });
  return rehearsal;
}

const pageOf = async (rehearsal, options) => (await rehearsal.export('html', options)).files[0];
const textOf = (markup) =>
  markup
    .replace(/<[^>]*>/g, ' ')
    .replace(/ +/g, ' ')
    .trim();
const section = (page, id) => page.split(`id="${id}">`)[1].split('</section>')[0];
const rows = (page, id) => section(page, id).split('</thead>')[1].split('</tr>').slice(0, -1).map(textOf);
const marker = (name, at) => ({ id: `m${at}`, name, at: seconds(at) });

it('lists every shot among the markers and gaps, with what is sung in it', async () => {
  const song = { markers: [marker('Chorus', 4), marker('Verse', 0), marker('Pyro', 5)] };
  const page = await pageOf(
    rehearse({
      song,
      lines: [
        ['One', 1, 3],
        ['Two', 4, 5],
      ],
    }),
  );
  expect(textOf(section(page, 'list'))).toContain(
    'Take Dress Shots 4 Length 12.0 s Rate 30 fps Tempo 120 bpm, 4 to the bar',
  );
  expect(rows(page, 'list')).toEqual([
    'Verse 01:00:00:00 · bar 1.1',
    '1 01:00:00:00 bar 1.1 2.0 s 60 f 1 A 20 mm One',
    '2 01:00:02:00 bar 2.1 2.0 s 60 f 2 B 35 mm · Pull Hands\nthen face One',
    'Chorus 01:00:04:00 · bar 3.1',
    '3 01:00:04:00 bar 3.1 Dissolve 1.0 s 4.0 s 120 f 3 C 50→90 mm · Zoom Two',
    'Pyro 01:00:05:00 · bar 3.3',
    'No shot for 1.0 s 01:00:08:00 · bar 5.1',
    '4 01:00:09:00 bar 5.3 2.0 s 60 f 2 B 35 mm · Pull',
    'No shot for 1.0 s 01:00:11:00 · bar 6.3',
  ]);
  expect(section(page, 'list').match(/lyric running/g)).toHaveLength(1);
  // Camera B stays on air through the dissolve, so it is free from 5 s to 9 s.
  expect(rows(page, 'card1')).toEqual([
    'Verse 01:00:00:00 · bar 1.1',
    '2 01:00:02:00 bar 2.1 2.0 s 60 f After shot 1 1 A 35 mm · Pull Hands\nthen face One Hold 1.0 s 4.0 s to shot 4',
    'Pyro 01:00:05:00 · bar 3.3',
    '4 01:00:09:00 bar 5.3 2.0 s 60 f After a gap 35 mm · Pull Last shot',
  ]);
});

it('reads a cut on the frame of a downbeat as that bar', async () => {
  // Bar 2 begins a quarter of the way through frame 56.
  const song = { tempo: [{ at: 0, bpm: 128, beatsPerBar: 4 }] };
  const page = await pageOf(
    rehearse({
      song,
      cuts: [
        ['a', 55 / 30, 56 / 30],
        ['b', 56 / 30, 12],
      ],
    }),
  );
  expect(section(page, 'list').match(/bar \d\.\d/g)).toEqual(['bar 1.1', 'bar 1.4', 'bar 2.1']);
});

it('takes each still after the dissolve and within the shot, and stores it once', async () => {
  const cuts = [...CUTS, ['a', 11, 11.1], ['c', 11.1, 11.2, { dissolve: seconds(1) }]];
  const stills = (time) => new TextEncoder().encode(String(Math.round(toSeconds(time) * 30)));
  const page = await pageOf(rehearse({ cuts }), { stills });
  const stored = new Map(
    [...page.matchAll(/id="(p\d+)"><image [^>]*base64,([^"]*)"/g)].map(([, id, data]) => [id, atob(data)]),
  );
  const shown = (id) =>
    [...section(page, id).matchAll(/<use href="#(\w+)"/g)].map(([, one]) => stored.get(one));
  expect(shown('list')).toEqual(['15', '75', '165', '285', '331', '335']);
  expect(shown('card1')).toEqual(['75', '285']);
  expect(page.match(/base64/g)).toHaveLength(6);
});

it('draws a plan without stills, with a field that narrows as the lens grows', async () => {
  const page = await pageOf(rehearse());
  const fields = [...page.matchAll(/class="field" d="M(\S+) (\S+)L(\S+) (\S+)L/g)];
  const halfAngles = fields.map(([, x, y, toX, toY]) => Math.abs((toX - x) / (toY - y)));
  expect(halfAngles[0]).toBeCloseTo(18 / 20, 1);
  expect(halfAngles.at(-1)).toBeCloseTo(18 / 90, 1);
  expect(page).not.toContain('<image');
});

it("keeps users' text as text, and loads and runs nothing", async () => {
  const forged = (where) => `</title></style>"'><script>${where}&amp;</script>`;
  const rehearsal = rehearse({
    rig: [camera('a', { name: forged('camera') })],
    cuts: [
      ['a', 0, 2, { notes: forged('note') }],
      ['a', 2, 4, { notes: forged('long') + '.'.repeat(80) }],
    ],
    lines: [[forged('lyric'), 0, 1]],
    song: { name: forged('song'), markers: [marker(forged('marker'), 1)] },
  });
  rehearsal.edit(({ show, song }) => {
    show.name = forged('show');
    song.bindings[0].takes[0].name = forged('take');
    // Another plugin's rig need not check its colours.
    show.objects[0].data.banks[0].shots[0].color = '#fff } body { background: url(x) }';
  });
  const page = await pageOf(rehearsal);
  for (const where of ['camera', 'note', 'long', 'lyric', 'song', 'marker', 'show', 'take'])
    expect(page).toContain(`&quot;&#39;&gt;&lt;script&gt;${where}&amp;amp;`);
  expect(page).not.toMatch(/<script|url\(|https?:/);
  expect(page.match(/<\/(title|style)>/g)).toEqual(['</title>', '</style>']);
  expect(page).toContain(`content="default-src 'none'; img-src data:;`);
});

it("speaks Chinese to a Chinese user, and leaves the user's words alone", async () => {
  const page = await pageOf(rehearse({ cuts: [['b', 0, 12, { notes: 'Shot {0}' }]] }), {
    language: 'zh-Hans-SG',
  });
  expect(page).toContain('<html lang="zh-CN">');
  expect(rows(page, 'list')).toEqual(['1 01:00:00:00 1.1 小节 12.0 秒 360 帧 2 B 35 mm · 拉 Shot {0}']);
});

it('lists a muted take without the pictures and lenses of the safe shot', async () => {
  const rehearsal = rehearse();
  rehearsal.edit(({ song }) => Object.assign(song.bindings[0].takes[0].tracks[0], { muted: true }));
  const { files, notes } = await rehearsal.export('html');
  expect(notes).toEqual([expect.stringContaining('silences the camera track')]);
  expect(rows(files[0], 'list')[0]).toBe('1 01:00:00:00 bar 1.1 2.0 s 60 f 1 A');
  expect(files[0]).not.toContain('<use');
});

it('gives an exporter 2,000 stills over all its calls, and says so', async () => {
  const rehearsal = new Rehearsal();
  const write = async ({ stills }) => {
    await expect(stills([0], { width: 5000 })).rejects.toThrow('from 16 to 960');
    const batches = await Promise.all(
      [1500, 600].map((count) => stills(Array(count).fill(0), { width: 64 })),
    );
    return batches.map((batch) => `${batch.filter(Boolean).length} of ${batch.length}`);
  };
  rehearsal.load(
    'many',
    definePlugin((builder) => builder.registerExporter({ title: 'Many', extension: 'many', write })),
  );
  expect(await rehearsal.export('many', { stills: () => new Uint8Array(1) })).toEqual({
    files: ['1500 of 1500', '500 of 600'],
    notes: ['Only the first 2000 pictures are drawn'],
  });
});

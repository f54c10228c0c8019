import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createSection, createTake, createTrack, frames, Refusal } from '@sequoia/sdk';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { RATES, timebaseNamed } from '../../../sdk/src/time/named-rates';
import {
  clip,
  dissolve,
  emptySong,
  gap,
  marker,
  range,
  read,
  stack,
  time,
  timeline,
  track,
} from './timelines.fixture';

const samples = process.env.SEQUOIA_SAMPLES;
const shotsOf = async (...tracks) => (await read(timeline(tracks.map((children) => track(children))))).shots;

describe.skipIf(!samples)('samples, with SEQUOIA_SAMPLES', () => {
  const sample = (name, answers = {}) =>
    read(readFileSync(join(samples, 'otio', `${name}.otio`), 'utf8'), answers);

  it('flattens multitrack to preflattened', async () => {
    const { shots, length } = await sample('multitrack');
    expect(shots).toEqual((await sample('preflattened')).shots);
    expect([shots.length, length]).toEqual([5, 136 * 24 + 18]);
  });

  it('leaves clips where they are at a gap or an edge, and says what was lost', async () => {
    expect(await sample('clip_example')).toMatchObject({
      shots: ['Clip-001 8-11'],
      length: 19,
      notes: expect.stringMatching(/^Fades to nothing.*Dissolve \(line \d+\)$/),
    });
    expect(await sample('transition_test')).toMatchObject({
      shots: ['A 0-40 ~10', 'B 40-100 ~20', 'C 100-150'],
      notes: expect.stringMatching(/shortened.*t0.*\nFades.*t3/),
    });
  });

  it("reads Premiere's and Resolve's files", async () => {
    expect(await sample('premiere_example')).toMatchObject({
      shots: [
        'sc01_sh010_anim.mov 13-15',
        'test_title 15-956',
        'sc01_master_layerA_sh030_temp.mov 956-1152',
        'sc01_sh010_anim.mov 1152-1246 ~25',
      ],
      markers: ['My MArker 1 113', 'Marker 298', 'Marker 395', 'dsf 492'],
    });
    expect((await sample('premiere_example', { track: '1' })).shots).toEqual(['sc01_sh010_anim.mov 536-636']);
    const { cuts, notes, song } = await sample('effects');
    expect([song.startTimecode, ...cuts.map(({ out }) => out)]).toEqual([
      '01:00:00:00',
      500,
      816,
      1027,
      1125,
    ]);
    expect(notes).toMatch(/Effects were left out: Transform.*Disabled.*_bar.png.*not video.*Audio 1/s);
  });
});

describe('flattening', () => {
  const more = fc.record({
    enabled: fc.nat(6).map(Boolean),
    source_range: fc.option(
      fc
        .tuple(fc.integer({ min: -5, max: 9 }), fc.integer({ min: 6, max: 30 }))
        .map(([at, length]) => range(at, length)),
      { freq: 2 },
    ),
  });
  const leaf = fc
    .tuple(fc.constantFrom(...'ABCDEF', '', ''), fc.nat(9))
    .map(([name, length]) => (name ? clip(name, length) : gap(length)));
  const tree = (depth) =>
    depth === 0
      ? leaf
      : fc
          .tuple(
            fc.constantFrom(track, track, stack),
            fc.array(fc.oneof(leaf, tree(depth - 1)), { maxLength: 4 }),
            more,
          )
          .map(([make, children, own]) => make(children, own));
  const lengthOf = ({ source_range, children, kind }) =>
    source_range?.duration.value ??
    children.map(lengthOf).reduce((a, b) => (kind ? a + b : Math.max(a, b)), 0);
  function seenAt(item, frame) {
    if (item.enabled === false || frame < 0 || frame >= lengthOf(item)) return undefined;
    if (!item.children) return item.name;
    let inner = frame + (item.source_range?.start_time.value ?? 0);
    let top: string | undefined;
    for (const child of item.children) {
      top = seenAt(child, inner) ?? top;
      if (item.kind) inner -= lengthOf(child);
    }
    return top;
  }

  it('shows on every frame what looking down through the tree shows', () =>
    fc.assert(
      fc.asyncProperty(fc.array(tree(3), { minLength: 2, maxLength: 5 }), async (layers) => {
        const file = timeline([track([gap(3), clip('Z', 1)]), ...layers]);
        const wanted = Array.from({ length: lengthOf(file.tracks) }, (_, frame) =>
          seenAt(file.tracks, frame),
        );
        const { cuts, length } = await read(file);
        const on = (frame) => cuts.find((cut) => cut.in <= frame && frame < cut.out)?.camera;
        expect(Array.from({ length }, (_, frame) => on(frame))).toEqual(wanted);
      }),
      { seed: 1, numRuns: 40 },
    ));

  it("takes a clip's length, and a missing name, from its active media", async () => {
    const media = (length) => ({ available_range: range(7, length), target_url: 'file:///a/Cam%20B.mov' });
    const two = {
      media_references: { DEFAULT_MEDIA: media(1), high: media(6) },
      active_media_reference_key: 'high',
    };
    expect(
      await shotsOf([
        clip('A', 0, { source_range: null, media_reference: media(5) }),
        clip(null, 0, { OTIO_SCHEMA: 'Clip.2', source_range: null, ...two }),
      ]),
    ).toEqual(['A 0-5', 'Cam B.mov 5-11']);
  });

  it('lists what it leaves out, and keeps the time that it takes', async () => {
    const effects = [{ OTIO_SCHEMA: 'LinearTimeWarp.1' }, { OTIO_SCHEMA: 'Effect.1', effect_name: 'Blur' }];
    const { shots, notes } = await read(
      timeline([
        track([clip('Low', 20)], { OTIO_SCHEMA: 'Sequence.1' }),
        track([
          clip('Off', 2, { enabled: false }),
          clip('Odd', 2, { OTIO_SCHEMA: 'Hologram.4' }),
          clip('Fast', 2, { effects }),
          clip('BL', 2, { media_reference: { generator_kind: 'black' } }),
          { ...gap(2), OTIO_SCHEMA: 'Filler.1' },
        ]),
        track([clip('Music', 30)], { kind: 'Audio', name: 'A1' }),
      ]),
    );
    expect(shots).toEqual(['Low 0-4', 'Fast 4-6', 'Low 8-20']);
    expect(notes).toMatch(
      /Disabled.*Off.*unknown.*Hologram.*Speed.*Fast.*Effects.*Blur.*Black.*BL.*not video.*A1/s,
    );
  });

  it('starts a timeline that was made from an EDL at its first record-in', async () => {
    const metadata = { cmx_3600: {} };
    const markers = [marker('Fix', 86_440, 0, { metadata })];
    const events = [clip('A', 31, { metadata }), clip('B', 50, { metadata, markers })];
    expect(await read(timeline([track(events, { source_range: range(-86_400, 81) })]))).toMatchObject({
      shots: ['A 0-31', 'B 31-81'],
      markers: ['Fix 40'],
      song: { startTimecode: '01:00:00:00' },
    });
  });
});

describe('transitions', () => {
  const [a, b] = [clip('A', 20), clip('B', 20)];

  it('begins the incoming shot where the dissolve begins, through nesting too', async () => {
    expect(await shotsOf([a, dissolve(4, 6), b])).toEqual(['A 0-16', 'B 16-40 ~10']);
    expect(await shotsOf([stack([a]), dissolve(4, 6), track([b])])).toEqual(['A 0-16', 'B 16-40 ~10']);
    expect(await shotsOf([a, dissolve(20, 0), b])).toEqual(['A 0-1', 'B 1-40 ~19']);
    expect(await shotsOf([a, dissolve(4, -4.5), b])).toEqual(['A 0-16', 'B 16-40 ~4']);
  });

  it('makes a fade over a lower track a dissolve, and one from nothing a fade in place', async () => {
    const upper = [gap(10), dissolve(2, 3), b, dissolve(4, 1), gap(10)];
    expect(await shotsOf([clip('A', 40)], upper)).toEqual(['A 0-8', 'B 8-26 ~5', 'A 26-40 ~5']);
    expect(await shotsOf(upper)).toEqual(['B 10-30 ~3']);
  });

  it('cuts where a dissolve is covered, dips to black, or is a wipe', async () => {
    expect(await shotsOf([a, dissolve(4, 6), b], [clip('X', 20)])).toEqual(['X 0-20', 'B 20-40']);
    expect(await shotsOf([a, dissolve(4, 0), gap(0), dissolve(0, 4), b])).toEqual(['A 0-20', 'B 20-40']);
    expect(await read(track([a, dissolve(4, 6, { transition_type: 'SMPTE_Wipe' }), b]))).toMatchObject({
      shots: ['A 0-20', 'B 20-40'],
      notes: expect.stringMatching(/not dissolves.*Mix/),
    });
  });
});

it("places markers of every level and version in the timeline's time", async () => {
  const old = { OTIO_SCHEMA: 'Marker.1', name: 'Old', range: range(108, 0) };
  const inner = track([gap(4), clip('B', 20, { markers: [old, marker('Trimmed', 100)] })], {
    source_range: range(6, 10),
    markers: [marker('Nest', 7, 50)],
  });
  const tracks = stack(
    [
      track([clip('A', 10), inner], { markers: [marker('Late', 28)] }),
      track([clip('Song', 30, { markers: [marker('', 125, 0, { comment: 'Beat' })] })], { kind: 'Audio' }),
    ],
    { markers: [marker('Top', 2, 3), marker('Absolute', 86_409)] },
  );
  const { markers, notes } = await read(timeline([], { tracks, global_start_time: time(86_400) }));
  expect(markers).toEqual(['Top 2-5', 'Absolute 9', 'Nest 11-20', 'Old 16', 'Beat 25', 'Late 28']);
  expect(notes).toMatch(/timecode: Absolute.*left out: Trimmed/s);
});

describe('rates', () => {
  const at = (rate, length) => clip(`at ${rate}`, 0, { source_range: range(0, length, rate) });

  it.each([
    [23.98, 24_000, 100_000],
    [23.976, 24_000, 100_000],
    [29.97002997, 30_000, 100_000],
    [15, 30, 200_000],
    [120, 60, 50_000],
  ])('reads %d fps without drift', async (rate, num, out) => {
    const { song, cuts } = await read(at(rate, 100_000));
    expect([song.rate.num, cuts[0].out]).toEqual([num, out]);
  });

  it("goes by the timeline's start where clips differ, and asks where nothing counts frames", async () => {
    const mixed = timeline([track([at(50, 100), at(48_000, 48_000)])], {
      global_start_time: time(90_000, 25),
    });
    expect((await read(mixed)).shots).toEqual(['at 50 0-50', 'at 48000 50-75']);
    await expect(read(at(1, 2.5))).rejects.toThrow('--rate');
    expect((await read(at(1, 2.5), { rate: '50' })).shots).toEqual(['at 1 0-125']);
  });

  it('takes drop-frame from metadata, or else from the start, and says so', async () => {
    const starting = (frame, metadata = {}, answers = {}) =>
      read(timeline([track([at(29.97, 9)])], { global_start_time: time(frame, 29.97), metadata }), answers);
    expect(await starting(0, { fcp_xml: { timecode: { displayformat: 'DF' } } })).toMatchObject({
      song: { dropFrame: true },
      notes: '',
    });
    expect(await starting(107_892)).toMatchObject({
      song: { startTimecode: '01:00:00;00' },
      notes: expect.stringContaining('as drop-frame'),
    });
    expect((await starting(108_000)).song.startTimecode).toBe('01:00:00:00');
    expect((await starting(107_892, {}, { timecode: 'ndf' })).song.startTimecode).toBe('00:59:56:12');
  });

  it('numbers its start as a song at its own rate does', async () => {
    const { rehearsal } = emptySong();
    rehearsal.edit(({ song }) =>
      Object.assign(song, timebaseNamed('29.97df'), { startTimecode: '01:00:00;00' }),
    );
    const file = timeline([track([at(29.97, 9)])], { global_start_time: time(107_900, 29.97) });
    await rehearsal.import('Cut.otio', JSON.stringify(file));
    expect(rehearsal.world.song.startTimecode).toBe('01:00:00;08');
  });
});

describe('files', () => {
  const reference = (id) => ({ OTIO_SCHEMA: 'SerializableObjectRef.1', id });
  const bin = (...children) => ({ OTIO_SCHEMA: 'SerializableCollection.1', children });
  const nested = (depth) => (depth === 0 ? clip('A', 1) : stack([nested(depth - 1)]));
  const doubled = (depth) =>
    depth === 0
      ? { ...gap(0), OTIO_REF_ID: '0' }
      : track([doubled(depth - 1), reference(`${depth - 1}`)], { OTIO_REF_ID: `${depth}` });

  it('asks which timeline of a collection is meant', async () => {
    const edit = (name) => timeline([track([clip(name, 5)])], { name });
    expect((await read(bin(clip('Loose', 1), edit('One')))).shots).toEqual(['One 0-5']);
    const both = bin(edit('One'), bin(edit('Two')));
    await expect(read(both)).rejects.toThrow('2 timelines (1 One, 2 Two); give --answer timeline=');
    expect((await read(both, { timeline: '2' })).shots).toEqual(['Two 0-5']);
  });

  it('reads the numbers and references that only OpenTimelineIO writes', async () => {
    const file = track([reference('Clip-1'), clip('大 "A"', 2, { OTIO_REF_ID: 'Clip-1', metadata: '?' })]);
    const text = JSON.stringify(file).replace('"?"', '{"a": [NaN, Inf, -Infinity, 1e999]}');
    expect((await read(text)).shots).toEqual(['大 "A" 0-2', '大 "A" 2-4']);
  });

  it.each([
    ['{\n"a": 1\n"b": 2}', 'line 3: a comma or } should come here, not "b": 2}'],
    ['{\n"a": [1,', 'line 2: the file ends in the middle'],
    ['{\n"a": "b\n}', 'line 2: a string has no closing quote'],
    ['{"name": "x"}', 'not OpenTimelineIO'],
    [timeline([]), 'shows no clip'],
    [
      timeline([track([clip('A', 1, { source_range: null })])]),
      'line 10, at tracks.children[0].children[0]: this clip has no length',
    ],
    [clip('A', -1), 'line 4, at source_range: duration is negative'],
    [clip('A', '1'), 'at source_range.duration: value should be a finite number'],
    [clip('A', 24 * 3600 * 25), 'more than 24 hours'],
    [track([reference('x')]), 'it refers to "x"'],
    [track([reference('x')], { OTIO_REF_ID: 'x' }), 'nested more than 64 deep'],
    [nested(65), 'nested more than 64 deep'],
    ['['.repeat(100_000), 'nested more than 256 deep'],
    [doubled(40), 'more than 100000 objects'],
  ])('refuses bad file %# with its place and cause', async (file, message) => {
    await expect(read(file)).rejects.toThrow(message);
  });

  it('imports or refuses a mutated file, and does nothing else', async () => {
    const top = track([gap(3), dissolve(1, 2), stack([clip('C', 9)], { source_range: range(1, 5) })]);
    const low = track([clip('A', 9, { markers: [marker('M', 101, 2)] }), dissolve(2, 2), clip('B', 9)]);
    const tokens = JSON.stringify(timeline([low, top], { global_start_time: time(24) })).match(
      /"[^"]*"|\d+|./g,
    );
    const values = [...tokens.keys()].filter((i) => tokens[i - 1] === ':' && !'{['.includes(tokens[i]));
    const odd = fc.constantFrom(
      ...'null 0 -7 0.4 1e-320 1e308 8e8 NaN [] {} false "" "Stack.1" "Gap.1"'.split(' '),
    );
    const change = fc.oneof(
      { weight: 5, arbitrary: fc.tuple(fc.constantFrom(...values), odd) },
      fc.tuple(fc.nat(tokens.length), fc.oneof(fc.constantFrom('', ...tokens), fc.string())),
    );
    const outcomes = new Set();
    await fc.assert(
      fc.asyncProperty(fc.array(change, { minLength: 1, maxLength: 3 }), async (changes) => {
        const text = Object.assign([...tokens], Object.fromEntries(changes)).join('');
        await read(text).then(
          () => outcomes.add('read'),
          (error) => outcomes.add(error instanceof Refusal ? 'refused' : error),
        );
        expect([...outcomes].filter((one) => typeof one !== 'string')).toEqual([]);
      }),
      { seed: 2, numRuns: 150 },
    );
    expect(outcomes.size).toBe(2);
  });
});

describe('export', () => {
  const camera = (name, i) => ({ id: `c${i}`, name, color: '#79b8f5' });
  const banks = [
    { name: 'Floor', shots: ['Wide', 'Cam 7', 'Wide'].map(camera) },
    { name: 'Gallery', shots: [null, camera('摇臂 "2"', 3)] },
  ];

  function songOf(rate, shots) {
    const timebase = timebaseNamed(rate);
    const at = (frame) => frames(frame, timebase.rate);
    const startTimecode = timebase.dropFrame ? '09:59:58;12' : '09:59:58:12';
    const markers = [{ id: 'm', name: 'Chorus', at: at(1), end: at(3) }];
    const { rehearsal, types } = emptySong(
      { ...timebase, startTimecode, markers, length: at(90_000) },
      { banks },
    );
    let end = 0;
    const sections = shots.map(({ shot, pause, length, mix, notes }) => {
      const start = end + pause;
      end = start + length;
      return createSection(
        types.shots,
        { start: at(start), end: at(end), dissolve: at(mix), notes },
        { shot },
      );
    });
    const take = createTake(types.take, 'Take', [
      createTrack(types.shots, sections),
      createTrack(types.targets),
    ]);
    rehearsal.edit(({ song }) => Object.assign(song.bindings[0], { takes: [take], activeTake: take.id }));
    return rehearsal;
  }
  const written = async (rehearsal) => (await rehearsal.export('otio')).files[0];
  const essence = (cuts) => cuts.map(({ id: _, cameraId: __, ...cut }) => cut);
  const shot = fc.record({
    shot: fc.constantFrom('c0', 'c1', 'c2', 'c3'),
    pause: fc.constantFrom(0, 0, 1, 1799),
    length: fc.integer({ min: 1, max: 5000 }),
    mix: fc.constantFrom(0, 0, 1, 12),
    notes: fc.oneof(fc.string({ unit: 'binary' }), fc.constant('a\r\n\t"rate": 1,\n')),
  });

  it.each(RATES)('comes back with the same cameras, frames and dissolves at %s', (rate) =>
    fc.assert(
      fc.asyncProperty(fc.array(shot, { minLength: 1, maxLength: 12 }), async (shots) => {
        const rehearsal = songOf(rate, shots);
        const { rate: exact, dropFrame, length } = rehearsal.world.song;
        const back = await read(await written(rehearsal));
        expect(essence(back.cuts)).toEqual(essence(rehearsal.cuts()));
        expect(back).toMatchObject({
          song: { rate: exact, dropFrame, length },
          markers: ['Chorus 1-3'],
          notes: '',
        });
      }),
      { seed: 3, numRuns: 6 },
    ),
  );

  const twins = ['c2', 'c0'].map((id, i) => ({
    shot: id,
    pause: 5 - 5 * i,
    length: 10,
    mix: 4 * i,
    notes: '',
  }));

  it("writes one video track of clips on the song's timecode", async () => {
    const text = await written(songOf('25', twins));
    const first = 899_962;
    expect(text).toContain('"rate": 25.0,');
    expect(JSON.parse(text)).toMatchObject(
      timeline(
        [
          track([
            { OTIO_SCHEMA: 'Gap.1', source_range: range(0, 5, 25) },
            { OTIO_SCHEMA: 'Clip.2', name: 'Wide (1.3)', source_range: range(first + 5, 10, 25) },
            { transition_type: 'SMPTE_Dissolve', in_offset: time(0, 25), out_offset: time(4, 25) },
            { OTIO_SCHEMA: 'Clip.2', name: 'Wide (1.1)', source_range: range(first + 15, 10, 25) },
            { OTIO_SCHEMA: 'Gap.1', source_range: range(0, 89_975, 25) },
          ]),
        ],
        { global_start_time: time(first, 25) },
      ),
    );
  });

  it('finds its own cameras again, keeps numbers and targets, and follows a renamed clip', async () => {
    const rehearsal = songOf('25', twins);
    const file = JSON.parse(await written(rehearsal));
    await rehearsal.import('again.otio', JSON.stringify(file));
    expect(rehearsal.cuts().map(({ cameraId }) => cameraId)).toEqual(['c2', 'c0']);
    const [, first] = file.tracks.children[0].children;
    first.name = 'Cam 7';
    Object.assign(first.metadata.sequoia, { number: '12A', target: 'Drums' });
    await rehearsal.import('edited.otio', JSON.stringify(file));
    expect(rehearsal.cuts()[0]).toMatchObject({ cameraId: 'c1', number: '12A', target: 'Drums' });
    expect((await read(await written(rehearsal))).cuts[0]).toMatchObject({ number: '12A', target: 'Drums' });
  });
});

import { expect, test } from 'vitest';
import { Composer } from '../evaluate/composer';
import {
  createBinding,
  createObject,
  createSection,
  createSong,
  createTrack,
  definePlugin,
  seconds,
  z,
} from '../index';
import { Registry } from '../plugin/registry';
import { sectionProblems } from './problems';

function setUp(...data) {
  const registry = new Registry();
  const id = (format) => z.string().meta({ format });
  const model = z.object({
    aims: z.array(z.object({ at: id('object').nullable() })).default([]),
    file: id('file').default(''),
    song: id('song').optional(),
    pair: z.tuple([z.number(), id('object')]).optional(),
    parts: z.record(z.string(), id('object')).optional(),
    friend: id('object')
      .optional()
      .meta({ unless: { mood: ['Shy'] } }),
    mood: z.string().default(''),
  });
  const problem = ({ data }, _, world) => {
    if (data.mood === 'lonely') return world.object('other').binding ? undefined : 'Alone';
    if (data.mood === 'throws') throw new Error('a bug');
    return data.mood;
  };
  const plugin = definePlugin((builder) => {
    const binding = builder.registerBinding('thing', { restState: () => ({}) });
    const section = builder.registerSection('cue', { model, problem });
    return { binding, cues: builder.registerTrack('cues', { binding, section, oneShot: true }) };
  });
  const { binding, cues } = registry.add('test', plugin);
  const object = { ...createObject(binding, 'Thing'), id: 'here' };
  const sections = data.map((one, i) => createSection(cues, { start: seconds(i), end: seconds(i + 1) }, one));
  const track = createTrack(cues, sections);
  const song = createSong('Song', { bindings: [createBinding(object, { tracks: [track] })] });
  const show = { name: '', media: [{ id: 'm', path: 'a.png' }], objects: [object], songs: [song] };
  const world = new Composer(registry);
  const ask = (change, files) => {
    world.load({ ...show, ...change }, song.id);
    const problems = sectionProblems(world, world.object('here'), track, files);
    return sections.map((one) => problems.get(one.id));
  };
  return { ask, show };
}

test('a field that is not relevant is no problem', () => {
  const { ask } = setUp({ friend: 'gone' }, { friend: 'gone', mood: 'Shy' });
  expect(ask({}, new Map())).toEqual(['Deleted object: gone', 'Shy']);
});

test('a reference that leads nowhere is named, at any depth, before what the type says', () => {
  const { ask } = setUp(
    { aims: [{ at: null }, { at: 'here' }], file: 'm' },
    { aims: [{ at: 'here' }, { at: 'gone' }], mood: 'Too loud' },
    { song: 'lost' },
    { file: 'unlisted' },
    { mood: 'Too loud' },
    { mood: 'throws' },
    { pair: [1, 'gone'] },
    { parts: { lead: 'gone' } },
  );
  expect(ask({ deleted: [{ id: 'gone', name: 'Mei' }] }, new Map())).toEqual([
    undefined,
    'Deleted object: Mei',
    'Deleted song: lost',
    'Missing media: unlisted',
    'Too loud',
    undefined,
    'Deleted object: Mei',
    'Deleted object: Mei',
  ]);
});

test('the answer follows objects, songs and files while the track stays the same', () => {
  const { ask, show } = setUp({ aims: [{ at: 'other' }] }, { song: 'other' }, { file: 'm' });
  const fine = new Map();
  const objects = [...show.objects, { ...show.objects[0], id: 'other' }];
  const songs = [...show.songs, { ...show.songs[0], id: 'other' }];
  expect(ask({}, fine).map(Boolean)).toEqual([true, true, false]);
  expect(ask({ objects }, fine).map(Boolean)).toEqual([false, true, false]);
  expect(ask({ objects, songs }, fine).map(Boolean)).toEqual([false, false, false]);
  expect(ask({ objects, songs }, new Map([['m', 'Not a picture']]))[2]).toBe('Not a picture');
});

test('the answer follows who is in the song, also where one takes the place of another', () => {
  const { ask, show } = setUp({ mood: 'lonely' });
  const [song] = show.songs;
  const files = new Map();
  const objects = ['here', 'other', 'third'].map((id) => ({ ...show.objects[0], id }));
  const withOne = (object) => ({
    objects,
    songs: [{ ...song, bindings: [...song.bindings, createBinding(object)] }],
  });
  expect(ask(withOne(objects[2]), files)).toEqual(['Alone']);
  expect(ask(withOne(objects[1]), files)).toEqual([undefined]);
});

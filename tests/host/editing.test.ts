import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { cleanUp, type Host, serve } from '../support/host';
import { checked, cutsOf, eventually, frameOf, playOn, seek, stateOf } from './operator';
import { FRAME, item, readJson, section, smallShow } from './small-show';

/** At 120 bpm and 30 fps a beat is 15 frames, and a bar 60. */
const CUTS = [
  ['A1', 0, 100],
  ['A2', 100, 200],
  ['A3', 200, 310],
  ['A4', 310, 3600],
];

let files: ReturnType<typeof smallShow>;
let host: Host;
beforeAll(async () => {
  files = smallShow(({ songs: [one, two] }) => {
    const [shots, targets] = one.bindings[0].takes[0].tracks;
    shots.sections = CUTS.map(([shot, from, to]) => section(shot, 'director-cam.shot', from, to, { shot }));
    targets.sections = [
      section('group', 'director-cam.target', 0, 200),
      section('on-mei', 'director-cam.target', 200, 3600, { object: 'mei' }),
    ];
    const steps = [section('step', 'performers.step', 60, 180)];
    const tracks = [{ ...item('dance', 'performers.dance'), sections: steps }];
    one.bindings.push({
      id: 'b',
      type: 'performers.performer',
      object: 'mei',
      tracks,
      takes: [],
      activeTake: null,
    });
    const part = (name, from, to) => ({ id: `p${from}`, name, at: from * FRAME, end: to * FRAME });
    one.markers = [part('Chorus 1', 60, 240), part('Chorus 2', 600, 780)];
    two.tempo[0].bpm = 60;
  });
  host = await serve(files);
});
beforeEach(async () => {
  await host.run('record.stop');
  await host.run('edit.history', { step: 0 });
  await host.run('song.select', { song: 1 });
  await host.run('range.clear');
});
afterAll(cleanUp);

const cuts = async () => (await cutsOf(host)).map((cut) => cut.join(' ')).join(', ');
const column = async (key) => (await host.get('/api/cuts')).cuts.map((cut) => cut[key]);
const refusal = async (id, args) => (await host.attempt(id, args)).body.error;
const saved = () => host.run('show.save').then(() => readJson(files.show));
const steps = async () =>
  (await saved()).songs[0].bindings[1].tracks[0].sections.map(({ start, end, offset = 0 }) =>
    [start, end, offset].map((time) => time / FRAME),
  );
const mark = (from, to) =>
  host.run('range.in', { at: `${from}f` }).then(() => host.run('range.out', { at: `${to}f` }));

describe('among cuts', () => {
  it.each([
    ['edit.roll', { sections: ['A2'], by: '+1f' }, 'A1 0 101, A2 101 200, A3 200 310, A4 310 3600'],
    ['edit.roll', { by: '-1 beat' }, 'A1 0 100, A2 100 185, A3 185 310, A4 310 3600'],
    ['edit.trim', { edge: 'end' }, 'A1 0 100, A2 100 170, A3 170 310, A4 310 3600'],
    ['edit.trim', { edge: 'end', ripple: true }, 'A1 0 100, A2 100 170, A3 170 280, A4 280 3600'],
    ['edit.trim', { edge: 'start', ripple: true }, 'A1 0 100, A2 100 130, A3 130 240, A4 240 3600'],
    ['edit.move', { by: '-10f' }, 'A1 0 90, A2 90 190, A3 190 310, A4 310 3600'],
    ['edit.move', { by: '+10f' }, 'A1 0 110, A2 110 210, A3 210 310, A4 310 3600'],
    ['edit.move', { to: '1000f' }, 'A1 0 200, A3 200 310, A4 310 1000, A2 1000 1100, A4 1100 3600'],
    ['edit.join', {}, 'A1 0 100, A2 100 310, A4 310 3600'],
    ['edit.delete', {}, 'A1 0 200, A3 200 310, A4 310 3600'],
    ['edit.delete', { sections: ['A1', 'A2'] }, 'A3 0 310, A4 310 3600'],
    ['edit.delete', { hole: 'ripple' }, 'A1 0 100, A3 100 210, A4 210 3600'],
    ['edit.quantise', { grid: 'beat' }, 'A1 0 105, A2 105 195, A3 195 315, A4 315 3600'],
    ['edit.quantise', { grid: 'bar', strength: 50 }, 'A1 0 110, A2 110 190, A3 190 305, A4 305 3600'],
    ['edit.insertBars', { bars: 2 }, 'A1 0 100, A2 100 320, A3 320 430, A4 430 3720'],
    ['edit.removeBars', { bars: 2 }, 'A1 0 100, A2 100 120, A3 120 190, A4 190 3480'],
    [
      'part.copy',
      { from: 'Chorus 1', to: 'Chorus 2' },
      'A1 0 100, A2 100 200, A3 200 310, A4 310 600, A1 600 640, A2 640 740, A3 740 780, A4 780 3600',
    ],
  ])('%s %j, from frame 170, is one undo step', async (id, args, expected) => {
    await seek(host, 170);
    await host.run(id, args);
    expect(await cuts()).toBe(expected);
    await host.run('edit.undo');
    expect(await cutsOf(host)).toEqual(CUTS);
  });

  it('a target that changes with a cut is rolled with it, and so is a playhead parked there', async () => {
    await seek(host, 200);
    await host.run('edit.roll', { by: '-5f' });
    expect([await column('target'), await frameOf(host)]).toEqual([[null, null, '小美', '小美'], 195]);
  });

  it('a split leaves the note with the first half', async () => {
    await seek(host, 50);
    await host.run('section.update', { notes: 'Spin' });
    await host.run('edit.split');
    expect(await column('notes')).toEqual(['Spin', '', '', '', '']);
  });

  it('quantising loses no shot where two cuts would meet', async () => {
    await seek(host, 115);
    await host.run('edit.split');
    await host.run('edit.quantise', { grid: 'bar' });
    expect(await column('in')).toEqual([0, 100, 120, 180, 300]);
  });

  it('a copy is pasted into another song beat for beat', async () => {
    await host.run('range.part', { part: 'Chorus 1' });
    await host.run('edit.copy');
    await host.run('song.next');
    await host.run('edit.paste', { at: 'bar 4' });
    expect(await cuts()).toBe(
      'A1 0 300, A2 300 360, A1 360 440, A2 440 640, A3 640 720, A2 720 1200, A3 1500 3600',
    );
  });

  it('a paste into a song with no take starts one, in the same undo step', async () => {
    await host.run('range.part', { part: 'Chorus 1' });
    await host.run('edit.copy');
    await host.run('song.add', { name: 'Encore' });
    await host.run('edit.paste');
    expect(await cuts()).toBe('A1 0 40, A2 40 140, A3 140 180');
    await host.run('edit.undo');
    expect(await stateOf(host)).toMatchObject({ song: 'Encore', take: null });
  });

  it('joining on a cut takes that cut out, and leaves the next one', async () => {
    const before = await cuts();
    await seek(host, 250);
    await host.run('edit.split');
    await host.run('edit.join');
    expect(await cuts()).toBe(before);
  });

  it('locked numbers stay: a new shot takes a letter, and a deleted one leaves a gap', async () => {
    await host.run('shots.lockNumbers');
    await seek(host, 250);
    await host.run('edit.split');
    await host.run('edit.delete', { sections: ['A2'] });
    expect(await column('number')).toEqual(['1', '3', '3A', '4']);
    await host.run('edit.delete');
    await host.run('edit.split');
    expect(await column('number')).toEqual(['1', '3', '3B', '4']);
    await host.run('transport.seek', { to: 'shot 4' });
    expect(await frameOf(host)).toBe(310);
  });
});

it('other sections keep their content in place when trimmed, and are split by inserted bars', async () => {
  await host.run('edit.trim', { sections: ['step'], edge: 'start', by: '+10f' });
  await host.run('edit.slip', { sections: ['step'], by: '+2f' });
  expect(await steps()).toEqual([[70, 180, 12]]);
  await host.run('edit.insertBars', { bars: 1, bar: 3 });
  expect(await steps()).toEqual([
    [70, 120, 12],
    [180, 240, 62],
  ]);
  expect((await saved()).songs[0].markers.map(({ at, end }) => [at / FRAME, end / FRAME])).toEqual([
    [60, 300],
    [660, 840],
  ]);
});

it('refuses zero length and locked tracks, with the reason', async () => {
  expect(await refusal('edit.roll', { sections: ['A2'], to: '200f' })).toMatch(/no length/);
  expect(await refusal('edit.trim', { sections: ['step'], edge: 'end', to: '60f' })).toMatch(/no length/);
  await host.run('track.lock', { track: 'one-shots' });
  for (const [id, args] of [
    ['edit.join'],
    ['camera.swap', { slot: 5 }],
    ['edit.insertBars', { bars: 1 }],
    ['take.remove'],
  ]) {
    expect(await refusal(id, args)).toBe('The track Shots is locked');
  }
  expect(await cutsOf(host)).toEqual(CUTS);
});

it.each([
  ['12.5s', 375],
  ['12,5', 375],
  ['1:05', 1950],
  ['1m 5s', 1950],
  ['500ms', 15],
  ['90 frames', 90],
  ['01:00:02:03', 63],
  ['01000203', 63],
  ['０１：００：０２：０３', 63],
  ['bar 3', 120],
  ['b3.2', 135],
  ['#3', 200],
  ['chorus 2', 600],
])('goes to "%s"', async (to, frame) => {
  await host.run('transport.seek', { to });
  expect(await frameOf(host)).toBe(frame);
});

describe('takes', () => {
  const passEnds = () => eventually(async () => expect((await stateOf(host)).recording).toBe(false));

  it('a punch-in changes its range and nothing else', async () => {
    await mark(120, 135);
    await host.run('record.punch', { preroll: '2s' });
    await host.run('camera.cut', { slot: 9 });
    await passEnds();
    expect(await cuts()).toBe('A1 0 100, A2 100 120, A9 120 135, A2 135 200, A3 200 310, A4 310 3600');
    expect(await frameOf(host)).toBe(120);
  });

  it('loop-recording makes a take of each pass', async () => {
    await mark(120, 126);
    await host.run('record.loop', { preroll: '2f' });
    await eventually(async () => expect(Number((await stateOf(host)).take.slice(5))).toBeGreaterThan(3));
    await host.run('record.stop');
    const { takes } = (await saved()).songs[0].bindings[0];
    expect(
      takes.slice(0, 3).map((take) => [take.name, take.recording, take.tracks[0].sections.length]),
    ).toEqual([1, 2, 3].map((n) => [`Take ${n}`, undefined, 4]));
  });

  it('a final take is built from ranges of the others, which stay as they were', async () => {
    await host.run('take.duplicate');
    await host.run('take.rename', { name: '特写' });
    await host.run('camera.swap', { slot: 7, sections: await column('id') });
    await host.run('take.previous');
    await host.run('take.useRange', { take: '特写', from: '150f', to: '250f' });
    await host.run('take.useRange', { take: 1, from: '200f', to: '250f' });
    expect(await cuts()).toBe('A1 0 100, A2 100 150, A7 150 200, A3 200 310, A4 310 3600');
    expect((await saved()).songs[0].bindings[0].takes.map((take) => take.name)).toEqual([
      'Take 1',
      '特写',
      'Final',
    ]);
    await playOn(host);
    await host.run('take.activate', { take: 1 });
    expect(await cutsOf(host)).toEqual(CUTS);
  });
});

it('a song changes rate and start, and the next one starts an hour later', async () => {
  await host.run('song.update', { rate: '25', startTimecode: '10:00:00:00' });
  expect(await column('timecode')).toEqual(['10:00:00:00', '10:00:03:08', '10:00:06:17', '10:00:10:08']);
  await host.run('song.add', { name: 'New' });
  expect(await stateOf(host)).toMatchObject({ song: 'New', transport: { timecode: '11:00:00:00' } });
});

it('tempo changes and the downbeat move the bars', async () => {
  await host.run('tempo.set', { bpm: 60, downbeat: '9s' });
  await host.run('transport.seek', { to: 'bar 3' });
  await host.run('tempo.change', { bpm: 120, beatsPerBar: 3 });
  await host.run('transport.seek', { to: 'bar 5' });
  expect(await frameOf(host)).toBe((1 + 2 * 4 + 2 * 1.5) * 30);
});

it('a named version is restored as one undo step', async () => {
  await host.run('edit.join');
  await host.run('version.save', { name: 'a/b: 终版 100%' });
  await host.run('edit.join');
  await host.run('version.restore', { version: 'a/b: 终版 100%' });
  expect(await cuts()).toBe('A1 0 200, A3 200 310, A4 310 3600');
  await host.run('edit.undo');
  expect(await cuts()).toBe('A1 0 310, A4 310 3600');
});

it('sequoia check lists what a director should look at', () => {
  const { home, show } = smallShow((given) => {
    const [one] = given.songs;
    const shots = [
      ['A1', 0, 5],
      ['A2', 5, 100],
      ['A2', 100, 200],
      ['gone', 210, 3600],
    ];
    one.bindings[0].takes[0].tracks[0].sections = shots.map(([shot, from, to]) =>
      section(`s${from}`, 'director-cam.shot', from, to, { shot }),
    );
    const clips = [300, 330, 360].map((from) => section(`c${from}`, 'audio.clip', from, 900, { media: 'm' }));
    const tracks = [{ ...item('clips', 'audio.clips'), sections: clips }];
    one.bindings.push({
      id: 'music',
      type: 'audio.music',
      object: null,
      tracks,
      takes: [],
      activeTake: null,
    });
    given.media.push({ id: 'm', path: 'lost.wav' });
  });
  expect(checked(home, show)).toEqual({
    errors: ['第一首 歌, 01:00:10:00: On Music: Missing media: lost.wav (3 sections)'],
    warnings: [
      '第一首 歌, 01:00:00:00: Flash shot: 1 lasts 5 frames',
      '第一首 歌, 01:00:03:10: Shot 3 cuts to the same shot, A2',
      '第一首 歌, 01:00:06:20: Gap of 10 frames before shot 4',
      '第一首 歌, 01:00:07:00: Missing camera in shot 4',
      '第一首 歌, 01:00:12:00: More sections overlap on Music than the 2 that it evaluates',
      'Encore, 01:00:40:00: Gap of 300 frames before shot 3',
    ],
  });
});

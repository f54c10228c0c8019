import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { humanoidBvh, humanoidGlb } from '../../plugins/performers/src/files/humanoid.fixture';
import { item } from '../host/small-show';
import { clickTrack } from '../support/wav';

const SECOND = 240_000;

const object = (id, type, data = {}, more = {}) => ({ ...item(id, type, data), name: id, ...more });

/** A track whose sections are `[from, to, data, more]`, in seconds. */
function track(id, type, sectionType, spans, more = {}) {
  const sections = spans.map(([from, to, data, placing], i) => ({
    ...item(`${id}-${i + 1}`, sectionType, data),
    start: from * SECOND,
    end: to * SECOND,
    ...placing,
  }));
  return { ...item(id, type), sections, ...more };
}

const shot = (id, more = {}) => ({ id, name: id, color: '#5b8def', ...more });
const key = (at, value) => ({ at: at * SECOND, value, interpolation: 'linear' });

const OBJECTS = [
  object('rig', 'director-cam.rig', {
    banks: [
      {
        name: 'A',
        shots: [
          shot('wide', { lens: 24 }),
          shot('close', { lens: 85, subject: 'performer', part: 'head' }),
          shot('crane', { lens: 35, move: 'crane' }),
        ],
      },
    ],
    targets: ['mei', 'ann'],
    safeShot: 'wide',
  }),
  object('mei', 'performers.performer', { position: [-1, 0, 0], hair: 'twintails' }, { name: '小美' }),
  object('ann', 'performers.performer', { position: [1, 0, 0], file: 'model' }),
  object('stage', 'stage.stage', { audience: false }),
  object('spot', 'lights.light', { kind: 'spot', position: [0, 5, 3], target: 'mei' }),
  object('cannon', 'effects.emitter', { jets: 3 }),
  object('ball', 'props.prop', { shape: 'sphere', color: '#ff8020' }),
  object(
    'desk',
    'dmx.output',
    {
      host: '127.0.0.1',
      patch: [{ light: 'spot', universe: 1, address: 10, layout: ['dimmer', 'red', 'green', 'blue'] }],
    },
    { latency: 40 },
  ),
  object('mixer', 'osc.destination', { host: '127.0.0.1', port: 9101, tally: 'plain' }),
  object('obs', 'obs.switcher', { venues: [{ name: 'Hall', port: 9102, scenes: { wide: 'Camera 1' } }] }),
  object('suit', 'vmc.receiver', { performer: 'mei', port: 9103 }),
];

function binding(song, target, tracks = [], takes = []) {
  const found = OBJECTS.find(({ id }) => id === target);
  const id = `${song}-${target.replace('.', '-')}`;
  return {
    id,
    type: found?.type ?? target,
    object: found?.id ?? null,
    tracks,
    takes,
    activeTake: takes[0]?.id ?? null,
  };
}

const bind = (...args) => binding('opener', ...args);

const OPENER = {
  id: 'opener',
  name: '第一首 歌',
  length: 8 * SECOND,
  rate: { num: 25, den: 1 },
  dropFrame: false,
  startTimecode: '01:00:00:00',
  tempo: [
    { at: 0, bpm: 120, beatsPerBar: 4 },
    { at: 4 * SECOND, bpm: 90, beatsPerBar: 3 },
  ],
  atEnd: 'cue',
  markers: [{ id: 'chorus', name: 'Chorus', at: 4 * SECOND, end: 8 * SECOND }],
  groups: [{ id: 'looks', name: 'Looks', color: '#2040c0' }],
  bindings: [
    bind('audio.music', [
      track(
        'sound',
        'audio.clips',
        'audio.clip',
        [[0, 8, { media: 'music', gain: 0.5, loop: true }, { offset: SECOND / 4 }]],
        { locked: true },
      ),
    ]),
    bind(
      'rig',
      [],
      [
        {
          ...item('rehearsal', 'director-cam.take'),
          name: 'Rehearsal',
          starred: true,
          tracks: [
            track('shots', 'director-cam.shots', 'director-cam.shot', [
              [0, 2, { shot: 'wide' }, { notes: 'On the downbeat' }],
              [2, 8, { shot: 'close', lens: 100 }, { dissolve: 0.4 * SECOND }],
            ]),
            track('targets', 'director-cam.targets', 'director-cam.target', [[2, 8, { object: 'ann' }]]),
          ],
        },
      ],
    ),
    bind('mei', [
      track('dance', 'performers.dance', 'performers.step', [[0, 4, { move: 'clap', mirror: true }]]),
      track('face', 'performers.expression', 'performers.face', [
        [0, 4, { faces: { happy: 0.75 }, blinks: false }],
      ]),
      track('walk', 'performers.blocking', 'performers.walk', [
        [0, 3, { points: [{ x: -2, z: 1 }], facing: 30 }],
      ]),
    ]),
    bind('ann', [
      track('clips', 'performers.animation', 'performers.clip', [[0, 8, { file: 'motion', loop: true }]]),
      track('pose', 'performers.pose', 'performers.bones', [[2, 4, { bones: { head: [20, 0, 0] } }]]),
      track('goal', 'performers.rig', 'performers.goal', [[0, 2, { goal: 'look', object: 'mei' }]]),
    ]),
    {
      ...bind('stage', [
        track('look', 'stage.looks', 'stage.look', [
          [0, 8, { name: 'Dawn', primary: '#2040c0', beams: 0.25 }],
        ]),
      ]),
      group: 'looks',
    },
    bind('spot', [
      track('cue', 'lights.cues', 'lights.cue', [[0, 4, { color: '#ff0000', intensity: 0.5 }]]),
      track('spare-cue', 'lights.cues', 'lights.cue', [[0, 8, { color: '#00ff00' }]], {
        muted: true,
        name: 'Spare',
        color: '#10e070',
      }),
    ]),
    bind('cannon', [
      track('burst', 'effects.particles', 'effects.effect', [[0, 4, { kind: 'sparks', seed: 7 }]]),
    ]),
    bind('ball', [
      track('flock', 'props.copies', 'props.flock', [
        [0, 4, { count: 5, arrangement: 'ring' }, { easeIn: 2 * SECOND, easeOut: SECOND / 2 }],
      ]),
      track('keys', 'keyframes.keyframes', 'keyframes.keys', [
        [
          0,
          4,
          {
            curves: [{ property: 'position', kind: 'vector', keys: [key(0, [0, 0, 0]), key(4, [4, 2, 0])] }],
          },
        ],
      ]),
      track('present', 'activation.activation', 'activation.present', [[0, 6, {}]]),
    ]),
    bind(
      'text.titles',
      [track('third', 'text.lower-thirds', 'text.lower-third', [[0, 4, { name: '小美', detail: 'Vocals' }]])],
      [
        {
          ...item('words', 'text.take'),
          name: 'Words',
          tracks: [track('lyric', 'text.lyrics', 'text.lyric', [[0, 4, { text: '冬天的\nfirst line' }]])],
        },
      ],
    ),
    bind('screens.wall', [
      track('wall', 'screens.pictures', 'screens.picture', [
        [0, 4, { media: 'video', fit: 'contain', loop: true }],
      ]),
    ]),
    bind('desk', [track('raw', 'dmx.raw', 'dmx.levels', [[0, 4, { universe: 1, levels: '1-3@200' }]])]),
    bind('mixer', [
      track('go', 'osc.cues', 'osc.cue', [[1, 2, { message: '/cue/1/start 3 "go"' }]]),
      track('fader', 'osc.values', 'osc.value', [[0, 4, { address: '/fader/1', value: 0, to: 1 }]]),
    ]),
    bind('obs'),
    bind('suit'),
    bind('sequences.nests', [
      track('nest', 'sequences.nests', 'sequences.nest', [[4, 8, { song: 'sting', speed: 0.5 }]]),
    ]),
  ],
};

const STING = {
  ...OPENER,
  id: 'sting',
  name: 'Sting',
  length: 4 * SECOND,
  rate: { num: 30_000, den: 1001 },
  dropFrame: true,
  startTimecode: '02:00:00;00',
  atEnd: 'hold',
  spare: true,
  tempo: [OPENER.tempo[0]],
  markers: [],
  groups: [],
  bindings: [
    binding('sting', 'spot', [
      track('flash', 'lights.cues', 'lights.cue', [[0, 4, { color: '#0000ff', intensity: 0.25 }]]),
    ]),
  ],
};

const MEDIA = {
  music: ['music.wav', () => clickTrack({ seconds: 0.5 })],
  model: ['model.glb', humanoidGlb],
  motion: [
    'motion.bvh',
    () => humanoidBvh({ seconds: 1, fps: 5, at: (t) => ({ turns: { Spine: [0, t * 40, 0] } }) }),
  ],
  video: ['video.mp4', () => readFileSync(new URL('../support/numbered-frames.mp4', import.meta.url))],
};

/** Writes a show with an item of every built-in type but those that only recording makes. */
export function writeEveryType(path: string) {
  const folder = join(path, '../media');
  mkdirSync(folder, { recursive: true });
  const media = Object.entries(MEDIA).map(([id, [name, bytes]]) => {
    writeFileSync(join(folder, name), bytes());
    return { id, path: `media/${name}` };
  });
  const show = { name: '冬季 live', media, objects: OBJECTS, songs: [OPENER, STING] };
  writeFileSync(path, JSON.stringify({ format: 'sequoia-show', version: 1, ...show }));
}

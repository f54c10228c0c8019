import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '../support/host';

/** Ticks in a frame at 30 fps. */
export const FRAME = 8000;

export const item = (id, type, data = {}) => ({ id, type, version: 1, data });

export const section = (id, type, from, to, data = {}) => ({
  ...item(id, type, data),
  start: from * FRAME,
  end: to * FRAME,
});

const bank = (name, count) => ({
  name,
  shots: Array.from({ length: count }, (_, i) => ({
    id: name + (i + 1),
    name: name + (i + 1),
    color: '#5b8def',
  })),
});

/** The take of each song, as `[camera, in, out]`. From 1200 to 1500 there is a gap. */
export const TAKE = [
  ['A1', 0, 300],
  ['A2', 300, 1200],
  ['A3', 1500, 3600],
];

function song(id, name) {
  const shots = TAKE.map(([shot, from, to]) =>
    section(`${id}-${shot}`, 'director-cam.shot', from, to, { shot }),
  );
  const tracks = [
    { ...item(`${id}-shots`, 'director-cam.shots'), sections: shots },
    { ...item(`${id}-targets`, 'director-cam.targets'), sections: [] },
  ];
  const take = { ...item(`${id}-take`, 'director-cam.take'), name: 'Take 1', tracks };
  return {
    id,
    name,
    length: 3600 * FRAME,
    rate: { num: 30, den: 1 },
    dropFrame: false,
    startTimecode: '01:00:00:00',
    tempo: [{ at: 0, bpm: 120, beatsPerBar: 4 }],
    atEnd: 'hold',
    markers: [],
    groups: [],
    bindings: [
      {
        id: `${id}-rig`,
        type: 'director-cam.rig',
        object: 'rig',
        tracks: [],
        takes: [take],
        activeTake: take.id,
      },
    ],
  };
}

/**
 * Writes a show of two songs into a folder of its own, after `change` has had its way with the JSON. It is
 * spelt out here, so that files of format version 1 keep opening. The safe shot is A10.
 */
export function smallShow(change = (_json) => {}) {
  const rig = { banks: [bank('A', 10), bank('B', 3)], targets: ['mei', 'ann'], safeShot: 'A10' };
  const json = {
    format: 'sequoia-show',
    version: 1,
    name: '冬季 live',
    media: [],
    objects: [
      { ...item('rig', 'director-cam.rig', rig), name: 'Cameras' },
      { ...item('mei', 'performers.performer'), name: '小美' },
      { ...item('ann', 'performers.performer'), name: 'Ann' },
    ],
    songs: [song('one', '第一首 歌'), song('two', 'Encore')],
  };
  change(json);
  const folder = tempFolder();
  const show = join(folder, '小 show.sequoia');
  writeFileSync(show, `${JSON.stringify(json, null, 2)}\n`);
  return { home: tempFolder(), folder, show };
}

/** A change for `smallShow` that brings both performers into both songs, where cameras can follow them. */
export function withCast({ songs }) {
  for (const { id, bindings } of songs) {
    for (const object of ['mei', 'ann']) {
      const type = 'performers.performer';
      bindings.push({ id: `${id}-${object}`, type, object, tracks: [], takes: [], activeTake: null });
    }
  }
}

export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** A cut report as `[camera, in, out]`. */
export const spans = ({ cuts }) => cuts.map((cut) => [cut.camera, cut.in, cut.out]);

/** Every file and folder under a folder, with a hash of its bytes. */
export function contents(folder) {
  return Object.fromEntries(
    readdirSync(folder, { recursive: true }).map((name) => {
      const path = join(folder, name);
      return [
        name,
        statSync(path).isFile() ? createHash('sha1').update(readFileSync(path)).digest('hex') : 'folder',
      ];
    }),
  );
}

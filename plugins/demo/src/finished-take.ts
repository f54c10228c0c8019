import type { CameraHandles } from '@sequoia/plugin-director-cam';
import {
  createSection,
  createTake,
  createTrack,
  type Id,
  type Sequence,
  seconds,
  snapToFrame,
  type Take,
  type Ticks,
  timeOfBar,
} from '@sequoia/sdk';

interface Extras {
  /** Which performer is followed, from the audience's left and from 0. By default the group. */
  who?: number;
  dissolve?: true;
  notes?: string;
}

/** The bar (from 0) at which each shot comes on: long shots in the verses, quick ones into a chorus. */
const CUTS: [bar: number, shot: string, extras?: Extras][] = [
  [0, 'full'],
  [2, 'crane'],
  [4, 'mid', { who: 2, notes: 'First line' }],
  [6, 'dolly-left'],
  [8, 'close-up', { who: 1 }],
  [10, 'orbit', { dissolve: true }],
  [12, 'handheld', { who: 3 }],
  [13, 'mid', { who: 0 }],
  [14, 'footwork'],
  [15, 'zoom-in', { who: 2, notes: 'Into the chorus' }],
  [16, 'wide', { notes: 'On the downbeat' }],
  [17, 'low-push'],
  [19, 'close-up', { who: 2 }],
  [20, 'side-left'],
  [21, 'hero', { who: 4 }],
  [22, 'swoop'],
  [24, 'circle', { who: 3, dissolve: true }],
  [26, 'line'],
  [28, 'close-up', { who: 0 }],
  [30, 'solo', { who: 4 }],
  [32, 'top'],
  [33, 'side-right'],
  [34, 'mid', { who: 1 }],
  [35, 'handheld', { who: 3 }],
  [35.5, 'close-up', { who: 2 }],
  [36, 'pull-out', { notes: 'Last chorus' }],
  [38, 'hero', { who: 2 }],
  [39, 'orbit'],
  [41, 'handheld', { who: 1 }],
  [42, 'low-push'],
  [44, 'mid', { who: 2, dissolve: true }],
  [46, 'pull-out', { notes: 'Hold the final pose' }],
];

export function finishedTake(camera: CameraHandles, song: Sequence, performers: readonly Id[]): Take {
  const at = (i: number): Ticks => {
    const bar = CUTS[i]?.[0];
    return bar === undefined ? song.length : snapToFrame(timeOfBar(song.tempo, bar), song.rate);
  };
  const shots = CUTS.map(([, shot, { dissolve, notes } = {}], i) =>
    createSection(
      camera.shots,
      { start: at(i), end: at(i + 1), ...(dissolve && { dissolve: seconds(0.8) }), ...(notes && { notes }) },
      { shot },
    ),
  );
  const whoAt = (i: number): Id | null => performers[CUTS[i]?.[2]?.who ?? -1] ?? null;
  const changes = CUTS.map((_, i) => i).filter((i) => i === 0 || whoAt(i) !== whoAt(i - 1));
  const targets = changes.map((i, n) =>
    createSection(
      camera.targets,
      { start: at(i), end: at(changes[n + 1] ?? CUTS.length) },
      { object: whoAt(i) },
    ),
  );
  const tracks = [createTrack(camera.shots, shots), createTrack(camera.targets, targets)];
  return { ...createTake(camera.take, 'Take 1', tracks), starred: true };
}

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

/** The bar (from 0) at which a shot comes on. */
export type Cut = readonly [bar: number, shot: string, extras?: Extras];

export function finishedTake(
  camera: CameraHandles,
  song: Sequence,
  cuts: readonly Cut[],
  performers: readonly Id[],
): Take {
  const at = (i: number): Ticks => {
    const bar = cuts[i]?.[0];
    return bar === undefined ? song.length : snapToFrame(timeOfBar(song.tempo, bar), song.rate);
  };
  const shots = cuts.map(([, shot, { dissolve, notes } = {}], i) =>
    createSection(
      camera.shots,
      { start: at(i), end: at(i + 1), ...(dissolve && { dissolve: seconds(0.8) }), ...(notes && { notes }) },
      { shot },
    ),
  );
  const whoAt = (i: number): Id | null => performers[cuts[i]?.[2]?.who ?? -1] ?? null;
  const changes = cuts.map((_, i) => i).filter((i) => i === 0 || whoAt(i) !== whoAt(i - 1));
  const targets = changes.map((i, n) =>
    createSection(
      camera.targets,
      { start: at(i), end: at(changes[n + 1] ?? cuts.length) },
      { object: whoAt(i) },
    ),
  );
  const tracks = [createTrack(camera.shots, shots), createTrack(camera.targets, targets)];
  return { ...createTake(camera.take, 'Take 1', tracks), starred: true };
}

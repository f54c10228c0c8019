import {
  type CameraPose,
  frames,
  type ImportedCamera,
  type ImportedCut,
  type Rate,
  seconds,
  ticks,
} from '@sequoia/sdk';

/** A camera stays put until this long before it jumps, so that no time between two frames shows it on its way. */
const JUMP = seconds(0.002);

export type Key = NonNullable<ImportedCamera['path']>[number];

/** Cameras and cuts for `addTake`. */
export interface Footage {
  cameras: ImportedCamera[];
  cuts: ImportedCut[];
}

/** Adds a pose for each frame from `first` on. If that carries on from the path's last frame, the camera jumps there. */
export function addRun(path: Key[], first: number, poses: readonly CameraPose[], rate: Rate): void {
  const last = path.at(-1);
  if (last?.at === frames(first - 1, rate))
    path.push({ at: ticks(frames(first, rate) - JUMP), pose: last.pose });
  for (const [i, pose] of poses.entries()) path.push({ at: frames(first + i, rate), pose });
}

import type { CameraPose } from '@sequoia/sdk';
import { MathUtils, Quaternion } from 'three';
import { rotationOf } from '../optics';

/** The least change from one frame to the next that can be a cut. */
const LEAST = { metres: 0.5, degrees: 10, lensRatio: 1.2 };
/** It is also this many times those of the two frames on either side, which a whip pan's is not. */
const SUDDEN = 4;

/** The frames on which a camera cuts. */
export function jumpsIn(poses: readonly CameraPose[]): number[] {
  const turnBefore = new Quaternion();
  const changes = poses.map((pose, frame) => {
    const turn = rotationOf(pose);
    const degrees = frame > 0 ? MathUtils.radToDeg(turn.angleTo(turnBefore)) : 0;
    turnBefore.copy(turn);
    const { position, lens } = poses[frame - 1] ?? pose;
    return Math.max(
      Math.hypot(...pose.position.map((metres, axis) => metres - (position[axis] ?? 0))) / LEAST.metres,
      degrees / LEAST.degrees,
      Math.abs(Math.log(pose.lens / lens)) / Math.log(LEAST.lensRatio),
    );
  });
  return changes.flatMap((change, frame) =>
    change >= 1 && [-2, -1, 1, 2].every((by) => (changes[frame + by] ?? 0) * SUDDEN < change) ? frame : [],
  );
}

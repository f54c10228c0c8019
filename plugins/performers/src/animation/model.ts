import type { Id } from '@sequoia/sdk';

/** A place on the floor and a heading, in radians to the left. Distances are in lengths of the leg, to fit any body. */
export interface Footing {
  x: number;
  z: number;
  yaw: number;
}

/** An instant of a clip. A layer is only made of a file that has been read. */
export interface ClipLayer {
  kind: 'clip';
  weight: number;
  /** The performer's own model, or another file of the show. */
  file: Id;
  /** Its place in the file's `clips`. */
  clip: number;
  /** Into the clip, after offset, speed, loop and reverse. */
  seconds: number;
  /** How much of the difference between the clip's ends is made up here: to 1 at its end, and to −1 at its start. */
  seam: number;
  mirror: boolean;
  /** Whether it leaves the hips and legs to what is below. */
  upper: boolean;
  /** Where the origin of the clip's own floor is put, before any mirroring. */
  footing: Footing;
}

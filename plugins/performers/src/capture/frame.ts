import { z } from '@sequoia/sdk';
import { HUMAN_BONES } from '../humanoid/bones';

const MAX_FACE_WEIGHTS = 128;

const metres = z.number().min(-1000).max(1000);
const position = z.tuple([metres, metres, metres]);
const rotation = z
  .tuple([z.number(), z.number(), z.number(), z.number()])
  .refine(([x, y, z, w]) => Math.abs(x * x + y * y + z * z + w * w - 1) < 0.1, 'must be a unit quaternion');

const frame = z.strictObject({
  /** Where the sender's avatar stands, from the performer's mark. */
  root: z.strictObject({ position, rotation }).optional(),
  /** From the root, at the size of the sender's avatar. */
  hips: position.optional(),
  /** How high that avatar's hips are as it stands. Without it, metres are taken as they are. */
  hipHeight: z.number().min(0.01).max(100).optional(),
  /** Each from its parent, as in a `HumanPose`. */
  bones: z.partialRecord(z.enum(HUMAN_BONES), rotation).optional(),
  face: z
    .record(z.string().min(1).max(64), z.number().min(0).max(1))
    .refine((face) => Object.keys(face).length <= MAX_FACE_WEIGHTS, `at most ${MAX_FACE_WEIGHTS} weights`)
    .optional(),
  /** In the same space as the root. It looks down its −Z, and `fov` is vertical, in degrees. */
  camera: z.strictObject({ position, rotation, fov: z.number().min(0.1).max(179) }).optional(),
});

/** All that is known of a performer at one instant. A part that it lacks is left to the tracks. */
export type CaptureFrame = z.input<typeof frame>;

/** `dropout` holds the last frame until the next. `release` gives the performer back to their tracks. */
export type CaptureValue = CaptureFrame | 'dropout' | 'release';

export const captureValue: z.ZodType<CaptureValue> = z.union([frame, z.enum(['dropout', 'release'])]);

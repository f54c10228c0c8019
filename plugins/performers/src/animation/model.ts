import { type Id, z } from '@sequoia/sdk';
import type { Performer } from '../model';
import type { Stand } from '../posing/stand';

const HUMANOID = { unless: { 'object.skeleton': ['own'] } };
const WHOLE = { when: { body: ['whole'] }, ...HUMANOID };

export const clipModel = z.object({
  /** Null is the performer's own model. */
  file: z.string().nullable().default(null).meta({ title: 'Motion', format: 'file' }),
  /** By name. Null is the file's first. */
  clip: z.string().nullable().default(null).meta({ title: 'Clip' }),
  speed: z.number().min(0.05).max(4).default(1).meta({ title: 'Speed', unit: '×' }),
  loop: z.boolean().default(false).meta({ title: 'Loop' }),
  reverse: z.boolean().default(false).meta({ title: 'Reverse' }),
  mirror: z
    .boolean()
    .default(false)
    .meta({ title: 'Mirrored', ...HUMANOID }),
  strength: z.number().min(0).max(1).default(1).meta({ title: 'Strength' }),
  body: z
    .enum(['whole', 'upper'])
    .default('whole')
    .meta({
      title: 'Body',
      description: 'The upper body leaves the hips and legs to the tracks before this one',
      ...HUMANOID,
    }),
  travel: z
    .enum(['rootMotion', 'inPlace'])
    .default('rootMotion')
    .meta({ title: 'Travel', ...WHOLE }),
  starts: z
    .enum(['onTheMark', 'afterPrevious', 'asRecorded'])
    .default('afterPrevious')
    .meta({
      title: 'Starts',
      description: 'On the mark, where the previous section left the performer, or where the file says',
      ...WHOLE,
    }),
  ends: z
    .enum(['staysThere', 'backToTheMark'])
    .default('staysThere')
    .meta({ title: 'Ends', description: 'Where the performer sways and dances afterwards', ...WHOLE }),
  turn: z
    .number()
    .min(-180)
    .max(180)
    .default(0)
    .meta({ title: 'Turn', unit: '°', description: 'To the performer’s left', ...WHOLE }),
});

export type Clip = z.output<typeof clipModel>;

/** A place on the floor and a heading, in radians to the left. Distances are in lengths of the leg, to fit any body. */
export type Footing = Stand;

/** An instant of a clip. A layer is only made of a file that has been read. */
export interface ClipLayer {
  kind: 'clip';
  weight: number;
  /** The performer's own model, or another file of the show. */
  file: Id;
  /** What the file is calibrated with. */
  corrections: Performer['bones'];
  /** Its place in the file's `clips`. */
  clip: number;
  /** Into the clip, after offset, speed, loop and reverse. */
  seconds: number;
  /** How far it is bent to meet the clip's other end: up to 1 at its end, and down to −1 at its start. */
  seam: number;
  mirror: boolean;
  /** Whether it leaves the hips and legs to what is below. */
  upper: boolean;
  /** Where the origin of the clip's own floor is put, after any mirroring. */
  footing: Footing;
}

import { BODY_PARTS, type Id, type Picture, z } from '@sequoia/sdk';

export const BANK_SIZE = 10;

const MOVES = ['static', 'push', 'dolly', 'crane', 'orbit', 'handheld', 'zoom'] as const;
const EASINGS = ['linear', 'in', 'out', 'both'] as const;
export const LENS = { min: 8, max: 600 };
/** The steepest that a camera is flown. */
export const STEEPEST = 89;
/** The steepest that it can be. Looking straight down, it would have no way up to measure its roll from. */
export const PLUMB = 89.99;

const lens = z.number().min(LENS.min).max(LENS.max);
const elevation = z.number().min(-PLUMB).max(PLUMB);

/** Where a camera is and what it aims at, measured from its subject. A shot's fields of these names say how. */
export const stanceModel = z.object({
  azimuth: z.number(),
  elevation,
  distance: z.number().positive(),
  rise: z.number(),
  side: z.number(),
  depth: z.number(),
  lens,
  roll: z.number().optional(),
});

/** `at` is in seconds. */
const pathModel = z
  .array(z.object({ at: z.number(), ...stanceModel.shape }))
  .min(1)
  .refine(
    (keys) => keys.every(({ at }, i) => at > (keys[i - 1]?.at ?? -Infinity)),
    'Keys must be in time order',
  );

/** Oldest first. `ago` is in seconds before the batch was sent. */
export const samplesModel = z
  .array(stanceModel.extend({ ago: z.number().min(0) }))
  .min(1)
  .max(256);

/** All of a shot that decides its picture. */
export const designModel = z.object({
  lens: lens.default(35),
  /**
   * `stage` ignores the target. With the whole group as target, `performer` frames the lead; its metres are for
   * someone 1.7 m tall. `captured` looks through the camera of their motion capture.
   */
  subject: z.enum(['stage', 'group', 'performer', 'captured']).default('group'),
  /** What it aims at, unless the target names a part. */
  part: z.enum(BODY_PARTS).default('chest'),
  /** Metres above that, for headroom. */
  rise: z.number().default(0),
  /** Metres by which the aim is off the subject: to the audience's right, and towards the audience. */
  side: z.number().optional(),
  depth: z.number().optional(),
  /** Degrees round from the front, towards the audience's right. */
  azimuth: z.number().default(0),
  /** Degrees above the subject. */
  elevation: elevation.default(0),
  distance: z.number().positive().default(8),
  /** Degrees, clockwise as the camera sees it. */
  roll: z.number().optional().meta({ title: 'Dutch angle' }),
  /** The height in metres that it stays above, if not the usual one, which keeps it clear of the deck. */
  lowest: z.number().optional().meta({ title: 'Lowest height' }),
  move: z.enum(MOVES).default('static').meta({ title: 'Movement' }),
  /** How far the move goes: 1 is usual, and below 0 it goes the other way. */
  amount: z.number().min(-2).max(2).default(1),
  seconds: z.number().positive().default(6),
  /** By default `out`: already moving at the cut, as an operator would be, and settling gently. */
  easing: z.enum(EASINGS).optional(),
  /** Stances to go through, stretched to last `seconds`. `move` is added on top. */
  path: pathModel.optional(),
});

export const deviceModel = z.object({
  label: z.string().min(1).max(500),
  number: z.int().min(1).max(64).default(1).describe('Which of the devices with that label'),
});

/** `offset` is how far into the file the song starts, in ticks. */
const videoModel = z.object({ media: z.string().meta({ format: 'file' }), offset: z.int() });

export const shotModel = z.object({
  /** Sections refer to a shot by this, so it can be renamed or moved to another slot. */
  id: z.string().min(1),
  name: z.string(),
  color: z.string().regex(/^#[0-9a-f]{6}$/i),
  ...designModel.shape,
  /** Designs that stand in for this one in single songs, by the song's id. */
  songs: z.record(z.string(), designModel).optional(),
  device: deviceModel.optional().meta({ hidden: true }),
  /** Its recordings, by the song's id. */
  videos: z.record(z.string(), videoModel).optional().meta({ hidden: true }),
});

export const flightModel = designModel.pick({ subject: true, part: true }).extend({ keys: pathModel });

export const rigModel = z.object({
  banks: z
    .array(z.object({ name: z.string(), shots: z.array(shotModel.nullable()).max(BANK_SIZE) }))
    .default([]),
  /** The objects that Z X C V B follow. The middle one is the lead. */
  targets: z.array(z.string().meta({ format: 'object' })).default([]),
  everyone: z.boolean().default(true).meta({
    title: 'Other performers too',
    description: 'Those who are not listed come after those who are',
  }),
  /** Shown where the take has a gap. By default the first shot. */
  safeShot: z.string().nullable().default(null),
  dissolveSeconds: z.number().positive().max(30).default(1),
});

export const cutModel = z.object({
  shot: z.string().meta({ title: 'Camera' }),
  lens: lens.nullable().default(null).meta({ title: 'Lens', unit: 'mm' }),
  move: z.enum(MOVES).nullable().default(null).meta({ title: 'Movement' }),
  /** The path of a hand-flown cut, on the section's own time. */
  flight: flightModel.optional().meta({ title: 'Flown path', hidden: true }),
});

export const targetModel = z.object({
  /** Null is the whole group. */
  object: z.string().nullable().default(null).meta({ title: 'Follow', format: 'object' }),
  /** Null leaves it to the shot. */
  part: z.enum(BODY_PARTS).nullable().default(null).meta({ title: 'Part' }),
  name: z
    .string()
    .optional()
    .meta({ title: 'Listed as', description: 'Who is meant, if they are not on the stage' }),
});

/** When the operator stepped in: the time in the song, the host's clock, and the pass. */
const moment = z.object({ time: z.number(), clock: z.number(), pass: z.number() });

export const liveModel = z.object({
  bank: z.int().min(0).default(0),
  /** Null shows the take's next shot. */
  preview: z.string().nullable().default(null),
  /** Cuts dissolve. */
  dissolve: z.boolean().default(false),
  held: z.boolean().default(false),
  /** A slot that has both a capture device and a video shows the video. */
  rehearsing: z.boolean().default(false),
  /** The shots that are out, and the shot that each was replaced by. */
  standIns: z.array(z.object({ out: z.string(), by: z.string() })).default([]),
  shot: z
    .object({
      at: moment,
      cut: cutModel,
      /** How far its move had already run at that moment. */
      elapsed: z.number(),
      /** What it dissolves from. */
      from: z.object({ cut: cutModel, elapsed: z.number() }).nullable(),
      /** How long that takes, if not the rig's own time. */
      seconds: z.number().positive().optional(),
    })
    .nullable()
    .default(null),
  target: z.object({ at: moment, to: targetModel, from: targetModel }).nullable().default(null),
  /** The camera that is being flown on program. */
  flight: flightModel.nullable().default(null),
  /** What the last few cuts by hand took off program, oldest first, for whoever is still turning from it. */
  replaced: z
    .array(
      moment
        .omit({ time: true })
        .extend({ picture: z.custom<Picture>(Array.isArray), age: z.number().optional() }),
    )
    .default([]),
});

export type Stance = z.output<typeof stanceModel>;
export type PathKey = z.output<typeof pathModel>[number];
export type FlightSample = z.output<typeof samplesModel>[number];
export type Flight = z.output<typeof flightModel>;
export type Design = z.output<typeof designModel>;
export type Shot = z.output<typeof shotModel>;
export type Video = z.output<typeof videoModel>;
export type Rig = z.output<typeof rigModel>;
export type Cut = z.output<typeof cutModel>;
export type Target = z.output<typeof targetModel>;
export type Moment = z.output<typeof moment>;
export type Live = z.output<typeof liveModel>;

export const GROUP: Target = { object: null, part: null };

/** One camera that is on. */
export interface Layer extends Cut {
  /** The move's own time, in ticks. */
  elapsed: number;
  /** How long it has been on, in ticks. A split section's move is older than the section. */
  age: number;
  /** How long it takes to dissolve in, in ticks, if it does. */
  dissolve?: number;
  weight: number;
}

export interface RigState {
  /** Who is in charge of program. */
  source: 'take' | 'override' | 'safe';
  /** The last is the shot on program; one before it is dissolving away. Only `picture` has the stand-ins. */
  layers: readonly Layer[];
  target: Target;
  picture: Picture;
}

/** A shot with its place. `bank` and `slot` count from 1. */
export interface PlacedShot {
  shot: Shot;
  bank: number;
  slot: number;
}

export function placedShots(rig: Rig): PlacedShot[] {
  return rig.banks.flatMap(({ shots }, bank) =>
    shots.flatMap((shot, slot) => (shot ? { shot, bank: bank + 1, slot: slot + 1 } : [])),
  );
}

export function findShot(rig: Rig, id: Id | null | undefined): PlacedShot | undefined {
  for (const [bank, { shots }] of rig.banks.entries()) {
    const slot = shots.findIndex((shot) => shot !== null && shot.id === id);
    const shot = shots[slot];
    if (shot) return { shot, bank: bank + 1, slot: slot + 1 };
  }
  return undefined;
}

export function safeShot(rig: Rig): PlacedShot | undefined {
  return findShot(rig, rig.safeShot) ?? placedShots(rig)[0];
}

/** The index of the bank that the digits cut from. */
export function currentBank(rig: Rig, live: Live): number {
  return Math.max(0, Math.min(live.bank, rig.banks.length - 1));
}

export function plainCut(shot: Id): Cut {
  return { shot, lens: null, move: null };
}

/** The digit that cuts to a slot. */
export function slotKey(slot: number): string {
  return String(slot % BANK_SIZE);
}

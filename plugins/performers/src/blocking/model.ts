import { type Id, z } from '@sequoia/sdk';
import type { Stand } from '../posing/stand';

export const MOST_POINTS = 100;
/** Seconds. It bounds what a seek into a walk has to solve. */
export const LONGEST_WALK = 120;

const metres = (title: string): z.ZodNumber => z.number().min(-1000).max(1000).meta({ title, unit: 'm' });
const interval = z.number().min(0).max(LONGEST_WALK);

export const pointFields = {
  x: metres('X'),
  z: metres('Z'),
  /** Seconds from the walk's start. Null leaves it to an even pace. */
  by: interval.nullable(),
  /** Seconds of standing there. */
  wait: interval,
};

export const pointModel = z.object({
  ...pointFields,
  by: pointFields.by.default(null),
  wait: pointFields.wait.default(0),
});

export const walkModel = z.object({
  points: z
    .array(pointModel)
    .max(MOST_POINTS, `A walk may have ${MOST_POINTS} points at most`)
    .default([])
    .meta({ hidden: true }),
  facing: z.number().min(-180).max(180).nullable().default(0).meta({
    title: 'Ends facing',
    description: '0 is towards the audience, and 90 towards its right. Empty is the way they were going.',
    unit: '°',
    format: 'slider',
  }),
});

/** A performer's field: the motion files whose clips join their library. */
export const walkFiles = z
  .array(z.string().meta({ format: 'file' }))
  .max(16, 'A library may have 16 files at most')
  .default([])
  .meta({
    title: 'Walking clips',
    description: 'Motion files that walks are matched from, also mirrored, besides the built-in clips',
    unless: { skeleton: ['own'] },
  });

export type WalkPoint = z.output<typeof pointModel>;
export type Walk = z.output<typeof walkModel>;

/** All that a walk's route depends on. What is worked out from one is kept for as long as the object is. */
export interface WalkPlan extends Walk {
  from: Stand;
  seconds: number;
}

export interface WalkLayer {
  kind: 'walk';
  weight: number;
  object: Id;
  plan: WalkPlan;
  seconds: number;
}

import { z } from '@sequoia/sdk';

const PARTS = ['head', 'chest', 'hips', 'leftHand', 'rightHand', 'feet'] as const;

const AIMED = { goal: ['look', 'reach'] };

function metres(
  limit: number,
  initial: [number, number, number],
): z.ZodDefault<z.ZodTuple<[z.ZodNumber, z.ZodNumber, z.ZodNumber], null>> {
  const each = z.number().min(-limit).max(limit);
  return z.tuple([each, each, each]).default(initial);
}

export const goalModel = z.object({
  goal: z
    .enum(['lookAtCamera', 'look', 'reach', 'feetOnFloor'])
    .default('lookAtCamera')
    .meta({ title: 'Goal', description: 'For several goals at once, add a Rig track for each' }),
  limb: z
    .enum(['rightHand', 'leftHand', 'rightFoot', 'leftFoot'])
    .default('rightHand')
    .meta({ title: 'With', when: { goal: ['reach'] } }),
  object: z.string().nullable().default(null).meta({ title: 'Target', format: 'object', when: AIMED }),
  part: z
    .enum(PARTS)
    .nullable()
    .default(null)
    .meta({
      title: 'Part',
      description: 'By default a performer’s head for a look, and otherwise the middle',
      when: AIMED,
      unless: { object: [null] },
    }),
  offset: metres(100, [0, 0, 0]).meta({
    title: 'Shift',
    description: 'From the target, along its own axes',
    unit: 'm',
    when: AIMED,
    unless: { object: [null] },
  }),
  point: metres(1000, [0, 1.5, 5]).meta({
    title: 'Stage point',
    unit: 'm',
    when: { ...AIMED, object: [null] },
  }),
  floor: z
    .number()
    .min(-2)
    .max(2)
    .default(0)
    .meta({
      title: 'Floor height',
      description: 'Above the performer’s own position',
      unit: 'm',
      when: { goal: ['feetOnFloor'] },
    }),
  head: z
    .number()
    .min(0)
    .max(1)
    .default(1)
    .meta({
      title: 'Head turn',
      description: 'At 0 only the eyes move',
      when: { goal: ['lookAtCamera', 'look'] },
    }),
  weight: z.number().min(0).max(1).default(1).meta({ title: 'Weight' }),
});

/** In the state, a goal's `weight` has been multiplied by its section's. */
export type Goal = z.output<typeof goalModel>;

export interface RigState {
  /** Where the head and eyes turn. Queries don't see these. */
  looks: readonly Goal[];
  /** Where hands and feet go. */
  contacts: readonly Goal[];
}

export const NO_GOALS: RigState = { looks: [], contacts: [] };

import { z } from '@sequoia/sdk';

const under = (limit: number): z.ZodInt =>
  z
    .int()
    .min(0)
    .max(limit - 1);
const clock = z
  .number()
  .min(0)
  .max(2 ** 50);

const frame = z
  .object({
    hours: under(24),
    minutes: under(60),
    seconds: under(60),
    frames: under(30),
    dropFrame: z.boolean(),
    reverse: z.boolean(),
    start: z.number(),
    end: clock,
    at: clock,
  })
  .refine(({ start, end }) => start < end);

/** The two forms of a `ChaseReport`. */
export const chaseReports = [
  z.object({
    type: z.literal('chase-input'),
    inputs: z.array(z.string().max(400)).max(100),
    channels: under(1000),
    problem: z.string().max(1000).nullable(),
  }),
  z.object({ type: z.literal('chase-signal'), frames: z.array(frame).max(1000), peak: z.number().min(0) }),
] as const;

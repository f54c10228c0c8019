import { z } from '@sequoia/sdk';

/** What glTF has no place for. Our export keeps it in its animation's `extras.sequoia`. */
export const editModel = z.object({
  rate: z.object({ num: z.int().min(1).max(240_000), den: z.int().min(1).max(1001) }),
  dropFrame: z.boolean(),
  startTimecode: z.string().regex(/^(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d[:;]\d\d$/),
  /** In time order, each lasting until the next. `frame` counts from 0. */
  cuts: z
    .array(
      z.object({
        frame: z.int().min(0),
        camera: z.string(),
        bank: z.int().optional(),
        slot: z.int().optional(),
        number: z.string().optional(),
        notes: z.string().optional(),
      }),
    )
    .refine(
      (cuts) => cuts[0]?.frame === 0 && cuts.every(({ frame }, i) => frame > (cuts[i - 1]?.frame ?? -1)),
    ),
});

export type Edit = z.output<typeof editModel>;

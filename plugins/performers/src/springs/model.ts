import { z } from '@sequoia/sdk';

export const MOST_CHAINS = 64;

/** The numbers are VRM's, as they would be on a performer 1.7 m tall. */
export const tuningFields = {
  stiffness: z.number().min(0).max(4),
  drag: z.number().min(0).max(1),
  gravity: z.number().min(0).max(2),
  radius: z.number().min(0).max(0.2),
  collides: z.boolean(),
};

/** A node and all that hangs from it. Nodes go by name, so that a chain outlasts a new export of the model. */
export const chainModel = z.object({
  root: z.string(),
  /** These keep to their parent. What hangs from them still swings. */
  pinned: z.array(z.string()).default([]),
  stiffness: tuningFields.stiffness.default(1),
  drag: tuningFields.drag.default(0.4),
  gravity: tuningFields.gravity.default(0.2),
  radius: tuningFields.radius.default(0.02),
  collides: tuningFields.collides.default(true),
});

export type Chain = z.output<typeof chainModel>;

export const springFields = {
  swings: z.boolean().default(true).meta({ hidden: true }),
  springs: z.array(chainModel).max(MOST_CHAINS).default([]).meta({ hidden: true }),
};

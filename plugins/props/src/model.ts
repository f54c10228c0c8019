import { type Place, placeFields, z } from '@sequoia/sdk';

export const propModel = z
  .object({
    shape: z
      .enum(['box', 'sphere', 'cylinder', 'cone', 'plane', 'torus', 'mirrorBall', 'model'])
      .default('box')
      .meta({ title: 'Shape' }),
    ...placeFields({ position: [0, 0.5, 1.5] }),
    color: z
      .string()
      .regex(/^#[0-9a-f]{6}$/i)
      .default('#b4bce0')
      .meta({ title: 'Colour', format: 'color' }),
    glow: z
      .number()
      .min(0)
      .max(1)
      .default(0)
      .meta({ title: 'Glow', description: 'At 1 it shows its full colour in the dark' }),
    spin: z
      .number()
      .min(-120)
      .max(120)
      .default(0)
      .meta({ title: 'Spin', unit: 'rpm', description: 'Turns a minute about its own upright axis' }),
    visible: z
      .boolean()
      .default(true)
      .meta({ title: 'Visible', description: 'Its copies show even while it is hidden' }),
    file: z
      .string()
      .nullable()
      .default(null)
      .meta({ title: 'Model file', format: 'file', description: 'Shown when the shape is Model' }),
    trueSize: z.boolean().default(false).meta({
      title: 'True size',
      description: 'Otherwise a model of under 5 cm or over 30 m is made 2 m across',
    }),
  })
  .meta({ description: 'A shape, a mirror ball or a glTF model' });

export const copiesModel = z.object({
  count: z.int().min(1).max(200).default(6).meta({ title: 'Count' }),
  arrangement: z.enum(['row', 'ring', 'grid', 'scatter']).default('ring').meta({ title: 'Arrangement' }),
  spread: z
    .number()
    .min(0)
    .max(40)
    .default(5)
    .meta({ title: 'Spread', unit: 'm', description: 'From one side to the other, with the prop between' }),
  size: z
    .number()
    .min(0.05)
    .max(4)
    .default(1)
    .meta({ title: 'Size', description: "Times the prop's own scale" }),
  orbit: z
    .number()
    .min(-60)
    .max(60)
    .default(0)
    .meta({ title: 'Orbit', unit: 'rpm', description: 'Turns a minute of them all about the prop' }),
  seed: z.int().default(1).meta({ title: 'Seed', description: 'Another number scatters them another way' }),
});

export type Prop = z.output<typeof propModel>;
export type Copies = z.output<typeof copiesModel>;

/** The copies of one section, as they are now. */
export interface Flock extends Omit<Copies, 'orbit'> {
  /** Radians that the arrangement has turned. */
  turned: number;
}

export interface PropState extends Place {
  color: string;
  glow: number;
  copies: readonly Flock[];
}

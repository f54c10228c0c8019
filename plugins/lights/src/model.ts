import { BODY_PARTS, type BodyPart, type Id, type Place, placeFields, type Vec3, z } from '@sequoia/sdk';

const level = (initial: number, title: string, description: string): z.ZodDefault<z.ZodNumber> =>
  z.number().min(0).max(1).default(initial).meta({ title, description });

const color = z
  .string()
  .regex(/^#[0-9a-f]{6}$/i)
  .meta({ title: 'Colour', format: 'color' });

const cone = z.number().min(2).max(140);
const CONE = { title: 'Cone', unit: '°' };

/** What both a light and its sections have. */
const beamFields = {
  intensity: z
    .number()
    .min(0)
    .max(4)
    .default(1)
    .meta({ title: 'Intensity', description: 'At 1, a white surface shows the full colour' }),
  range: z
    .number()
    .min(0.5)
    .max(60)
    .default(20)
    .meta({ title: 'Range', unit: 'm', description: 'The light has died away at this distance' }),
  cone: cone
    .nullable()
    .default(null)
    .meta({
      ...CONE,
      format: 'slider',
      description:
        "From edge to edge. Left empty, a spot's is 22°, a wash's is 70°, and a cue keeps its light's.",
    }),
  target: z.string().nullable().default(null).meta({ title: 'Look at', format: 'object' }),
  part: z.enum(BODY_PARTS).default('hips').meta({ title: 'Body part' }),
};

export const lightModel = z.object({
  kind: z.enum(['spot', 'point', 'wash']).default('spot').meta({ title: 'Kind' }),
  color: color.default('#ffd9a0'),
  ...beamFields,
  softness: level(0.3, 'Softness', "How much of a spot's cone is its soft edge"),
  haze: level(0.6, 'Beam in haze', 'How much the light shows in the air'),
  // Over the deck's front edge, to one side so that its beam crosses the picture, and aimed at centre stage.
  ...placeFields({ position: [-3, 6, 3], rotation: [-50, -45, 0] }),
});

export const cueModel = z.object({
  name: z.string().default('').meta({ title: 'Name' }),
  color: color.default('#c58af0'),
  ...beamFields,
  pulse: level(0, 'Pulse on the beat', 'How far the light dims between beats'),
  sweep: z.number().min(-60).max(60).default(0).meta({
    title: 'Sweep',
    unit: '°',
    description: 'The beam circles its aim at this angle, once in eight beats. Negative mirrors it.',
  }),
});

const workedOut = z.array(z.number()).meta({ hidden: true });

/** Keeps keyframes off the parts of the state that follow from the rest, and bounds the cone, which is never null there. */
export const workedOutModel = z.object({ cone: cone.meta(CONE), swing: workedOut, direction: workedOut });

export type Light = z.output<typeof lightModel>;
export type LightCue = z.output<typeof cueModel>;

export const coneOf = ({ kind, cone }: Light): number => cone ?? (kind === 'wash' ? 70 : 22);

/** A share of a light's aim. */
export interface Follow {
  target: Id;
  part: BodyPart;
  weight: number;
}

export interface LightState extends Place {
  color: string;
  intensity: number;
  range: number;
  cone: number;
  softness: number;
  haze: number;
  /** Whom the sections look at. The weights sum to at most 1, and the rest is the light's own aim. */
  follows: readonly Follow[];
  /** How many degrees the sections turn the beam from its aim: to its left, and up. */
  swing: readonly number[];
  /** Where the beam points in the end, as a unit vector. Tracks leave it alone, so `stateAt` doesn't give it. */
  direction: Vec3;
}

import { type ObjectView, type Place, placeFields, z } from '@sequoia/sdk';
import type { Stay } from './animation/stay';
import { walkFiles } from './blocking/model';
import type { ExpressionState } from './expression/model';
import { HUMAN_BONES } from './humanoid/bones';
import { MOVES, type MoveName } from './motion/moves';
import type { Layer } from './posing/layer';
import type { RigState } from './rig/model';
import { springFields } from './springs/model';

const FIGURE_ONLY = { when: { file: [null] } };

const color = (title: string, initial: string, meta = {}): z.ZodDefault<z.ZodString> =>
  z
    .string()
    .regex(/^#[0-9a-f]{6}$/i)
    .default(initial)
    .meta({ title, format: 'color', ...meta });

const metres = (title: string, limit: number): z.ZodDefault<z.ZodNumber> =>
  z.number().min(-limit).max(limit).default(0).meta({ title });

export const performerModel = z
  .object({
    file: z.string().nullable().default(null).meta({ title: 'Model', format: 'file' }),
    /** Corrections by hand: a human bone's node by its name, or null to leave the bone out. */
    bones: z.partialRecord(z.enum(HUMAN_BONES), z.string().nullable()).default({}).meta({ hidden: true }),
    /** With `own` the model is no humanoid: it is shown as it is, and only its own clips move it. */
    skeleton: z
      .enum(['humanoid', 'own'])
      .default('humanoid')
      .meta({ title: 'Skeleton', unless: { file: [null] } }),
    color: color('Colour', '#ffd866'),
    outfit: z
      .enum(['dress', 'skirt', 'shorts', 'suit', 'street'])
      .default('dress')
      .meta({ title: 'Outfit', ...FIGURE_ONLY }),
    hair: z
      .enum(['long', 'twintails', 'ponytail', 'bob', 'short'])
      .default('long')
      .meta({ title: 'Hairstyle', ...FIGURE_ONLY }),
    hairColor: color('Hair colour', '#ffd98a', FIGURE_ONLY),
    skin: color('Skin', '#ffe0cc', FIGURE_ONLY),
    height: z.number().min(0.2).max(5).default(1.7).meta({ title: 'Height (m)' }),
    ...placeFields(),
    ...springFields,
    walkFiles,
  })
  // The figure is a humanoid, and has no Skeleton field to say so with.
  .overwrite((data) => (data.file === null ? { ...data, skeleton: 'humanoid' as const } : data));

export const stepModel = z.object({
  move: z
    .enum(Object.keys(MOVES) as MoveName[])
    .default('groove')
    .meta({ title: 'Dance move' }),
  mirror: z.boolean().default(false).meta({ title: 'Mirrored' }),
  delay: z.number().min(-16).max(16).default(0).meta({ title: 'Canon delay (beats)' }),
  across: metres('Across from mark (m)', 10),
  forward: metres('Forward of mark (m)', 10),
  sings: z.boolean().default(false).meta({ title: 'Sings' }),
});

export type Performer = z.output<typeof performerModel>;
export type DanceStep = z.output<typeof stepModel>;

/** A step being danced, with the beat of the song that its section is in. */
export type WeightedStep = DanceStep & { weight: number; beat: number };

export interface DanceLayer {
  kind: 'dance';
  weight: number;
  steps: readonly WeightedStep[];
}

export interface PerformerState extends Place, RigState, ExpressionState {
  /** What is danced beneath all `motion`, earliest first. */
  steps: readonly WeightedStep[];
  /** Each entry is the layers of one track, whose weights sum to at most 1, and goes over those before it. */
  motion: readonly (readonly Layer[])[];
  /** Null is on the mark. */
  stay: Stay | null;
}

export type PerformerView = ObjectView<Performer, PerformerState>;

import { type Place, placeFields, z } from '@sequoia/sdk';
import { MOVES, type MoveName } from './motion/moves';

const color = (title: string, initial: string): z.ZodDefault<z.ZodString> =>
  z
    .string()
    .regex(/^#[0-9a-f]{6}$/i)
    .default(initial)
    .meta({ title, format: 'color' });

const metres = (title: string, limit: number): z.ZodDefault<z.ZodNumber> =>
  z.number().min(-limit).max(limit).default(0).meta({ title });

export const performerModel = z.object({
  color: color('Colour', '#ffd866'),
  outfit: z.enum(['dress', 'skirt', 'shorts', 'suit', 'street']).default('dress').meta({ title: 'Outfit' }),
  hair: z
    .enum(['long', 'twintails', 'ponytail', 'bob', 'short'])
    .default('long')
    .meta({ title: 'Hairstyle' }),
  hairColor: color('Hair colour', '#ffd98a'),
  skin: color('Skin', '#ffe0cc'),
  height: z.number().min(1).max(2.2).default(1.7).meta({ title: 'Height (m)' }),
  ...placeFields(),
});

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

export interface PerformerState extends Place {
  /** What is being danced, earliest first, each with the beat of the song that its section is in. */
  steps: readonly (DanceStep & { weight: number; beat: number })[];
}

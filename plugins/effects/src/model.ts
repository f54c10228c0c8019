import { type Place, placeFields, z } from '@sequoia/sdk';
import { KIND_NAMES } from './kinds';

export const MOST_COLORS = 6;

const range = (min: number, max: number, initial: number): z.ZodDefault<z.ZodNumber> =>
  z.number().min(min).max(max).default(initial);

export const emitterModel = z
  .object({
    ...placeFields({ position: [0, 0, 2] }),
    width: range(0, 30, 6).meta({ title: 'Width', unit: 'm' }),
    depth: range(0, 30, 0).meta({ title: 'Depth', unit: 'm' }),
    jets: z.int().min(0).max(24).default(2).meta({
      title: 'Jets',
      description: 'Nozzles in a row across the width. With none, particles start anywhere in the area.',
    }),
  })
  .meta({ description: 'Confetti, sparks and haze' });

export const levelModel = z.object({ level: z.number().min(0).max(1).meta({ title: 'Level' }) });

export const effectModel = z.object({
  kind: z.enum(KIND_NAMES).default('confetti').meta({ title: 'Effect' }),
  release: z.enum(['burst', 'stream']).default('burst').meta({ title: 'Release' }),
  amount: range(0, 1, 0.6).meta({ title: 'Amount' }),
  colors: z
    .array(
      z
        .string()
        .regex(/^#[0-9a-f]{6}$/i)
        .meta({ format: 'color' }),
    )
    .max(MOST_COLORS)
    .default([])
    .meta({ title: 'Colours', description: 'With none, the effect has its usual colours.' }),
  size: range(0.2, 4, 1).meta({ title: 'Size', unit: '×' }),
  power: range(0, 3, 1).meta({ title: 'Power', unit: '×', description: 'How hard particles are thrown' }),
  spread: range(0, 180, 20).meta({
    title: 'Spread',
    unit: '°',
    description: "How far from the emitter's own up they may be thrown",
  }),
  life: range(0.2, 4, 1).meta({ title: 'Lifetime', unit: '×' }),
  wind: range(-5, 5, 0).meta({ title: 'Wind', unit: 'm/s', description: "Towards the audience's right" }),
  seed: z
    .int()
    .min(0)
    .max(999_999)
    .default(1)
    .meta({ title: 'Seed', description: 'Each number scatters the particles in a way of its own' }),
});

export type Emitter = z.output<typeof emitterModel>;
export type Effect = z.output<typeof effectModel>;

/** All that decides where an effect's particles are. */
export interface PlayingEffect extends Effect {
  /** Seconds of the section's own time. */
  age: number;
  /** The age by which the last particle has gone. */
  lasts: number;
  weight: number;
}

export interface EmitterState extends Place {
  /** A master fader over all of the emitter's effects. */
  level: number;
  effects: readonly PlayingEffect[];
}

import { type Id, z } from '@sequoia/sdk';

export const EMOTIONS: readonly string[] = ['happy', 'angry', 'sad', 'relaxed', 'surprised'];

/** VRM's presets, which the figure has too, and what a user calls them. */
export const PRESETS: ReadonlyMap<string, string> = new Map([
  ['happy', 'Happy'],
  ['angry', 'Angry'],
  ['sad', 'Sad'],
  ['relaxed', 'Relaxed'],
  ['surprised', 'Surprised'],
  ['blink', 'Eyes shut'],
  ['blinkLeft', 'Left wink'],
  ['blinkRight', 'Right wink'],
  ['aa', 'Mouth: ah'],
  ['ih', 'Mouth: ih'],
  ['ou', 'Mouth: oo'],
  ['ee', 'Mouth: eh'],
  ['oh', 'Mouth: oh'],
]);

export const expressionModel = z.object({
  faces: z
    .record(z.string().min(1).max(200), z.number().min(0).max(1).default(1))
    .default({ happy: 1 })
    .meta({ title: 'Expression' }),
  blinks: z.boolean().default(true).meta({ title: 'Blinks' }),
  voice: z.string().nullable().default(null).meta({
    title: 'Mouth follows',
    format: 'file',
    description: 'The vocal. Its track can be muted.',
  }),
  opening: z
    .number()
    .min(0)
    .max(2)
    .default(1)
    .meta({ title: 'Mouth opening', unless: { voice: [null] } }),
});

export type Expression = z.output<typeof expressionModel>;

export interface ExpressionState {
  /** A shape's weight is `weight + below·(1 − cover)`, where `below` is what the motion gives it. */
  faces: readonly { name: string; weight: number; cover: number }[];
  /** 0 to 1: how much the eyes blink of their own accord. */
  blinks: number;
  /** Vocals that move the mouth, each with its place in its file. */
  voices: readonly { media: Id; seconds: number; loop: boolean; opening: number; weight: number }[];
}

export const NO_EXPRESSION: ExpressionState = { faces: [], blinks: 1, voices: [] };

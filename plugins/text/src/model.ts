import { type BindingType, type TakeType, type TrackType, z } from '@sequoia/sdk';

const color = (title: string, initial: string): z.ZodDefault<z.ZodString> =>
  z
    .string()
    .regex(/^#[0-9a-f]{6}$/i)
    .default(initial)
    .meta({ title, format: 'color' });

const size = z.number().min(0.5).max(2).default(1).meta({ title: 'Size' });

export const LONGEST_LYRIC = 1000;

export const titlesModel = z.object({
  opacity: z.number().min(0).max(1).default(1).meta({ title: 'Opacity' }),
});

export const lyricModel = z.object({
  text: z.string().max(LONGEST_LYRIC).default('Lyrics').meta({ title: 'Text', format: 'multiline' }),
  style: z.enum(['outline', 'band', 'glow']).default('outline').meta({ title: 'Style' }),
  position: z.enum(['bottom', 'middle', 'top']).default('bottom').meta({ title: 'Position' }),
  size,
  color: color('Colour', '#ffffff'),
});

export const lowerThirdModel = z.object({
  name: z.string().max(200).default('Name').meta({ title: 'Name' }),
  detail: z.string().max(400).default('').meta({ title: 'Detail', format: 'multiline' }),
  style: z.enum(['bar', 'panel', 'line']).default('bar').meta({ title: 'Style' }),
  side: z.enum(['left', 'right']).default('left').meta({ title: 'Side' }),
  size,
  accent: color('Accent', '#ff4fb8'),
});

export type Lyric = z.output<typeof lyricModel>;
export type LowerThird = z.output<typeof lowerThirdModel>;

/** What one track shows: a section, or two that crossfade in the same place. */
export type Layer<Data> = readonly (Data & { weight: number })[];

export interface TitlesState {
  /** Of everything that this object shows. */
  opacity: number;
  lyrics: readonly Layer<Lyric>[];
  lowerThirds: readonly Layer<LowerThird>[];
}

export interface LyricTypes {
  titles: BindingType<z.output<typeof titlesModel>, TitlesState, undefined>;
  lyrics: TrackType<Lyric, TitlesState>;
  take: TakeType;
}

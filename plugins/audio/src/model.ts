import { z } from '@sequoia/sdk';

const gain = z.number().min(0).max(2).default(1).meta({ title: 'Gain' });

export const trackModel = z.object({ gain });

export const clipModel = z.object({
  media: z.string().meta({ title: 'File', format: 'file' }),
  gain,
  fade: z.enum(['linear', 'equalPower']).default('linear').meta({
    title: 'Fade',
    description: 'Equal power keeps the loudness through a crossfade between different sounds',
  }),
  loop: z.boolean().default(false).meta({ title: 'Loop' }),
});

export type Clip = z.output<typeof clipModel>;

export interface MusicState {
  /** What is sounding, how many seconds into its file before looping, and the factor on its samples. */
  playing: readonly { section: string; media: string; seconds: number; gain: number }[];
}

/** The factor on a clip's samples at a weight, before its track's gain. */
export function gainAt({ gain, fade }: Clip, weight: number): number {
  return gain * (fade === 'linear' ? weight : Math.sin((weight * Math.PI) / 2));
}

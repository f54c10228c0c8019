import { z } from '@sequoia/sdk';

/** What Chromium decodes. It has no HEIC or TIFF. */
export const IMAGES = ['png', 'jpg', 'jpeg', 'jfif', 'webp', 'gif', 'avif', 'bmp'];
export const VIDEOS = ['mp4', 'm4v', 'mov', 'webm', 'mkv'];

export const TRACK_COLOR = '#6fb7d6';

export const pictureModel = z.object({
  media: z
    .string()
    .nullable()
    .default(null)
    .meta({ title: 'File', format: 'file', description: 'With none, the wall shows a test card' }),
  fit: z.enum(['cover', 'contain', 'stretch']).default('cover').meta({ title: 'Fit' }),
  opacity: z.number().min(0).max(1).default(1).meta({ title: 'Opacity' }),
  speed: z.number().min(0).max(4).default(1).meta({ title: 'Speed', unit: '×' }),
  loop: z.boolean().default(true).meta({ title: 'Loop' }),
});

export type Picture = z.output<typeof pictureModel>;

export interface ShownPicture extends Picture {
  section: string;
  /** The section's opacity times its weight. */
  opacity: number;
  /** How far into its file, before looping. */
  seconds: number;
}

export interface WallState {
  /** Of everything that this object shows. */
  opacity: number;
  /** From back to front, a layer for each track. The pictures of a layer crossfade. */
  layers: readonly (readonly ShownPicture[])[];
}

export const extensionOf = (name: string): string => name.slice(name.lastIndexOf('.') + 1).toLowerCase();

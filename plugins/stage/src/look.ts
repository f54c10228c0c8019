import { z } from '@sequoia/sdk';

const color = (title: string, initial: string): z.ZodDefault<z.ZodString> =>
  z
    .string()
    .regex(/^#[0-9a-f]{6}$/i)
    .default(initial)
    .meta({ title, format: 'color' });

const level = (title: string, initial: number): z.ZodDefault<z.ZodNumber> =>
  z.number().min(0).max(1).default(initial).meta({ title });

/** Every field is a colour or a fader, so any two looks crossfade. The defaults are the rest look. */
export const lookModel = z.object({
  primary: color('Main colour', '#ff4fb8'),
  secondary: color('Second colour', '#4f8bff'),
  key: level('Front light', 0.95),
  pulse: level('Pulse on the beat', 0.3),
  beams: level('Beams', 0.7),
  fan: z.number().min(-1).max(1).default(0.4).meta({ title: 'Beam fan' }),
  sweep: level('Beam sweep', 0.4),
  chase: level('Beam chase', 0),
  skyline: level('Wall: skyline', 1),
  stars: level('Wall: stars', 0.4),
  meters: level('Wall: meters', 0),
  tunnel: level('Wall: tunnel', 0),
  rays: level('Wall: rays', 0),
  tiles: level('Dance floor', 0),
  glitter: level('Mirror ball glitter', 0),
  crowd: level('Crowd energy', 0.4),
});

export type Look = z.output<typeof lookModel>;

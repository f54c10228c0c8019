import { z } from '@sequoia/sdk';
import type { ChaseSettings } from '@sequoia/sdk/internal';
import type { Home } from '../home';

export const LONGEST_OFFSET_MS = 24 * 3600 * 1001;

export const SETTINGS = {
  input: z.string().max(400).nullable().meta({
    title: 'Audio input',
    description: "Its name; empty for the system's default, or null for none",
  }),
  channel: z.int().min(1).max(32).meta({ title: 'Input channel' }),
  freewheel: z.number().min(0).max(600).meta({ title: 'Freewheel', unit: 's' }),
  tolerance: z.number().min(0).max(2).meta({ title: 'Tolerance', unit: 's' }),
};

/** One bad value falls back by itself. */
const stored = z.object({
  on: z.boolean().catch(false),
  input: SETTINGS.input.catch(null),
  channel: SETTINGS.channel.catch(1),
  freewheel: SETTINGS.freewheel.catch(2),
  tolerance: SETTINGS.tolerance.catch(0.5),
  offsetMs: z.number().min(-LONGEST_OFFSET_MS).max(LONGEST_OFFSET_MS).catch(0),
});

export function readChaseSettings(home: Home): ChaseSettings {
  return stored.safeParse(home.readSettings().chase).data ?? stored.parse({});
}

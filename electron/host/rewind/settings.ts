import { z } from '@sequoia/sdk';
import type { RewindSettings } from '@sequoia/sdk/internal';
import type { Home } from '../home';

export const SETTINGS = {
  seconds: z.number().min(1).max(3600).meta({ title: 'History length', unit: 's' }),
  intervalMs: z.number().min(5).max(1000).meta({ title: 'Sample every', unit: 'ms' }),
  megabytes: z.number().min(1).max(1024).meta({ title: 'Memory limit', unit: 'MB' }),
  replaySeconds: z.number().min(0.1).max(3600).meta({ title: 'Replay length', unit: 's' }),
  replaySpeed: z
    .number()
    .min(-16)
    .max(16)
    .refine((speed) => Math.abs(speed) >= 0.01, "a replay can't stand still")
    .meta({
      title: 'Replay speed',
      description: 'Below 1 is slow motion, and below 0 is reverse',
      unit: '×',
    }),
};

/** One bad value falls back by itself. */
const stored = z.object({
  seconds: SETTINGS.seconds.catch(120),
  intervalMs: SETTINGS.intervalMs.catch(50),
  megabytes: SETTINGS.megabytes.catch(128),
  replaySeconds: SETTINGS.replaySeconds.catch(5),
  replaySpeed: SETTINGS.replaySpeed.catch(1),
});

export function readRewindSettings(home: Home): RewindSettings {
  return stored.safeParse(home.readSettings().rewind).data ?? stored.parse({});
}

export function storeRewindSettings(home: Home, rewind: RewindSettings): void {
  home.updateSettings((settings) => {
    settings.rewind = rewind;
  });
}

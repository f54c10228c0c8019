import { z } from '@sequoia/sdk';
import type { LtcOutputSettings } from '@sequoia/sdk/internal';
import type { Home } from '../home';

export const FIRST_FREE_CHANNEL = 3;

export const FIELDS = {
  on: z.boolean().meta({ title: 'Send timecode' }),
  output: z.string().max(400).meta({ title: 'Audio output', description: "Its name; empty for the music's" }),
  channel: z.int().min(1).max(32).meta({ title: 'Output channel' }),
  level: z.number().min(-60).max(0).meta({ title: 'Output level', unit: 'dB' }),
};

/** A bad value falls back by itself, and a bad place on one that is not the music's. */
const stored = z.object({ on: FIELDS.on.catch(false), level: FIELDS.level.catch(-18) });
const storedPlace = z
  .object({ output: FIELDS.output, channel: FIELDS.channel })
  .catch({ output: '', channel: FIRST_FREE_CHANNEL });

export function readLtcOutput(home: Home): LtcOutputSettings {
  const { ltcOutput } = home.readSettings();
  return { ...(stored.safeParse(ltcOutput).data ?? stored.parse({})), ...storedPlace.parse(ltcOutput) };
}

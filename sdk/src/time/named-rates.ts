import { allowsDropFrame, rateName } from './rate';
import type { Timebase } from './timecode';

/** The rates that a user can choose for a song. */
export const RATES = [
  '23.976',
  '24',
  '25',
  '29.97',
  '29.97df',
  '30',
  '48',
  '50',
  '59.94',
  '59.94df',
  '60',
] as const;

export function timebaseNamed(name: string): Timebase {
  const fps = Number.parseFloat(name);
  const rate = Number.isInteger(fps) ? { num: fps, den: 1 } : { num: Math.round(fps) * 1000, den: 1001 };
  return { rate, dropFrame: name.endsWith('df') && allowsDropFrame(rate) };
}

export const timebaseName = ({ rate, dropFrame }: Timebase): string =>
  rateName(rate) + (dropFrame ? 'df' : '');

export const RATE_CHOICES = RATES.map((value) => ({ value, label: value.replace('df', ' DF') }));

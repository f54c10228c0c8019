import { parseTimecode, type Timebase } from '@sequoia/sdk';

/** How many labels a second has: 30 at 29.97. */
export const fpsOf = ({ rate }: Timebase): number => Math.round(rate.num / rate.den);

export const framesInDay = (timebase: Timebase): number => parseTimecode('24:00:00:00', timebase);

/** As `--rate` takes it: `25`, `29.97df`. */
export const nameOf = ({ rate, dropFrame }: Timebase): string =>
  `${Number((rate.num / rate.den).toFixed(3))}${dropFrame ? 'df' : ''}`;

import { frames, TICKS_PER_SECOND, type Timebase } from '@sequoia/sdk';
import { plain } from '../sheet';

const FASTEST = 240;
const RATE = /^(\d{1,3}(?:[.,]\d{1,6})?) ?(?:fps|p|帧|幀)? ?\(?(df|drop|ndf|non)?/;
const IN_A_TITLE =
  /(?:frame ?rate|fps|帧率|幀率|影格率)[ :=]{1,4}(\d.{0,20})|(?<![\d.,])(\d{2,3}(?:[.,]\d{1,3})? ?(?:fps|df|ndf)\b.{0,12})/;

/** With a unit, since Excel takes a bare 29.97 for a date in some countries. */
export const rateLabel = ({ rate, dropFrame }: Timebase): string =>
  `${Number((rate.num / rate.den).toFixed(3))} fps${dropFrame ? ' DF' : ''}`;

/** `25`, `29.97 fps DF`, `23,98`. Where it doesn't say, `dropFrame` is what the timecodes show. */
export function readRate(text: string, dropFrame: boolean): Timebase | undefined {
  const [, digits = '', numbering] = RATE.exec(plain(text)) ?? [];
  const fps = Number(digits.replace(',', '.'));
  const whole = Math.round(fps);
  const rate = fps === whole ? { num: whole, den: 1 } : { num: whole * 1000, den: 1001 };
  if (whole < 1 || whole > FASTEST || Math.abs(rate.num / rate.den - fps) > 0.01) return undefined;
  if (frames(1, rate) * rate.num !== TICKS_PER_SECOND * rate.den) return undefined;
  const drops = numbering ? numbering.startsWith('d') : dropFrame;
  return { rate, dropFrame: drops && rate.den === 1001 && whole % 30 === 0 };
}

/** As in "Frame rate: 25" or "In (25 fps)". */
export function rateInTitle(text: string, dropFrame: boolean): Timebase | undefined {
  const match = IN_A_TITLE.exec(plain(text));
  return match ? readRate(match[1] ?? match[2] ?? '', dropFrame) : undefined;
}

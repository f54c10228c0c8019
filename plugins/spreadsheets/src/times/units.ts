import { plain } from '../sheet';

/** What a column's bare numbers count, or how its times of two or three fields are laid out. */
export type Unit =
  'seconds' | 'frames' | 'milliseconds' | 'minutes' | 'days' | 'h:mm:ss' | 'm:ss' | 'm:ss:ff' | 's:ff';

const SPELLINGS: readonly [Unit, RegExp][] = [
  ['seconds', /^(?:s|secs?|seconds?|秒数?|秒數|秒钟)$/],
  ['frames', /^(?:f|fr|frames?|帧数?|幀數?|格|影格)$/],
  ['milliseconds', /^(?:ms|msecs?|milliseconds?|毫秒)$/],
  ['minutes', /^(?:mins?|minutes?|分|分钟|分鐘)$/],
  ['h:mm:ss', /^(?:h+:m+:s+(?:\.\w+)?|[时時]:分:秒)$/],
  ['m:ss', /^(?:m+[:.]s+(?:\.\w+)?|min:sec|分:秒)$/],
  ['m:ss:ff', /^(?:m+:s+:f+|分:秒:[帧幀])$/],
  ['s:ff', /^(?:s+:f+|秒:[帧幀])$/],
];

export function unitNamed(text: string): Unit | undefined {
  const name = plain(text)
    .replace(/^[([]|[)\].]$/g, '')
    .replace(/^(?:in |单位:|單位:)/, '');
  return SPELLINGS.find(([, pattern]) => pattern.test(name))?.[0];
}

import { CHANNELS, type Raw } from './model';

export interface RawLevels {
  /** From 0 to 255, by channel from 1. */
  levels: ReadonlyMap<number, number>;
  /** The first entry that can't be read. The others still apply. */
  unread: string | undefined;
}

const ENTRY = /^(\d+(?:-\d+)?(?:\+\d+(?:-\d+)?)*)@(?:(\d+)|(\d+(?:\.\d+)?)%)$/;

function readEntry(entry: string): { ranges: (readonly [number, number])[]; level: number } | undefined {
  const [, channels, whole, percent] = ENTRY.exec(entry) ?? [];
  if (!channels) return undefined;
  const level = whole ? Number(whole) : (Number(percent) * 255) / 100;
  const ranges = channels.split('+').map((range) => {
    const [first = 0, last = first] = range.split('-').map(Number);
    return [first, last] as const;
  });
  const fits =
    level <= 255 && ranges.every(([first, last]) => first >= 1 && first <= last && last <= CHANNELS);
  return fits ? { ranges, level } : undefined;
}

function read(text: string): RawLevels {
  const levels = new Map<number, number>();
  let unread: string | undefined;
  const closedUp = text
    .normalize('NFKC')
    .replaceAll('–', '-')
    .replace(/ *([-+@]) */g, '$1');
  for (const entry of closedUp.match(/[^\s,;]+/g) ?? []) {
    const set = readEntry(entry);
    if (!set) {
      unread ??= entry;
      continue;
    }
    for (const [first, last] of set.ranges)
      for (let channel = first; channel <= last; channel++) levels.set(channel, set.level);
  }
  return { levels, unread };
}

const known = new WeakMap<Raw, RawLevels>();

/** What a section's text, such as `1-4@255, 9@50%`, says. A later entry for a channel replaces an earlier one. */
export function rawLevels(data: Raw): RawLevels {
  const levels = known.get(data) ?? read(data.levels);
  known.set(data, levels);
  return levels;
}

/** The text on one line. */
export const rawText = ({ levels }: Raw): string => levels.trim().replace(/[\s,]*\n[\s,]*/g, ', ');

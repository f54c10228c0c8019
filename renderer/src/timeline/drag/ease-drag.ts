import { type Section, sectionIndex, type Track, ticks } from '@sequoia/sdk';
import type { Composer } from '@sequoia/sdk/internal';
import { t } from '../../language/t';
import type { Viewport } from '../viewport';
import { clamp, type Drag, lengthReadout, timeText } from './drag';
import type { Snapper } from './snap';

export type Ease = 'easeIn' | 'easeOut';

/** In pixels: the narrowest section that has handles, and how far inside its corners they stay. */
const LEAST_WIDTH = 28;
const INSET = 5;

/** Cuts dissolve instead, and a one-shot has no weight. */
export function hasEases({ registry }: Composer, track: Track): boolean {
  const type = registry.tracks.get(track.type);
  return type !== undefined && !type.gapless && !type.oneShot && !track.locked;
}

export function easeHandles(view: Viewport, section: Section): { ease: Ease; x: number }[] {
  const { start, end, easeIn = 0, easeOut = 0 } = section;
  const [left, right] = [view.xOf(start), view.xOf(end)];
  if (right - left < LEAST_WIDTH) return [];
  const at = (time: number): number => clamp(view.xOf(time), left + INSET, right - INSET);
  return [
    { ease: 'easeIn', x: at(start + easeIn) },
    { ease: 'easeOut', x: at(end - easeOut) },
  ];
}

/** Moves the inner end of an ease, which the pointer took at `from`. It stops at the other ease. */
export function easeDrag(
  { song }: Composer,
  { track, section, ease }: { track: Track; section: Section; ease: Ease },
  from: number,
  snapper: Snapper,
): Drag {
  const { id, start, end } = section;
  const i = sectionIndex(track).sections.indexOf(section);
  const [edge, inward] = ease === 'easeIn' ? [start, 1] : [end, -1];
  const before = Math.min(section[ease] ?? 0, end - start);
  const room = Math.max(before, end - start - (section[ease === 'easeIn' ? 'easeOut' : 'easeIn'] ?? 0));
  return ({ time, free }) => {
    const snapped = snapper([edge + inward * before + time - from], free);
    const wanted = inward * (snapped.time - edge);
    const length = ticks(clamp(wanted, 0, room));
    const amount = lengthReadout(song, length, edge);
    return {
      tracks: new Map([[track.id, { track, placements: [{ i, start, end, eases: { [ease]: length } }] }]]),
      guide: length === wanted ? snapped.guide : undefined,
      readout: ease === 'easeIn' ? t('Ease in {0}', amount) : t('Ease out {0}', amount),
      command:
        length === (section[ease] ?? 0)
          ? undefined
          : { id: 'section.update', args: { sections: [id], [ease]: timeText(length) } },
    };
  };
}

import { type Section, type SectionIndex, type Ticks, ticks } from '@sequoia/sdk';
import type { Effect } from './model';

const ownEnd = ({ start, end, offset }: Section): Ticks => ticks((offset ?? 0) + end - start);

/** The time of its own at which an effect ends. One that was split runs on to the end of its last part. */
export function lastsUntil(section: Section<Effect>, tracks: readonly SectionIndex<Effect>[]): Ticks {
  const track = tracks.find((one) => one.at(section.start)?.id === section.id);
  let last = section;
  for (let next = track?.at(last.end); next; next = track?.at(last.end)) {
    const { kind, release, seed } = last.data;
    const inPlace = next.start === last.end && next.offset === ownEnd(last);
    if (!inPlace || next.data.kind !== kind || next.data.release !== release || next.data.seed !== seed)
      break;
    last = next;
  }
  return ownEnd(last);
}

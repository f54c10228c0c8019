import { frames, type Section, sectionIndex, snapToFrame, type Track } from '@sequoia/sdk';
import type { Composer } from '@sequoia/sdk/internal';
import { t } from '../../language/t';
import type { Placement } from '../draw/scene';
import { clamp, type Drag, distanceReadout, timeText } from './drag';
import { isGapless } from './section-drags';
import type { Snapper } from './snap';

export interface Grip {
  track: Track;
  section: Section;
  edge: 'start' | 'end';
}

/** One kind of edge drag: how far the edge may go, and what comes of it being at `to`. */
interface Rule {
  low: number;
  high: number;
  placements(to: number): Placement[];
  readout(distance: string): string;
  command: string;
  args: object;
}

function trimRule({ song }: Composer, { section, edge }: Grip, i: number): Rule {
  const { id, start, end } = section;
  const frame = frames(1, song.rate);
  return {
    low: edge === 'start' ? 0 : start + frame,
    high: edge === 'start' ? Math.min(end, song.length) - frame : Math.max(end, song.length),
    placements: (to) => [
      edge === 'start' ? { i, start: to, end, slipped: to - start } : { i, start, end: to },
    ],
    readout: (distance) => t('Trim {0}', distance),
    command: 'edit.trim',
    args: { sections: [id], edge },
  };
}

/** `i` is the position of the section before the cut. */
function rollRule({ song }: Composer, before: Section, after: Section, i: number): Rule {
  const frame = frames(1, song.rate);
  return {
    low: before.start + frame,
    high: after.end - frame,
    placements: (to) => [
      { i, start: before.start, end: to },
      { i: i + 1, start: to, end: after.end },
    ],
    readout: (distance) => t('Roll {0}', distance),
    command: 'edit.roll',
    args: { sections: [after.id] },
  };
}

/** The section's start stays where it is, whichever edge is dragged, and what follows closes up or makes room. */
function rippleRule(world: Composer, grip: Grip, i: number): Rule {
  const { track, section, edge } = grip;
  const { start, end } = section;
  const gapless = isGapless(world, track);
  const following = sectionIndex(track).sections.flatMap((one, n) =>
    one.start >= end ? { i: n, start: one.start, end: one.end } : [],
  );
  return {
    ...trimRule(world, grip, i),
    placements(to) {
      const by = edge === 'end' ? to - end : start - to;
      const pinned = (time: number): boolean => gapless && time === world.song.length;
      return [
        { i, start, end: end + by, slipped: edge === 'start' ? -by : 0 },
        ...following.map((one) => ({
          i: one.i,
          start: one.start + by,
          end: pinned(one.end) ? one.end : one.end + by,
        })),
      ];
    },
    readout: (distance) => t('Ripple {0}', distance),
    args: { sections: [section.id], edge, ripple: true },
  };
}

/** The two shots that meet at a grip, if it is a cut. */
export function cutAt(world: Composer, { track, section, edge }: Grip): [Section, Section] | undefined {
  if (!isGapless(world, track)) return undefined;
  const index = sectionIndex(track);
  const [before, after] = [index.at(section[edge] - 1), index.at(section[edge])];
  return before && after && before.end === after.start ? [before, after] : undefined;
}

/** Rolls a cut, trims any other edge, or ripples either. The pointer took the edge at `from`. */
export function edgeDrag(world: Composer, grip: Grip, ripple: boolean, from: number, snapper: Snapper): Drag {
  const { song } = world;
  const { track, section, edge } = grip;
  const { sections } = sectionIndex(track);
  const cut = ripple ? undefined : cutAt(world, grip);
  const rule = cut
    ? rollRule(world, ...cut, sections.indexOf(cut[0]))
    : (ripple ? rippleRule : trimRule)(world, grip, sections.indexOf(section));
  const moving = new Set((cut ?? [section]).map(({ id }) => id));
  const origin = section[edge];
  return ({ time, free }) => {
    const snapped = snapper([origin + time - from], free, moving);
    const wanted = isGapless(world, track) ? snapToFrame(snapped.time, song.rate) : snapped.time;
    const to = clamp(wanted, rule.low, rule.high);
    return {
      tracks: new Map([[track.id, { track, placements: rule.placements(to) }]]),
      guide: to === wanted ? snapped.guide : undefined,
      readout: rule.readout(distanceReadout(song, to - origin, origin)),
      command: to === origin ? undefined : { id: rule.command, args: { ...rule.args, to: timeText(to) } },
    };
  };
}

import { frames, type Id, type Section, sectionIndex, snapToFrame, type Track } from '@sequoia/sdk';
import { type Composer, playingTracks } from '@sequoia/sdk/internal';
import { t } from '../../language/t';
import type { Placement } from '../draw/scene';
import type { Row } from '../rows';
import { carrier, type Lifted } from './carrier';
import { clamp, type Drag, distanceReadout, offsetText } from './drag';
import type { Snapper } from './snap';

export const isGapless = ({ registry }: Composer, track: Track): boolean =>
  registry.tracks.get(track.type)?.gapless === true;

/** The selected sections where they are now, by track. */
function lift(world: Composer, selection: ReadonlySet<Id>): Lifted[] {
  return world.song.bindings.flatMap(playingTracks).flatMap((track) => {
    const placements: Placement[] = [];
    sectionIndex(track).sections.forEach(({ id, start, end }, i) => {
      if (selection.has(id)) placements.push({ i, start, end });
    });
    return placements.length > 0 ? { track, placements } : [];
  });
}

/** Among cuts, a neighbour runs on over the hole that each stretch of moved shots leaves, as the host has it. */
function closingUp(track: Track, lifted: readonly Placement[], by: number): Placement[] {
  const { sections } = sectionIndex(track);
  const stretched = new Map<number, Placement>();
  const stretch = (i: number, edge: 'start' | 'end', to: number): void => {
    const { start, end } = stretched.get(i) ?? (sections[i] as Section);
    stretched.set(i, { i, start, end, [edge]: to });
  };
  let first: Placement | undefined;
  lifted.forEach((last, n) => {
    first ??= last;
    if (lifted[n + 1]?.i === last.i + 1) return;
    const overlapsItself = by < 0 && -by < last.end - first.start;
    if (first.i > 0 && !overlapsItself)
      stretch(first.i - 1, 'end', by > 0 ? Math.min(last.end, first.start + by) : last.end);
    else if (sections[last.i + 1] && (overlapsItself || by > last.end - first.start))
      stretch(last.i + 1, 'start', overlapsItself ? last.end + by : first.start);
    first = undefined;
  });
  return [...stretched.values()];
}

/**
 * Moves or copies the selection. The edges of `grabbed`, which the pointer took at `from`, are what snaps. A
 * selection on one track goes to any other of `rows` that has a track of its type.
 */
export function moveDrag(
  world: Composer,
  selection: ReadonlySet<Id>,
  grabbed: Section,
  from: number,
  snapper: Snapper,
  rows: readonly Row[] = [],
): Drag {
  const { song } = world;
  const lanes = lift(world, selection);
  const sections = [...selection];
  const framed = lanes.some(({ track }) => isGapless(world, track));
  const earliest = Math.min(...lanes.map(({ placements }) => placements[0]?.start ?? Infinity));
  const latest = Math.max(...lanes.map(({ placements }) => placements.at(-1)?.start ?? 0));
  const carried = carrier(lanes);
  const [{ track: home } = {}, ...others] = lanes;
  const welcomes = ({ kind, track }: Row): boolean =>
    kind === 'track' && track?.type === home?.type && track?.id !== home?.id && !track?.locked;
  const targets = framed || others.length > 0 ? [] : rows.filter(welcomes);
  return ({ time, y, free, copy: wantsCopy }) => {
    const copy = Boolean(wantsCopy) && !framed;
    const target = targets.find(({ top, height }) => y >= top && y < top + height)?.track;
    const edges = [grabbed.start + time - from, grabbed.end + time - from] as const;
    const snapped = snapper(edges, free, copy || target ? undefined : selection);
    const wanted = snapped.time - grabbed.start;
    const allowed = clamp(wanted, -earliest, song.length - frames(1, song.rate) - latest);
    const by = framed ? snapToFrame(allowed, song.rate) : allowed;
    const guide = allowed === wanted ? snapped.guide : undefined;
    const distance = distanceReadout(song, by, grabbed.start);
    const readout = copy ? t('Copy {0}', distance) : t('Move {0}', distance);
    if (copy || target) {
      const args = { sections, by: offsetText(by), track: target?.id, copy };
      const command = by === 0 && !target ? undefined : { id: 'edit.move', args, adds: copy };
      return { tracks: carried(target, copy, by), guide, readout, command };
    }
    const moved = lanes.map(({ track, placements }) => {
      const shifted = placements.map(({ i, start, end }) => ({ i, start: start + by, end: end + by }));
      const neighbours = by !== 0 && isGapless(world, track) ? closingUp(track, placements, by) : [];
      return [
        track.id,
        { track, placements: [...neighbours, ...shifted].sort((a, b) => a.start - b.start) },
      ] as const;
    });
    return {
      tracks: new Map(moved),
      guide,
      readout,
      command: by === 0 ? undefined : { id: 'edit.move', args: { sections, by: offsetText(by) } },
    };
  };
}

/** Slides the content inside the selected sections, which stay where they are. */
export function slipDrag(world: Composer, selection: ReadonlySet<Id>, from: number): Drag {
  const { song } = world;
  const lanes = lift(world, selection);
  const sections = [...selection];
  return ({ time, free }) => {
    const slipped = free ? Math.round(from - time) : snapToFrame(from - time, song.rate);
    const slid = lanes.map(
      ({ track, placements }) =>
        [track.id, { track, placements: placements.map((one) => ({ ...one, slipped })) }] as const,
    );
    return {
      tracks: new Map(slid),
      readout: t('Slip {0}', distanceReadout(song, slipped, from)),
      command: slipped === 0 ? undefined : { id: 'edit.slip', args: { sections, by: offsetText(slipped) } },
    };
  };
}

import {
  formatTimecode,
  frames,
  type ImportContext,
  type ImportedTake,
  Refusal,
  seconds,
  type Timebase,
  ticks,
} from '@sequoia/sdk';
import { chooseTimebase } from './choose-timebase';
import { chooseTimeline } from './choose-timeline';
import { flatten, type Piece } from './flatten';
import { type Dissolve, type Item, isPictured, lengthOf } from './items';
import { type JoinedShot, joinShots } from './join-shots';
import { Losses } from './losses';
import { nameCameras } from './name-cameras';
import { parseJson } from './parse-json';
import { everything, type Placed, place } from './place';
import { placeMarkers } from './place-markers';
import { ItemReader } from './read-items';
import { readTime } from './times';

const LONGEST_HOURS = 24;
const MOST_TRACKS_OFFERED = 50;

/** If every video track came from an EDL, the song starts at the first record-in. */
function firstRecordIn(root: Item, losses: Losses): number {
  let first = Infinity;
  for (const track of (root.kind === 'stack' ? root.children : [root]).filter(isPictured)) {
    const recordIn = 'recordIn' in track ? track.recordIn : undefined;
    if (recordIn) losses.add('recordIn', track);
    first = Math.min(first, recordIn ?? 0);
  }
  return first < lengthOf(root) ? first : 0;
}

/** A title or a logo on a high track would hide the whole cut, so the user may take one track alone. */
function chooseTracks(root: Placed, { ask }: ImportContext): Placed {
  const tracks = root.item.kind === 'stack' ? root.children.filter(({ item }) => isPictured(item)) : [];
  if (tracks.length < 2 || tracks.length > MOST_TRACKS_OFFERED) return root;
  const choices = [
    { value: 'all', label: 'All, flattened from the top' },
    ...tracks.map(({ item }, i) => ({ value: String(i + 1), label: `${i + 1} ${item.name}`.trim() })),
  ];
  return tracks[Number(ask({ id: 'track', title: 'Video tracks', choices, assumed: 'all' })) - 1] ?? root;
}

function listUnseen(
  picture: Placed,
  pieces: readonly Piece[],
  kept: ReadonlyMap<Dissolve, boolean>,
  losses: Losses,
): void {
  const seen = new Set(pieces.map(({ of }) => of));
  for (const placed of everything(picture)) {
    const { item } = placed;
    if (item.kind === 'clip' && !seen.has(placed)) losses.add('hidden', item);
    for (const child of item.kind === 'track' ? item.children : [])
      if (child.kind === 'dissolve' && !kept.get(child))
        losses.add(kept.has(child) ? 'shortened' : 'fade', child);
  }
}

function cutsOf(shots: readonly JoinedShot[]): Pick<ImportedTake, 'cuts' | 'cameras'> {
  const nameOf = nameCameras(shots.map(({ shot }) => shot));
  return {
    cuts: shots.map(({ shot, start, end, dissolve }) => ({
      camera: nameOf(shot),
      start: ticks(start),
      end: ticks(end),
      dissolve: ticks(dissolve),
      number: shot.number,
      target: shot.target,
      notes: shot.notes,
    })),
    cameras: shots
      .filter(({ shot }) => shot.bank && shot.slot)
      .map(({ shot }) => ({ key: nameOf(shot), name: shot.camera, bank: shot.bank, slot: shot.slot })),
  };
}

function startTimecodeOf(origin: number, timebase: Timebase, { note }: ImportContext): string | undefined {
  const timecode = formatTimecode(Math.round(origin / frames(1, timebase.rate)), timebase);
  if (/^\d\d:/.test(timecode)) return timecode;
  note(`A song can't start at ${timecode}, so it keeps its own start`);
  return undefined;
}

export function importTimeline(text: string, context: ImportContext): void {
  const timeline = chooseTimeline(parseJson(text), context);
  const losses = new Losses();
  const reader = new ItemReader(losses);
  const root = reader.item(timeline.schema === 'Timeline' ? timeline.required('tracks') : timeline);
  const lead = firstRecordIn(root, losses);
  const length = lengthOf(root) - lead;
  if (length > seconds(LONGEST_HOURS * 3600)) throw new Refusal(`it lasts more than ${LONGEST_HOURS} hours`);
  const placed = place(root, -lead, { start: 0, end: Infinity });
  const picture = chooseTracks(placed, context);
  const pieces = flatten(picture);
  if (!pieces.some(({ of }) => of.item.kind === 'clip'))
    timeline.refuse('the timeline shows no clip on any enabled track whose kind is "Video"');

  const startEntry = timeline.child('global_start_time');
  const start = startEntry && readTime(startEntry);
  const origin = (start?.ticks ?? 0) + lead;
  const timebase = chooseTimebase({ timeline, start, origin, rates: reader.rates }, context);
  const { shots, kept } = joinShots(pieces, frames(1, timebase.rate));
  listUnseen(picture, pieces, kept, losses);
  const markers = placeMarkers(placed, origin, losses);
  for (const note of losses.notes()) context.note(note);
  context.addTake({
    ...cutsOf(shots),
    name: timeline.text('name'),
    timebase,
    startTimecode: startTimecodeOf(origin, timebase, context),
    length: ticks(length),
    markers,
  });
}

import {
  type ExportContext,
  frameAt,
  type ListedCut,
  type Marker,
  parseTimecode,
  type Rate,
} from '@sequoia/sdk';
import { nameCameras } from './name-cameras';

const time = (value: number, { num, den }: Rate): object => ({
  OTIO_SCHEMA: 'RationalTime.1',
  rate: num / den,
  value,
});

const range = (start: number, end: number, rate: Rate): object => ({
  OTIO_SCHEMA: 'TimeRange.1',
  duration: time(end - start, rate),
  start_time: time(start, rate),
});

/** The fields that clips, gaps, tracks and stacks all have. */
const item = (schema: string, name: string, own: object): object => ({
  OTIO_SCHEMA: schema,
  metadata: {},
  name,
  source_range: null,
  effects: [],
  markers: [],
  enabled: true,
  ...own,
});

const gap = (length: number, rate: Rate): object =>
  item('Gap.1', '', { source_range: range(0, length, rate) });

/** It begins on the cut, as a take's does, so every clip keeps its shot's frames. */
const dissolve = (length: number, rate: Rate): object => ({
  OTIO_SCHEMA: 'Transition.1',
  metadata: {},
  name: 'Cross Dissolve',
  in_offset: time(0, rate),
  out_offset: time(length, rate),
  transition_type: 'SMPTE_Dissolve',
});

const marker = ({ name, at, end = at }: Marker, rate: Rate): object => ({
  OTIO_SCHEMA: 'Marker.2',
  metadata: {},
  name,
  color: 'BLUE',
  marked_range: range(frameAt(at, rate), frameAt(end, rate), rate),
  comment: '',
});

/** Every camera is taken to have recorded the whole song, on the song's timecode, from frame `first` to `last`. */
function clip(cut: ListedCut, name: string, first: number, last: number, rate: Rate): object {
  const { camera, bank, slot, number, target, notes } = cut;
  return item('Clip.2', name, {
    metadata: {
      sequoia: { camera, ...(name !== camera && { clipName: name }), bank, slot, number, target, notes },
    },
    source_range: range(first + cut.in, first + cut.out, rate),
    media_references: {
      DEFAULT_MEDIA: {
        OTIO_SCHEMA: 'MissingReference.1',
        metadata: {},
        name,
        available_range: range(first, last, rate),
        available_image_bounds: null,
      },
    },
    active_media_reference_key: 'DEFAULT_MEDIA',
  });
}

/** A track holds one clip at a time, so a shot ends where a later one starts. */
function oneAtATime(cuts: readonly ListedCut[], note: ExportContext['note']): ListedCut[] {
  const fitted = cuts.map((cut, i) => {
    const out = Math.min(cut.out, cuts[i + 1]?.in ?? cut.out);
    return { ...cut, out, transition: Math.min(cut.transition, out - cut.in) };
  });
  const trimmed = fitted.filter(({ out }, i) => out !== cuts[i]?.out).map(({ number }) => number);
  if (trimmed.length > 0)
    note(`Shots that overlap the next were ended where it starts: ${trimmed.join(', ')}`);
  return fitted.filter((cut) => cut.out > cut.in);
}

export function exportTimeline(context: ExportContext): string {
  const { song } = context.world;
  const { rate, dropFrame } = song;
  const cuts = oneAtATime(context.cuts(), context.note);
  const nameOf = nameCameras(cuts);
  const first = parseTimecode(song.startTimecode, song);
  const length = Math.max(frameAt(song.length - 1, rate) + 1, cuts.at(-1)?.out ?? 0);
  const children: object[] = [];
  let reached = 0;
  for (const cut of cuts) {
    if (cut.in > reached) children.push(gap(cut.in - reached, rate));
    if (cut.transition > 0) children.push(dissolve(cut.transition, rate));
    children.push(clip(cut, nameOf(cut), first, first + length, rate));
    reached = cut.out;
  }
  if (length > reached) children.push(gap(length - reached, rate));
  const timeline = {
    OTIO_SCHEMA: 'Timeline.1',
    metadata: { sequoia: { dropFrame } },
    name: song.name,
    global_start_time: time(first, rate),
    tracks: item('Stack.1', 'tracks', {
      markers: song.markers.map((one) => marker(one, rate)),
      children: [item('Track.1', 'Program', { children, kind: 'Video' })],
    }),
  };
  // OpenTimelineIO writes times as doubles, and strict readers may look for the point. In a string, these quotes
  // would be escaped. Tabs keep the longest take within the size that can be imported.
  return `${JSON.stringify(timeline, null, '\t').replace(/(\t"(?:rate|value)": -?\d+)(?=,?\n)/g, '$1.0')}\n`;
}

import { frames, type Marker, newId, Refusal, type Sequence, z } from '@sequoia/sdk';
import { type Composer, markedRange, parseTime } from '@sequoia/sdk/internal';
import { playheadOf } from '../editing/lanes';
import { freeName } from '../editing/takes';
import { type CommandTable, choiceArg, edit, nameArg, timeArg } from './host-command';
import { choose } from './lookup';

const marker = choiceArg.optional().describe('By default the last one that starts at or before the playhead');

function markerOf({ song, time }: Composer, wanted: string | number | undefined): Marker {
  if (wanted !== undefined) return choose(song.markers, wanted, 'marker');
  // Going to a marker lands on its nearest frame, which may be just before it.
  const found = song.markers.findLast(({ at }) => at <= time + frames(0.5, song.rate));
  if (!found) throw new Refusal('There is no marker at or before the playhead');
  return found;
}

function store(song: Sequence, added: Marker): void {
  if (added.end !== undefined && added.end <= added.at) throw new Refusal('A part must end after it starts');
  if (added.at >= song.length) throw new Refusal('That is after the end of the song');
  song.markers = [...song.markers.filter(({ id }) => id !== added.id), added].sort((a, b) => a.at - b.at);
}

export const markerCommands: CommandTable = {
  'marker.add': edit({
    title: 'Add a marker',
    args: z.strictObject({ name: nameArg.optional(), at: timeArg.optional() }),
    keys: [{ key: 'M' }],
    run({ name, at }, { world, song }) {
      const time = at === undefined ? playheadOf(world) : parseTime(at, world.song);
      const count = world.song.markers.filter(({ end }) => end === undefined).length;
      store(song, { id: newId(), name: name ?? freeName(world.song.markers, `M${count + 1}`), at: time });
    },
  }),
  'part.add': edit({
    title: 'Name a part of the song',
    args: z.strictObject({
      name: nameArg,
      from: timeArg.optional().describe('By default in to out, or else from the playhead to the next part'),
      to: timeArg.optional(),
    }),
    keys: [{ key: 'Shift+P' }],
    ask: () => ({ name: { value: '' } }),
    run({ name, from, to }, { world, song, session }) {
      const marked = from === undefined ? markedRange(session.live, world.song) : undefined;
      const at = marked?.start ?? (from === undefined ? playheadOf(world) : parseTime(from, world.song));
      const next = world.song.markers.find((one) => one.end !== undefined && one.at > at)?.at ?? song.length;
      const end = marked?.end ?? (to === undefined ? next : parseTime(to, world.song));
      // Parts don't overlap: the new one takes its range from those that were there.
      song.markers = world.song.markers.flatMap((one) => {
        if (one.end === undefined || one.end <= at || one.at >= end) return one;
        return one.at < at ? { ...one, end: at } : one.end > end ? { ...one, at: end } : [];
      });
      store(song, { id: newId(), name, at, end });
    },
  }),
  'marker.update': edit({
    title: 'Rename the marker or part',
    args: z.strictObject({
      marker,
      name: nameArg.optional(),
      at: timeArg.optional(),
      end: timeArg.optional(),
    }),
    keys: [{ key: 'Alt+M' }],
    ask: (world, given) =>
      (given.at ?? given.end) ? {} : { name: { value: markerOf(world, given.marker).name } },
    run(args, { world, song }) {
      const before = markerOf(world, args.marker);
      const changed = { ...before };
      changed.name = args.name ?? changed.name;
      if (args.at !== undefined) changed.at = parseTime(args.at, world.song);
      if (args.end !== undefined) changed.end = parseTime(args.end, world.song);
      store(song, changed);
      // Parts that met go on meeting.
      for (const one of world.song.markers) {
        if (one.end === undefined || changed.end === undefined || one === before) continue;
        if (one.end === before.at) store(song, { ...one, end: changed.at });
        else if (one.at === before.end) store(song, { ...one, at: changed.end });
      }
    },
  }),
  'marker.remove': edit({
    title: 'Remove the marker or part',
    args: z.strictObject({ marker }),
    keys: [{ key: 'Alt+Shift+M' }],
    run(args, { world, song }) {
      song.markers.splice(world.song.markers.indexOf(markerOf(world, args.marker)), 1);
    },
  }),
};

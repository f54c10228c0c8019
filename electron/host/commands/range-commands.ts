import {
  barAt,
  beatAt,
  frames,
  Refusal,
  snapToFrame,
  type Ticks,
  type TimeRange,
  type Track,
  ticks,
  timeOfBar,
  timeOfBeat,
  z,
} from '@sequoia/sdk';
import { allTracks, type Composer, type LiveState, markedRange, parseTime } from '@sequoia/sdk/internal';
import { type Clipboard, copyRange, paste } from '../editing/clipboard';
import { laneOf, pick, playheadOf } from '../editing/lanes';
import { spliceSong } from '../editing/splice-time';
import type { Session } from '../session/session';
import {
  type CommandTable,
  choiceArg,
  choicesOf,
  command,
  edit,
  type HostCommand,
  sectionsArg,
  timeArg,
} from './host-command';
import { choose, partAt, partsOf, rigOf } from './lookup';

type Marks = LiveState['marks'][string];

/** A loop that is on follows the marks. */
function setMarks(session: Session, marks: Marks): void {
  const { song, playback } = session;
  session.setLive({ marks: { ...session.live.marks, [song.id]: marks } });
  if (playback.anchor.loop) playback.transport.setLoop(session.loopRange());
}

/** A mark that would cross the other one clears it. */
function mark(edge: 'in' | 'out', title: string, key: string): HostCommand {
  return command({
    title,
    args: z.strictObject({ at: timeArg.optional() }),
    keys: [{ key }],
    run(args, { session, at }) {
      const { song } = session;
      const wanted = args.at === undefined ? session.playback.position(at) : parseTime(args.at, song);
      const time = ticks(Math.min(song.length, snapToFrame(Math.max(0, wanted), song.rate)));
      if (time === (edge === 'in' ? song.length : 0))
        throw new Refusal('That would leave nothing between in and out');
      const marks = { ...session.live.marks[song.id], [edge]: time };
      setMarks(session, (marks.in ?? 0) < (marks.out ?? Infinity) ? marks : { [edge]: time });
    },
  });
}

function takeTracks(world: Composer): Track[] {
  const { take } = rigOf(world).object;
  if (!take) throw new Refusal('There is no take to copy from; press R to record one');
  return take.tracks;
}

function onFrames({ rate, length }: Composer['song'], { start, end }: TimeRange): TimeRange {
  return { start: snapToFrame(start, rate), end: ticks(Math.min(length, snapToFrame(end, rate))) };
}

/** A frame that stands for a beat counts as the beat, so that what is pasted keeps to the grid. */
function musical({ song }: Composer, time: Ticks): Ticks {
  const beat = timeOfBeat(song.tempo, Math.round(beatAt(song.tempo, time)));
  return Math.abs(beat - time) <= frames(1, song.rate) / 2 ? beat : time;
}

function copyOfTake(world: Composer, range: TimeRange): Clipboard {
  const framed = onFrames(world.song, range);
  return {
    ...copyRange(world.song, takeTracks(world), framed),
    range: { ...framed, start: musical(world, framed.start) },
  };
}

function bars(title: string, key: string, direction: 1 | -1): HostCommand {
  return edit({
    title,
    args: z.strictObject({
      bars: z.int().min(1).max(999).meta({ title: 'Bars' }),
      bar: z.int().min(1).optional().meta({ title: 'From bar', description: "By default the playhead's" }),
    }),
    keys: [{ key }],
    ask: (world) => ({ bars: { value: 4 }, bar: { value: barOf(world) + 1 } }),
    run(args, context) {
      const { world, song } = context;
      const { tempo, length } = world.song;
      const bar = args.bar === undefined ? barOf(world) : args.bar - 1;
      const at = timeOfBar(tempo, bar);
      const span =
        direction > 0
          ? (timeOfBar(tempo, bar + 1) - at) * args.bars
          : Math.min(length, timeOfBar(tempo, bar + args.bars)) - at;
      if (at >= length + Math.max(0, direction)) throw new Refusal(`The song ends before bar ${bar + 1}`);
      if (length + direction * span < frames(1, song.rate))
        throw new Refusal('That would leave a song with no length');
      const lanes = song.bindings.flatMap(allTracks).map((track) => laneOf(context, track));
      spliceSong(song, lanes, at, ticks(direction * span));
    },
  });
}

function barOf(world: Composer): number {
  return Math.max(0, Math.floor(barAt(world.song.tempo, musical(world, playheadOf(world))) + 1e-6));
}

export const rangeCommands: CommandTable = {
  'range.in': mark('in', 'Mark in', 'I'),
  'range.out': mark('out', 'Mark out', 'O'),
  'range.clear': command({
    title: 'Clear in and out',
    keys: [{ key: 'Alt+X' }],
    run: (_, { session }) => setMarks(session, {}),
  }),
  'range.part': command({
    title: 'Mark this part of the song',
    args: z.strictObject({ part: choiceArg.optional() }),
    keys: [{ key: 'P' }],
    run({ part }, { session, at }) {
      const world = session.worldAt(at);
      const found = part === undefined ? partAt(world) : choose(partsOf(world.song), part, 'part');
      if (!found) throw new Refusal('The playhead is in no part; mark in and out, and name one with Shift+P');
      const { start, end } = onFrames(world.song, found);
      setMarks(session, { in: start, out: end });
    },
  }),

  'edit.copy': command({
    title: 'Copy',
    args: z.strictObject({
      sections: sectionsArg.describe(
        'By default the take between in and out, or else the shot at the playhead',
      ),
    }),
    keys: [{ key: 'Ctrl+C' }],
    run({ sections }, { session, at, desk }) {
      const world = session.worldAt(at);
      const marked = sections?.length ? undefined : markedRange(session.live, world.song);
      if (marked) session.clipboard = copyOfTake(world, marked);
      else {
        const lanes = pick({ world, song: world.song }, sections);
        const start = ticks(Math.min(...lanes.map((lane) => lane.sections[0].start)));
        const tracks = lanes.map(({ track, sections: picked }) => ({ source: track, sections: picked }));
        session.clipboard = {
          song: world.song,
          range: { start: musical(world, start), end: world.song.length },
          tracks,
        };
      }
      desk.log.write(
        'notice',
        `Sections copied: ${session.clipboard.tracks.flatMap((track) => track.sections).length}`,
      );
    },
  }),
  'edit.paste': edit({
    title: 'Paste',
    args: z.strictObject({ at: timeArg.optional() }),
    keys: [{ key: 'Ctrl+V' }],
    run(args, context) {
      const { world, session } = context;
      if (!session.clipboard) throw new Refusal('Nothing has been copied');
      const at = args.at === undefined ? playheadOf(world) : parseTime(args.at, world.song);
      if (at >= world.song.length) throw new Refusal('That would put a section after the end of the song');
      paste(context, session.clipboard, musical(world, at));
    },
  }),
  'part.copy': edit({
    title: 'Copy one part onto another',
    args: z.strictObject({
      from: choiceArg.meta({ title: 'Copy the cuts of' }),
      to: choiceArg.meta({ title: 'Onto' }),
    }),
    keys: [{ key: 'Alt+C' }],
    ask(world) {
      const parts = partsOf(world.song);
      if (parts.length < 2)
        throw new Refusal('The song needs two parts; mark in and out, and name each with Shift+P');
      const from = partAt(world) ?? parts[0];
      const kind = (name = ''): string => name.replace(/[\s\d]+$/, '');
      const others = parts.filter(({ id }) => id !== from?.id);
      return {
        from: choicesOf(parts, from),
        to: choicesOf(parts, others.find(({ name }) => kind(name) === kind(from?.name)) ?? others[0]),
      };
    },
    run(args, context) {
      const { world } = context;
      const parts = partsOf(world.song);
      const to = choose(parts, args.to, 'part');
      paste(context, copyOfTake(world, choose(parts, args.from, 'part')), to.start, to.end);
    },
  }),

  'edit.insertBars': bars('Insert bars', 'Ctrl+B', 1),
  'edit.removeBars': bars('Remove bars', 'Ctrl+Shift+B', -1),
};

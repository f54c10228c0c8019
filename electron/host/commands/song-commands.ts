import {
  formatTimecode,
  frameAt,
  frames,
  parseTimecode,
  Refusal,
  type Sequence,
  sectionIndex,
  z,
} from '@sequoia/sdk';
import {
  allTracks,
  type Composer,
  parseDuration,
  RATE_CHOICES,
  RATES,
  timebaseName,
  timebaseNamed,
} from '@sequoia/sdk/internal';
import { keepName } from '../editing/deleted-names';
import { type Lane, laneOf, onLane } from '../editing/lanes';
import { setLength } from '../editing/splice-time';
import { songAfter } from '../session/add-media';
import { type CommandTable, choiceArg, edit, type HostEdit, lengthArg, nameArg } from './host-command';
import { choose, shift } from './lookup';

const AT_END = {
  hold: 'Hold the last frame',
  cue: 'Cue the next song',
  continue: 'Play on into the next song',
} as const;
const song = choiceArg.optional().describe('By default the present song');

const chosen = (songs: Sequence[], world: Composer, wanted: string | number | undefined): Sequence =>
  choose(songs, wanted ?? world.song.id, 'song');

function lanesOf({ world }: HostEdit, target: Sequence): Lane[] {
  return target.bindings.flatMap(allTracks).map((track) => laneOf({ world, song: target }, track));
}

/** Times stay as they are, but cuts go to the nearest of the new frames, and the start keeps its second. */
export function changeRate(target: Sequence, lanes: readonly Lane[], name: string): void {
  const timebase = timebaseNamed(name);
  if (timebase.rate.num === target.rate.num && timebase.dropFrame === target.dropFrame) return;
  const second = target.startTimecode.slice(0, -3);
  const skipped = timebase.dropFrame && /[1-9]:00$/.test(second) ? Math.round(timebase.rate.num / 15_000) : 0;
  Object.assign(target, timebase, {
    startTimecode: formatTimecode(parseTimecode(`${second}:${skipped}`, timebase), timebase),
  });
  for (const lane of lanes.filter(({ gapless }) => gapless)) {
    const place = (time: number): number => Math.min(target.length, onLane(lane, time));
    for (const one of sectionIndex(lane.track).sections) {
      const moved = Object.assign({ ...one }, { start: place(one.start), end: place(one.end) });
      if (moved.end <= moved.start) throw new Refusal(`At ${name} fps one of the shots would have no length`);
      lane.track.sections[one.id] = moved;
    }
  }
}

export const songCommands: CommandTable = {
  'show.rename': edit({
    title: 'Rename the show',
    args: z.strictObject({ name: nameArg }),
    keys: [{ key: 'Ctrl+F2' }],
    ask: ({ show }) => ({ name: { value: show.name } }),
    run({ name }, { show }) {
      show.name = name;
    },
  }),
  'song.add': edit({
    title: 'Add an empty song',
    args: z.strictObject({ name: nameArg }),
    keys: [{ key: 'Alt+N' }],
    ask: ({ show }) => ({ name: { value: `Song ${show.songs.length + 1}` } }),
    run({ name }, { world, show, session, afterwards }) {
      const added = songAfter(world, name);
      show.songs.push(added);
      if (!session.playback.playing && !session.pass)
        afterwards(() => session.playback.transport.cue(added.id));
    },
  }),
  'song.update': edit({
    title: 'Song settings',
    args: z.strictObject({
      song,
      name: nameArg.optional(),
      rate: z.enum(RATES).optional().meta({ title: 'Frame rate' }),
      startTimecode: z.string().optional().meta({ title: 'Start timecode' }),
      length: lengthArg.optional().meta({ title: 'Length' }),
      atEnd: z.enum(['hold', 'cue', 'continue']).optional().meta({ title: 'At its end' }),
      spare: z.boolean().optional().meta({ title: 'Out of the running order' }),
    }),
    keys: [{ key: 'Shift+F2' }],
    ask(world, given) {
      if (given.spare !== undefined) return {};
      const now = chosen(world.show.songs, world, given.song);
      return {
        name: { value: now.name },
        rate: {
          value: timebaseName(now),
          choices: RATE_CHOICES,
        },
        startTimecode: { value: now.startTimecode },
        length: { value: formatTimecode(frameAt(now.length, now.rate), now) },
        atEnd: {
          value: now.atEnd,
          choices: Object.entries(AT_END).map(([value, label]) => ({ value, label })),
        },
      };
    },
    run(args, context) {
      const before = chosen(context.world.show.songs, context.world, args.song);
      const target = chosen(context.show.songs, context.world, args.song);
      const lanes = lanesOf(context, target);
      target.name = args.name ?? target.name;
      target.atEnd = args.atEnd ?? target.atEnd;
      if (args.spare) target.spare = true;
      else if (args.spare === false) delete target.spare;
      if (args.rate) changeRate(target, lanes, args.rate);
      // A form sends back the fields that the user left alone too, and those were written at the old rate.
      if (args.startTimecode !== undefined && args.startTimecode !== before.startTimecode) {
        target.startTimecode = formatTimecode(
          frameAt(parseDuration(args.startTimecode, target), target.rate),
          target,
        );
      }
      if (
        args.length !== undefined &&
        args.length !== formatTimecode(frameAt(before.length, before.rate), before)
      ) {
        const length = parseDuration(args.length, target);
        if (length < frames(1, target.rate)) throw new Refusal('That would leave a song with no length');
        setLength(target, lanes, frames(frameAt(length - 1, target.rate) + 1, target.rate));
      }
    },
  }),
  'song.move': edit({
    title: 'Move the song in the set list',
    args: z.strictObject({ song, by: z.int() }),
    keys: [
      { key: 'Alt+PageUp', args: { by: -1 }, title: 'Move the song up' },
      { key: 'Alt+PageDown', args: { by: 1 }, title: 'Move the song down' },
    ],
    run: (args, { world, show }) => shift(show.songs, chosen(show.songs, world, args.song), args.by),
  }),
  'song.remove': edit({
    title: 'Remove the song',
    args: z.strictObject({ song }),
    keys: [{ key: 'Alt+Shift+N' }],
    run(args, { world, show }) {
      if (show.songs.length === 1) throw new Refusal('A show needs a song; add another first');
      const target = chosen(show.songs, world, args.song);
      keepName({ world, show }, target);
      show.songs.splice(show.songs.indexOf(target), 1);
    },
  }),
};

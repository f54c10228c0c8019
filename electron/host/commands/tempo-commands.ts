import {
  barAt,
  Refusal,
  type Sequence,
  seconds,
  type Ticks,
  ticks,
  timeOfBar,
  toSeconds,
  z,
} from '@sequoia/sdk';
import { type Composer, parseTime, type Suggestion, tempoAt } from '@sequoia/sdk/internal';
import { type CommandTable, command, edit, timeArg } from './host-command';

const bpm = z.number().min(10).max(1000).meta({ title: 'Tempo', unit: 'bpm' });
const beatsPerBar = z.int().min(1).max(32).meta({ title: 'Beats in a bar' });

/** A pause this long starts the count again. */
const TAP_PAUSE = seconds(2.5);
const FIRST_ESTIMATE = 4;

function present({ song, time }: Composer): Record<'bpm' | 'beatsPerBar', Suggestion> {
  const now = tempoAt(song.tempo, time);
  return { bpm: { value: now.bpm }, beatsPerBar: { value: now.beatsPerBar } };
}

/** Slides the change that holds at `time` by the least that puts a bar line there. Bar 1 stays the first whole bar. */
function setDownbeat(song: Sequence, time: Ticks): void {
  const change = tempoAt(song.tempo, time);
  const bar = seconds((60 / change.bpm) * change.beatsPerBar);
  const bars = change === song.tempo[0] ? Math.floor(time / bar) : Math.round((time - change.at) / bar);
  change.at = ticks(Math.max(0, time - (bars * seconds(60 * change.beatsPerBar)) / change.bpm));
}

/** The straight line that fits the taps best: the length of a beat, and when the first one fell. */
function fitTaps(taps: readonly number[]): { beat: number; first: number } {
  const middle = (taps.length - 1) / 2;
  const mean = taps.reduce((sum, tap) => sum + tap, 0) / taps.length;
  const spread = taps.reduce((sum, _, i) => sum + (i - middle) ** 2, 0);
  const beat = taps.reduce((sum, tap, i) => sum + (i - middle) * (tap - mean), 0) / spread;
  return { beat, first: mean - beat * middle };
}

export const tempoCommands: CommandTable = {
  'tempo.set': edit({
    title: 'Set the tempo and metre',
    args: z.strictObject({
      bpm: bpm.optional(),
      beatsPerBar: beatsPerBar.optional(),
      downbeat: timeArg
        .optional()
        .describe('Any bar line. With it, the tempo there is set, and not that at the playhead'),
    }),
    keys: [{ key: 'Alt+T' }],
    ask: present,
    run(args, { world, song }) {
      const downbeat = args.downbeat === undefined ? undefined : parseTime(args.downbeat, world.song);
      const change = tempoAt(song.tempo, downbeat ?? world.time);
      change.bpm = args.bpm ?? change.bpm;
      change.beatsPerBar = args.beatsPerBar ?? change.beatsPerBar;
      if (downbeat !== undefined) setDownbeat(song, downbeat);
    },
  }),
  'tempo.downbeat': edit({
    title: 'Set the downbeat at the playhead',
    keys: [{ key: 'Alt+Shift+B' }],
    run: (_, { world, song }) => setDownbeat(song, world.time),
  }),
  'tempo.change': edit({
    title: 'Change tempo or metre from this bar',
    args: z.strictObject({ bpm, beatsPerBar }),
    keys: [{ key: 'Alt+Shift+T' }],
    ask: present,
    run(args, { world, song }) {
      const { tempo } = world.song;
      const at = timeOfBar(tempo, Math.max(0, Math.round(barAt(tempo, world.time))));
      const others = tempo.filter((change) => Math.abs(change.at - at) > 1);
      song.tempo = [...others, { at, ...args }].sort((a, b) => a.at - b.at) as Sequence['tempo'];
    },
  }),
  'tempo.removeChange': edit({
    title: 'Remove this tempo change',
    keys: [{ key: 'Ctrl+Alt+B' }],
    run(_, { world, song }) {
      const place = world.song.tempo.indexOf(tempoAt(world.song.tempo, world.time + seconds(0.03)));
      if (place === 0) throw new Refusal('There is no tempo change before the playhead');
      song.tempo.splice(place, 1);
    },
  }),
  'tempo.tap': command({
    title: 'Tap the tempo',
    keys: [{ key: 'Shift+B' }],
    run(_, { session, at, desk }) {
      const last = session.taps.at(-1);
      const taps = last !== undefined && at > last && at - last < TAP_PAUSE ? [...session.taps, at] : [at];
      session.taps = taps;
      if (taps.length === 1)
        desk.log.write('notice', 'Keep tapping on the beat. The first tap is the downbeat.');
      if (taps.length < FIRST_ESTIMATE) return;
      const { beat, first } = fitTaps(taps);
      const tapped = Math.round(600 / toSeconds(beat)) / 10;
      if (!bpm.safeParse(tapped).success) throw new Refusal('Those taps are too quick to be a tempo');
      const { playback } = session;
      const setTempo = ({ world, song }: { world: Composer; song: Sequence }): void => {
        tempoAt(song.tempo, world.time).bpm = tapped;
        if (playback.anchor.speed === 1) setDownbeat(song, ticks(Math.max(0, world.time - (at - first))));
      };
      session.edit('Tap the tempo', at, setTempo, taps.length > FIRST_ESTIMATE);
    },
  }),
};

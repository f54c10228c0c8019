import {
  beatAt,
  frameAt,
  frames,
  Refusal,
  seconds,
  sectionIndex,
  snapToFrame,
  ticks,
  timeOfBeat,
  z,
} from '@sequoia/sdk';
import {
  type Composer,
  clampTicks,
  cutList,
  cutTrack,
  parseTime,
  songBeside,
  timecodeAt,
} from '@sequoia/sdk/internal';
import type { Session } from '../session/session';
import { type CommandTable, choiceArg, choicesOf, command, type HostCommand } from './host-command';
import { choose, rigOf } from './lookup';

const TOP_SPEED = 4;
const SLOWEST = 0.01;

function seek(session: Session, to: number, scrubbed = false): void {
  session.refuseWhileRecording('move the playhead');
  session.playback.seek(clampTicks(to, 0, session.song.length), scrubbed);
}

function cue(session: Session, song: string): void {
  session.refuseWhileRecording('change song');
  session.playback.transport.cue(song);
}

function songStep(title: string, key: string, by: 1 | -1): HostCommand {
  return command({
    title,
    keys: [{ key }],
    run(_, { session }) {
      const song = songBeside(session.show, session.song, by);
      if (!song) throw new Refusal(`This is the ${by > 0 ? 'last' : 'first'} song`);
      cue(session, song.id);
    },
  });
}

/** Goes to the next of some places in a direction, or to the song's edge. */
function jump(
  title: string,
  key: string,
  direction: 1 | -1,
  places: (world: Composer) => number[],
): HostCommand {
  return command({
    title,
    keys: [{ key, repeats: true }],
    run(_, { session, at }) {
      const { song, playback } = session;
      const now = playback.position(at);
      const all = places(session.worldAt(at)).map((time) => snapToFrame(time, song.rate));
      // While playing, the place just passed is the one being left.
      const margin = playback.playing ? seconds(0.5) : 0;
      const found =
        direction > 0 ? all.filter((time) => time > now) : all.filter((time) => time < now - margin);
      seek(session, direction > 0 ? Math.min(song.length, ...found) : Math.max(0, ...found));
    },
  });
}

function cutsIn(world: Composer): number[] {
  const rig = rigOf(world);
  const track = cutTrack(rig, rig.object.take);
  return track ? [...sectionIndex(track).starts] : [];
}

const markersIn = ({ song }: Composer): number[] => song.markers.map(({ at }) => at);

const beatsNear = ({ song: { tempo }, time }: Composer): number[] =>
  [-3, -2, -1, 0, 1, 2].map((by) => timeOfBeat(tempo, Math.round(beatAt(tempo, time)) + by));

/** A marker's name, a shot's number as `shot 12` or `#3A`, or a time. Bars and markers land on their nearest frame. */
function placeOf(text: string, world: Composer): number {
  const { song } = world;
  const wanted = text.normalize('NFKC').trim().toUpperCase();
  const marker = song.markers.find(({ name }) => name.toUpperCase() === wanted);
  if (marker) return snapToFrame(marker.at, song.rate);
  const number = /^(?:SHOT|#|镜头)\s*(\d+[A-Z]*)$/.exec(wanted)?.[1];
  if (number === undefined)
    return /^(B|第)/.test(wanted) ? snapToFrame(parseTime(text, song), song.rate) : parseTime(text, song);
  const rig = rigOf(world);
  const cut = rig.object.take && cutList(world, rig, rig.object.take).find((one) => one.number === number);
  if (!cut) throw new Refusal(`There is no shot ${number}`);
  return cut.section.start;
}

/** Each press in the direction of travel doubles the speed. */
function shuttle(title: string, key: string, direction: number): HostCommand {
  return command({
    title,
    keys: [{ key }],
    run(_, { session }) {
      const { speed } = session.playback.anchor;
      const next = speed * direction > 0 ? Math.min(TOP_SPEED, Math.abs(speed) * 2) * direction : direction;
      if (next !== 1) session.refuseWhileRecording('shuttle');
      session.playback.play(next);
    },
  });
}

const byHand: CommandTable = {
  'transport.play': command({ title: 'Play', run: (_, { session }) => session.playback.play() }),
  'transport.pause': command({
    title: 'Pause',
    keys: [{ key: 'K' }],
    run: (_, { session, at }) => session.playback.pause(at),
  }),
  'transport.toggle': command({
    title: 'Play or pause',
    keys: [{ key: 'Space' }],
    run: (_, { session: { playback }, at }) => (playback.playing ? playback.pause(at) : playback.play()),
  }),
  'transport.seek': command({
    title: 'Go to',
    keys: [{ key: 'Ctrl+G' }],
    ask: () => ({ to: { value: '' } }),
    args: z.strictObject({
      to: z
        .string()
        .meta({ title: 'Go to', description: '01:00:12:15, 12.5s, 300f, bar 17, shot 12, or a marker' }),
      scrub: z.boolean().default(false),
    }),
    run({ to, scrub }, { session, at }) {
      const { song } = session;
      const time = placeOf(to, session.worldAt(at));
      if (time >= song.length + frames(1, song.rate)) {
        throw new Refusal(`${to} is after the song, which ends at ${timecodeAt(song, song.length)}`);
      }
      seek(session, time, scrub);
    },
  }),
  'transport.toStart': command({
    title: 'Go to the start',
    keys: [{ key: 'Home' }],
    run: (_, { session }) => seek(session, 0),
  }),
  'transport.toEnd': command({
    title: 'Go to the end',
    keys: [{ key: 'End' }],
    run: (_, { session }) => seek(session, session.song.length),
  }),
  'transport.step': command({
    title: 'Step by frames',
    args: z.strictObject({ frames: z.int().min(-1e6).max(1e6) }),
    keys: [
      { key: 'ArrowLeft', args: { frames: -1 }, title: 'Back one frame', repeats: true },
      { key: 'ArrowRight', args: { frames: 1 }, title: 'Forward one frame', repeats: true },
    ],
    run(args, { session, at }) {
      const { playback, song } = session;
      session.refuseWhileRecording('move the playhead');
      playback.pause(at);
      seek(session, frames(frameAt(playback.position(at), song.rate) + args.frames, song.rate), true);
    },
  }),
  'transport.previousCut': jump('Go to the previous cut', 'ArrowUp', -1, cutsIn),
  'transport.nextCut': jump('Go to the next cut', 'ArrowDown', 1, cutsIn),
  'transport.previousBeat': jump('Back one beat', 'Shift+ArrowLeft', -1, beatsNear),
  'transport.nextBeat': jump('Forward one beat', 'Shift+ArrowRight', 1, beatsNear),
  'transport.previousMarker': jump('Go to the previous marker or part', 'Shift+ArrowUp', -1, markersIn),
  'transport.nextMarker': jump('Go to the next marker or part', 'Shift+ArrowDown', 1, markersIn),
  'transport.reverse': shuttle('Shuttle back', 'J', -1),
  'transport.forward': shuttle('Shuttle forward', 'L', 1),
  'transport.speed': command({
    title: 'Set the playback speed',
    keys: [{ key: 'Shift+Space' }],
    args: z.strictObject({
      speed: z
        .number()
        .refine((speed) => Math.abs(speed) <= TOP_SPEED, 'it must be from -4 to 4')
        .refine((speed) => speed === 0 || Math.abs(speed) >= SLOWEST, 'the slowest is 0.01')
        .meta({
          title: 'Playback speed',
          description: 'From -4 to 4; below 0 is reverse',
          unit: '×',
          minimum: -TOP_SPEED,
          maximum: TOP_SPEED,
        }),
    }),
    ask: (_world, _given, { session }) => ({ speed: { value: session.playback.speed } }),
    run({ speed }, { session, at }) {
      const { playback } = session;
      if (speed === 0) return playback.pause(at);
      if (speed !== 1) session.refuseWhileRecording('change the speed');
      playback.speed = speed;
      if (playback.playing) playback.play();
    },
  }),
  'transport.advance': command({
    title: 'Advance by fixed steps',
    args: z.strictObject({
      steps: z.int().min(0).max(100_000).default(1),
      fps: z
        .number()
        .min(1)
        .max(1000)
        .optional()
        .describe("Steps in a second; by default the song's frame rate"),
    }),
    run({ steps, fps }, { session: { playback, song } }) {
      playback.step(ticks(steps * (fps ? seconds(1 / fps) : frames(1, song.rate))));
    },
  }),
  'transport.loop': command({
    title: 'Loop',
    args: z.strictObject({ on: z.boolean().optional() }),
    keys: [{ key: 'Shift+L' }],
    run({ on }, { session }) {
      session.refuseWhileRecording('loop');
      const { transport, anchor } = session.playback;
      transport.setLoop((on ?? !anchor.loop) ? session.loopRange() : null);
    },
  }),
  'song.select': command({
    title: 'Cue a song',
    args: z.strictObject({ song: choiceArg }),
    keys: [{ key: 'Ctrl+Shift+G' }],
    ask: ({ show, song }) => ({ song: choicesOf(show.songs, song) }),
    run: ({ song }, { session }) => cue(session, choose(session.show.songs, song, 'song').id),
  }),
  'song.previous': songStep('Previous song', 'PageUp', -1),
  'song.next': songStep('Next song', 'PageDown', 1),
};

export const transportCommands: CommandTable = Object.fromEntries(
  Object.entries(byHand).map(([id, one]): [string, HostCommand] => [
    id,
    {
      ...one,
      run(args, context) {
        context.session.playback.refuseWhileLed();
        return one.run(args, context);
      },
    },
  ]),
);

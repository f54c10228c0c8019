import { frameAt, frames, Refusal, sectionIndex, type Ticks, z } from '@sequoia/sdk';
import { clampTicks, cutTrack, parseTime, timecodeAt, ZERO } from '@sequoia/sdk/internal';
import type { Session } from '../session/session';
import { type CommandTable, choiceArg, command, type HostCommand, timeArg } from './host-command';
import { choose, rigOf } from './lookup';

const TOP_SPEED = 4;

function seek(session: Session, to: number, scrubbed = false): void {
  session.refuseWhileRecording('move the playhead');
  session.playback.seek(clampTicks(to, 0, session.song.length), scrubbed);
}

function cue(session: Session, song: string): void {
  session.refuseWhileRecording('change song');
  session.playback.transport.cue(song);
}

function songStep(title: string, key: string, by: number): HostCommand {
  return command({
    title,
    keys: [{ key }],
    run(_, { session }) {
      const song = session.show.songs[session.show.songs.indexOf(session.song) + by];
      if (!song) throw new Refusal(`This is the ${by > 0 ? 'last' : 'first'} song`);
      cue(session, song.id);
    },
  });
}

function cutStep(
  title: string,
  key: string,
  pick: (starts: Ticks[], now: Ticks) => Ticks | undefined,
): HostCommand {
  return command({
    title,
    keys: [{ key, repeats: true }],
    run(_, { session, at }) {
      const rig = rigOf(session.worldAt(at));
      const track = cutTrack(rig, rig.object.take);
      const starts = track ? sectionIndex(track).sections.map((section) => section.start) : [];
      seek(
        session,
        pick([ZERO, ...starts, session.song.length], session.playback.position(at)) ??
          session.playback.position(at),
      );
    },
  });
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

export const transportCommands: CommandTable = {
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
    title: 'Go to a time',
    args: z.strictObject({ to: timeArg, scrub: z.boolean().default(false) }),
    run({ to, scrub }, { session }) {
      const { song } = session;
      const time = parseTime(to, song);
      if (time >= song.length + frames(1, song.rate)) {
        throw new Refusal(`${to} is after the song, which ends at ${timecodeAt(song, song.length)}`);
      }
      seek(session, time, scrub);
    },
  }),
  'transport.start': command({
    title: 'Go to the start',
    keys: [{ key: 'Home' }],
    run: (_, { session }) => seek(session, 0),
  }),
  'transport.end': command({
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
  'transport.previousCut': cutStep('Go to the previous cut', 'ArrowUp', (starts, now) =>
    starts.findLast((start) => start < now),
  ),
  'transport.nextCut': cutStep('Go to the next cut', 'ArrowDown', (starts, now) =>
    starts.find((start) => start > now),
  ),
  'transport.reverse': shuttle('Shuttle back', 'J', -1),
  'transport.forward': shuttle('Shuttle forward', 'L', 1),
  'transport.loop': command({
    title: 'Loop',
    args: z.strictObject({ on: z.boolean().optional() }),
    keys: [{ key: 'Shift+L' }],
    run({ on }, { session }) {
      session.refuseWhileRecording('loop');
      const { transport, anchor, song } = session.playback;
      transport.setLoop((on ?? !anchor.loop) ? { start: ZERO, end: song.length } : null);
    },
  }),
  'song.select': command({
    title: 'Cue a song',
    args: z.strictObject({ song: choiceArg }),
    run: ({ song }, { session }) => cue(session, choose(session.show.songs, song, 'song').id),
  }),
  'song.previous': songStep('Previous song', 'PageUp', -1),
  'song.next': songStep('Next song', 'PageDown', 1),
};

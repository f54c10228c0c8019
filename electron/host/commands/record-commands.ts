import { Refusal, seconds, type Ticks, z } from '@sequoia/sdk';
import { parseDuration, recordableTake, tempoAt, ZERO } from '@sequoia/sdk/internal';
import type { Session } from '../session/session';
import { type CommandTable, choiceArg, command, edit, timeArg } from './host-command';
import { bindingOf, boundObject, choose } from './lookup';

const MAX_PREROLL_SECONDS = 60;

/** Whole bars at the tempo where the pass begins. Recording from a rolling song needs none. */
function countIn(session: Session, at: Ticks): Ticks {
  if (session.playback.playing) return ZERO;
  const { bpm, beatsPerBar } = tempoAt(session.song.tempo, session.recordPoint(at));
  return seconds((session.live.countIn * beatsPerBar * 60) / bpm);
}

const takeArgs = { take: choiceArg, binding: choiceArg.optional() };

export const recordCommands: CommandTable = {
  'record.start': command({
    title: 'Start recording',
    args: z.strictObject({ preroll: timeArg.optional() }),
    run({ preroll }, { session, at }) {
      const length = preroll === undefined ? countIn(session, at) : parseDuration(preroll, session.song);
      if (length > seconds(MAX_PREROLL_SECONDS))
        throw new Refusal(`A pre-roll is at most ${MAX_PREROLL_SECONDS} s`);
      session.startRecording(at, length);
    },
  }),
  'record.stop': command({ title: 'Stop recording', run: (_, { session, at }) => session.stopRecording(at) }),
  'record.toggle': command({
    title: 'Record a take, or stop',
    keys: [{ key: 'R' }],
    run: (_, { session, at }) =>
      session.pass ? session.stopRecording(at) : session.startRecording(at, countIn(session, at)),
  }),
  'record.arm': command({
    title: 'Arm for recording',
    args: z.strictObject({ binding: choiceArg, armed: z.boolean().default(true) }),
    run({ binding, armed }, { session, at }) {
      session.refuseWhileRecording('change what is armed');
      const world = session.worldAt(at);
      const object = boundObject(world, binding);
      if (!recordableTake(world, object))
        throw new Refusal(`${object.name} has nothing that can be recorded`);
      session.setLive({ armed: { ...session.live.armed, [object.id]: armed } });
    },
  }),
  'record.countIn': command({
    title: 'Set the count-in',
    args: z.strictObject({ bars: z.int().min(0).max(4) }),
    run: ({ bars }, { session }) => session.setLive({ countIn: bars }),
  }),
  'take.activate': edit({
    title: 'Choose take',
    args: z.strictObject(takeArgs),
    run(args, { world, song }) {
      const binding = bindingOf(song, boundObject(world, args.binding));
      binding.activeTake = choose(binding.takes, args.take, 'take').id;
    },
  }),
  'take.star': edit({
    title: 'Star take',
    args: z.strictObject(takeArgs),
    run(args, { world, song }) {
      const take = choose(bindingOf(song, boundObject(world, args.binding)).takes, args.take, 'take');
      if (take.starred) delete take.starred;
      else take.starred = true;
    },
  }),
};

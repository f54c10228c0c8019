import { Refusal, seconds, type Ticks, z } from '@sequoia/sdk';
import { markedRange, parseDuration, recordableTake, tempoAt } from '@sequoia/sdk/internal';
import type { PassPlan } from '../session/recording';
import type { Session } from '../session/session';
import {
  type CommandTable,
  choiceArg,
  choicesOf,
  command,
  type HostCommand,
  lengthArg,
} from './host-command';
import { boundObject } from './lookup';

const MAX_PREROLL_SECONDS = 60;

const preroll = lengthArg.optional().describe('By default the count-in');

/** The count-in is whole bars at the tempo where the pass begins. Recording on from a rolling song needs none. */
function start(
  session: Session,
  at: Ticks,
  given: string | undefined,
  plan: Omit<PassPlan, 'preroll'> = {},
): void {
  const { song, live, playback } = session;
  const { bpm, beatsPerBar } = tempoAt(song.tempo, plan.range?.start ?? session.recording.startPoint(at));
  const bars = playback.playing && !plan.range ? 0 : live.countIn;
  const length = given === undefined ? seconds((bars * beatsPerBar * 60) / bpm) : parseDuration(given, song);
  if (length > seconds(MAX_PREROLL_SECONDS))
    throw new Refusal(`A pre-roll is at most ${MAX_PREROLL_SECONDS} s`);
  session.recording.start(at, { ...plan, preroll: length });
}

/** With the loop on, R records over the loop, a take each time round. */
function startFromHere(session: Session, at: Ticks, given?: string): void {
  start(session, at, given, session.playback.anchor.loop ? { range: session.loopRange(), repeat: true } : {});
}

function overRange(title: string, key: string, repeat: boolean): HostCommand {
  return command({
    title,
    args: z.strictObject({ preroll }),
    keys: [{ key }],
    run(args, { session, at }) {
      const range = markedRange(session.live, session.song);
      if (!range)
        throw new Refusal('Mark the range first: I and O for in and out, or P for this part of the song');
      start(session, at, args.preroll, { range, repeat });
    },
  });
}

function arm(session: Session, at: Ticks, binding: string | number, armed?: boolean): void {
  session.refuseWhileRecording('change what is armed');
  const world = session.worldAt(at);
  const object = boundObject(world, binding);
  if (!recordableTake(world, object)) throw new Refusal(`${object.name} has nothing that can be recorded`);
  session.setLive({
    armed: { ...session.live.armed, [object.id]: armed ?? !session.isArmed(object, world) },
  });
}

export const recordCommands: CommandTable = {
  'record.start': command({
    title: 'Record with no count-in',
    args: z.strictObject({ preroll: lengthArg.default('0s') }),
    keys: [{ key: 'Ctrl+Alt+R' }],
    run: (args, { session, at }) => startFromHere(session, at, args.preroll),
  }),
  'record.punch': overRange('Punch in over the marked range', 'Shift+R', false),
  'record.loop': overRange('Loop-record the marked range', 'Alt+R', true),
  'record.stop': command({
    title: 'Stop recording',
    run: (_, { session, at }) => session.recording.stop(at),
  }),
  'record.toggle': command({
    title: 'Record a take, or stop',
    keys: [{ key: 'R' }],
    run: (_, { session, at }) => (session.pass ? session.recording.stop(at) : startFromHere(session, at)),
  }),
  'record.arm': command({
    title: 'Arm for recording',
    args: z.strictObject({ binding: choiceArg, armed: z.boolean().default(true) }),
    run: ({ binding, armed }, { session, at }) => arm(session, at, binding, armed),
  }),
  'record.toggleArm': command({
    title: 'Arm or disarm for recording',
    args: z.strictObject({ binding: choiceArg }),
    keys: [{ key: 'Alt+A' }],
    ask: (world) => ({
      binding: choicesOf(world.allObjects().filter((object) => recordableTake(world, object))),
    }),
    run: ({ binding }, { session, at }) => arm(session, at, binding),
  }),
  'record.countIn': command({
    title: 'Set the count-in',
    args: z.strictObject({ bars: z.int().min(0).max(4).meta({ title: 'Bars' }) }),
    keys: [{ key: 'Alt+Shift+R' }],
    ask: (_world, _given, { session }) => ({ bars: { value: session.live.countIn } }),
    run: ({ bars }, { session }) => session.setLive({ countIn: bars }),
  }),
};

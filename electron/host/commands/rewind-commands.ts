import { seconds, z } from '@sequoia/sdk';
import { keepThat } from '../rewind/keep-that';
import { SETTINGS } from '../rewind/settings';
import { type CommandTable, command } from './host-command';

const { replaySeconds, replaySpeed, ...limits } = SETTINGS;

export const rewindCommands: CommandTable = {
  'rewind.start': command({
    title: 'Rewind while held',
    args: z.strictObject({ speed: z.number().min(0.1).max(16).default(1) }),
    keys: [{ key: 'U' }],
    run({ speed }, { session, gone }) {
      session.playback.refuseWhileLed();
      session.rewinder.rewind(speed, gone);
    },
  }),
  'rewind.stop': command({
    title: 'Stop rewinding, and carry on',
    run: (_, { session, at }) => session.rewinder.letGo(at),
  }),
  'rewind.keep': command({
    title: 'Keep that as a take',
    args: z.strictObject({
      seconds: z.number().positive().max(3600).optional().describe('Looks back no further'),
    }),
    keys: [{ key: 'Shift+U' }],
    run(args, { desk, session, at }) {
      session.refuseWhileRecording('keep something else');
      const { rewinder } = session;
      rewinder.letGo(at);
      const { history } = rewinder;
      const since = Math.max(
        history.startAt(at),
        args.seconds ? history.tapeAt(at) - seconds(args.seconds) : 0,
      );
      return desk.inTurn(async () =>
        desk.log.write('notice', `Kept as ${await keepThat(session, since, at)}`),
      );
    },
  }),
  'rewind.clear': command({
    title: 'Clear the rewind history',
    run: (_, { session, at }) => session.rewinder.clear(at),
  }),
  'rewind.settings': command({
    title: 'Set the rewind history',
    args: z.strictObject(limits).partial(),
    ask: (_world, _given, { session: { rewinder } }) => ({
      seconds: { value: rewinder.settings.seconds },
      intervalMs: { value: rewinder.settings.intervalMs },
      megabytes: { value: rewinder.settings.megabytes },
    }),
    run: (args, { session }) => session.rewinder.configure(args),
  }),
  'replay.start': command({
    title: 'Replay the last seconds',
    args: z.strictObject({
      on: z.enum(['preview', 'program']).default('preview'),
      seconds: replaySeconds.optional(),
      speed: replaySpeed.optional(),
    }),
    keys: [
      { key: 'Y', args: { on: 'preview' }, title: 'Replay on preview' },
      { key: 'Shift+Y', args: { on: 'program' }, title: 'Replay on program' },
    ],
    run(args, { session: { rewinder }, at }) {
      const { settings } = rewinder;
      rewinder.replay(
        args.on,
        seconds(args.seconds ?? settings.replaySeconds),
        args.speed ?? settings.replaySpeed,
        at,
      );
    },
  }),
  'replay.stop': command({ title: 'End the replay', run: (_, { session }) => session.rewinder.endReplay() }),
  'replay.settings': command({
    title: 'Set the length and speed of replays',
    args: z.strictObject({ seconds: replaySeconds, speed: replaySpeed }).partial(),
    keys: [{ key: 'Alt+Y' }],
    ask: (_world, _given, { session: { rewinder } }) => ({
      seconds: { value: rewinder.settings.replaySeconds },
      speed: { value: rewinder.settings.replaySpeed },
    }),
    run: ({ seconds: length, speed }, { session }) =>
      session.rewinder.configure({
        ...(length && { replaySeconds: length }),
        ...(speed && { replaySpeed: speed }),
      }),
  }),
};

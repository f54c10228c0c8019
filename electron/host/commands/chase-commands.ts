import { Refusal, toSeconds, z } from '@sequoia/sdk';
import { parseOffset } from '@sequoia/sdk/internal';
import { LONGEST_OFFSET_MS, SETTINGS } from '../timecode/settings';
import { type CommandTable, command } from './host-command';

const offset = z.string().meta({
  title: 'Offset',
  description: 'Added to the incoming time: +2f, -40ms or -01:00:00:00',
});

export const chaseCommands: CommandTable = {
  'timecode.chase': command({
    title: 'Chase timecode, or take the clock back',
    args: z.strictObject({ on: z.boolean().optional() }),
    keys: [{ key: 'Ctrl+Shift+K' }],
    inShow: 'guarded',
    run(args, { desk }) {
      const on = args.on ?? !desk.chase.state.on;
      if (on && desk.current?.recording.punch) desk.current.refuseWhileRecording('chase timecode');
      desk.chase.configure({ on });
    },
  }),
  'timecode.settings': command({
    title: 'Set the timecode input',
    args: z.strictObject({ ...SETTINGS, offset }).partial(),
    ask: (_world, _given, { desk: { chase } }) => ({
      channel: { value: chase.state.channel },
      freewheel: { value: chase.state.freewheel },
      tolerance: { value: chase.state.tolerance },
      offset: { value: `${chase.state.offsetMs}ms` },
    }),
    run({ offset, ...change }, context) {
      if (offset === undefined) return context.desk.chase.configure(change);
      const { rate, dropFrame } = context.session.song;
      const offsetMs = Number((toSeconds(parseOffset(offset, { rate, dropFrame })) * 1000).toFixed(3));
      if (Math.abs(offsetMs) > LONGEST_OFFSET_MS) throw new Refusal('An offset is at most 24 hours');
      context.desk.chase.configure({ ...change, offsetMs });
    },
  }),
};

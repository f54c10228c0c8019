import { z } from '@sequoia/sdk';
import { type CommandTable, command } from './host-command';

export const showModeCommands: CommandTable = {
  'show.mode': command({
    title: 'Show mode',
    args: z.strictObject({ on: z.boolean().optional() }),
    run({ on }, { session, at }) {
      const { showMode } = session.live;
      if (!(on ?? !showMode)) return session.setLive({ showMode: undefined });
      if (showMode) return;
      session.refuseWhileRecording('enter show mode');
      session.rewinder.letGo(at);
      session.setLive({ showMode: { pass: session.playback.transport.playhead().pass } });
    },
  }),
};

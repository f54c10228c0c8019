import { z } from '@sequoia/sdk';
import { type CommandTable, command } from './host-command';

export const showModeCommands: CommandTable = {
  'show.mode': command({
    title: 'Enter or leave show mode',
    args: z.strictObject({ on: z.boolean().optional() }),
    keys: [{ key: 'Ctrl+Shift+M' }],
    inShow: 'guarded',
    run({ on }, { session: { showMode }, at }) {
      if (on ?? !showMode.on) showMode.enter(at);
      else showMode.leave();
    },
  }),
};

import { z } from '@sequoia/sdk';
import { type CommandTable, command } from './host-command';

export const oscCommands: CommandTable = {
  'control.osc': command({
    title: 'Turn OSC input on or off',
    args: z.strictObject({
      on: z.boolean().optional(),
      port: z.int().min(1).max(65_535).optional(),
      network: z.boolean().optional().describe('Other machines may send'),
    }),
    run(args, { desk: { osc } }) {
      return osc.configure(Object.keys(args).length > 0 ? args : { on: !osc.state.on });
    },
  }),
};

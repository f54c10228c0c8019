import { z } from '@sequoia/sdk';
import { type CommandTable, command } from './host-command';

export const outputCommands: CommandTable = {
  'outputs.arm': command({
    title: 'Arm outputs',
    keys: [{ key: 'Ctrl+Shift+A' }],
    run: (_, { desk }) => desk.devices.arm(),
  }),
  'outputs.disarm': command({
    title: 'Disarm outputs',
    keys: [{ key: 'Ctrl+.' }],
    run: (_, { desk }) => desk.devices.disarm(),
  }),
  'outputs.followScrub': command({
    title: 'Devices follow scrubbing',
    args: z.strictObject({ on: z.boolean().optional() }),
    run: ({ on }, { desk }) => desk.devices.setFollowScrub(on),
  }),
  'outputs.retry': command({
    title: 'Try failed devices again',
    args: z.strictObject({
      plugin: z.string().optional().describe('By default each plugin that has failed'),
    }),
    run: ({ plugin }, { desk }) => desk.devices.retry(plugin),
  }),
};

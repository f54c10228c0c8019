import { z } from '@sequoia/sdk';
import { type CommandTable, command } from './host-command';

export const sharingCommands: CommandTable = {
  'lan.access': command({
    title: 'Turn LAN access on or off',
    inShow: 'guarded',
    args: z.strictObject({ on: z.boolean() }),
    run: ({ on }, { desk }) => (on ? desk.sharing.turnLanOn() : desk.sharing.turnLanOff()),
  }),
  'crew.changeToken': command({
    title: "Change the crew's link, and disconnect every phone",
    inShow: 'guarded',
    run: (_, { desk }) => desk.sharing.changeCrewToken(),
  }),
};

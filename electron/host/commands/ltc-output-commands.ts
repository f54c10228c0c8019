import { z } from '@sequoia/sdk';
import { FIELDS, FIRST_FREE_CHANNEL, readLtcOutput } from '../timecode/ltc-output';
import { type CommandTable, command } from './host-command';

export const ltcOutputCommands: CommandTable = {
  'timecode.send': command({
    title: 'Send timecode, or stop',
    args: z.strictObject(FIELDS).partial(),
    inShow: 'guarded',
    run(change, { desk }) {
      const before = readLtcOutput(desk.home);
      const settings = { ...before, ...(Object.keys(change).length > 0 ? change : { on: !before.on }) };
      // Another device's channel 1 is never carried over to the music's.
      if (settings.output !== before.output && change.channel === undefined)
        settings.channel = settings.output === '' ? FIRST_FREE_CHANNEL : 1;
      desk.home.updateSettings((all) => {
        all.ltcOutput = settings;
      });
      if (settings.on !== before.on)
        desk.log.write('info', settings.on ? 'Timecode out is on' : 'Timecode out is off');
      desk.post({ ltcOutput: settings });
    },
  }),
};

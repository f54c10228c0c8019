import { z } from '@sequoia/sdk';
import { BURN_IN_PARTS } from '@sequoia/sdk/internal';
import { DEFAULT_SIZE } from '../render/render-plan';
import { rendersOf } from '../render/renders';
import { exportArgs } from './exchange-commands';
import { type CommandTable, command, timeArg } from './host-command';

export const renderArgs = exportArgs.pick({ path: true, overwrite: true, song: true, take: true }).extend({
  from: timeArg.optional(),
  to: timeArg.optional(),
  size: z.string().default(DEFAULT_SIZE),
  burnIn: z.array(z.enum(BURN_IN_PARTS)).default([]),
});

export const renderCommands: CommandTable = {
  'song.render': command({
    title: 'Render the song to a path',
    args: renderArgs,
    inShow: 'hidden',
    async run(args, { desk, gone }) {
      const { path, notes } = await rendersOf(desk).render(args, gone);
      for (const note of notes) desk.log.write('info', `${path}: ${note}`);
    },
  }),
  'render.cancel': command({
    title: 'Cancel the render',
    inShow: 'hidden',
    run: (_, { desk }) => rendersOf(desk).cancel(),
  }),
};

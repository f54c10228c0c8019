import { basename, resolve } from 'node:path';
import { Refusal, z } from '@sequoia/sdk';
import { openZip, packOpenShow } from '../packing/desk-packing';
import { relink } from '../relinking/relink';
import { type CommandTable, command } from './host-command';

const path = z.string().min(1).describe("A file on the host's machine");

export const packArgs = z.strictObject({ path, overwrite: z.boolean().default(false) });

export const relinkArgs = z.strictObject({
  path: z.string().min(1).describe('One of the missing files, or a folder to search'),
  media: z.string().optional().describe('The id or the old name of that file, if its name leaves that open'),
});

export const packingCommands: CommandTable = {
  'show.pack': command({
    title: 'Pack the show into a zip at a path',
    args: packArgs,
    run: async (args, { desk }) => void (await packOpenShow(desk, args)),
  }),
  'show.unpack': command({
    title: 'Unpack and open the zip at a path',
    args: z.strictObject({
      path,
      out: z.string().min(1).optional().describe('The new show; by default in a new folder beside the zip'),
    }),
    async run(args, { desk }) {
      const shows = desk.home.folder('shows');
      const to = args.out === undefined ? undefined : { path: resolve(shows, args.out), overwrite: false };
      await openZip(desk, { zip: resolve(shows, args.path), to });
    },
  }),
  'media.relink': command({
    title: 'Relink missing media to a path',
    args: relinkArgs,
    async run(args, { desk }) {
      const { files, cutShort } = await relink(desk, args);
      if (files.some(({ found }) => found)) return;
      if (cutShort) throw new Refusal('That folder is too large to search to its end; choose one inside it');
      const open = files.find(({ candidates }) => candidates.length > 0);
      if (open) throw new Refusal(`Nothing tells which file ${basename(open.file)} is; choose it yourself`);
      throw new Refusal('None of the missing files is in that folder');
    },
  }),
};

import { parse, resolve } from 'node:path';
import { z } from '@sequoia/sdk';
import type { Desk } from '../desk';
import { openZip } from '../packing/desk-packing';
import { isZip } from '../packing/names';
import { BLANK_STARTER } from '../plugins/starters';
import { addMedia } from '../session/add-media';
import { recoveredCopy } from '../storage/recovered-copy';
import { SHOW_EXTENSION } from '../storage/show-text';
import { claimPath, type Destination, writeStarter } from '../storage/write-show';
import { type CommandTable, command } from './host-command';

const path = z.string().min(1).describe("A file on the host's machine");
const destinationArgs = { path, overwrite: z.boolean().default(false) };

function destination(desk: Desk, args: { path: string; overwrite: boolean }): Destination {
  const complete = args.path.toLowerCase().endsWith(SHOW_EXTENSION);
  const file = resolve(desk.home.folder('shows'), complete ? args.path : args.path + SHOW_EXTENSION);
  // Leave to replace a file was given for the name as it was typed.
  return { path: file, overwrite: args.overwrite && complete, home: desk.home };
}

export const showCommands: CommandTable = {
  'show.save': command({
    title: 'Save',
    keys: [{ key: 'Ctrl+S' }],
    run: (_, { session }) => session.store.save(),
  }),
  'show.new': command({
    title: 'Create a show at a path',
    args: z.strictObject({ ...destinationArgs, starter: z.string().default(BLANK_STARTER) }),
    run: (args, { desk }) =>
      desk.inTurn(async () => {
        desk.current?.refuseWhileRecording('start another show');
        const to = destination(desk, args);
        await desk.open(writeStarter(desk.plugins, args.starter, to, parse(to.path).name));
      }),
  }),
  'show.open': command({
    title: 'Open the show at a path',
    args: z.strictObject({ path }),
    async run(args, { desk }) {
      const file = resolve(desk.home.folder('shows'), args.path);
      if (isZip(file)) desk.log.write('notice', `Unpacked to ${(await openZip(desk, { zip: file })).show}`);
      else await desk.inTurn(() => desk.open(file));
    },
  }),
  'show.openBackup': command({
    title: "Open a copy of a show's latest backup",
    args: z.strictObject({ path }),
    run(args, { desk }) {
      const file = resolve(desk.home.folder('shows'), args.path);
      return desk.inTurn(() => desk.open(recoveredCopy(desk.home, file, desk.plugins.builtIns)));
    },
  }),
  'show.saveAs': command({
    title: 'Save the show to a path',
    args: z.strictObject(destinationArgs),
    run: (args, { desk }) =>
      desk.inTurn(async () => {
        const { session } = desk;
        const to = destination(desk, args);
        if (to.path === session.store.path) return session.store.save();
        session.refuseWhileRecording('save under another name');
        await session.moveTo(claimPath(to));
        desk.noteOpened();
      }),
  }),
  'media.add': command({
    title: 'Add the media file at a path',
    args: z.strictObject({
      path,
      asSong: z.boolean().default(false).describe('Music makes a new song, unless this one is empty'),
      object: z.string().optional().describe('Who the file is for, such as the performer of a motion'),
      command: z
        .string()
        .optional()
        .describe("A plugin's edit command that takes the file as `file`, in place of the timeline"),
      args: z.record(z.string(), z.unknown()).optional(),
    }),
    run: (args, { desk }) => desk.inTurn(() => addMedia(desk, resolve(args.path), args)),
  }),
  'log.trace': command({
    title: 'Trace sections and program requests',
    args: z.strictObject({ on: z.boolean().optional() }),
    run({ on }, { desk }) {
      desk.log.tracing = on ?? !desk.log.tracing;
      desk.current?.followTracing();
      desk.changed();
    },
  }),
};

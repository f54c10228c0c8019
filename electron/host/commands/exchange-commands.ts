import { Refusal, z } from '@sequoia/sdk';
import { RATES } from '@sequoia/sdk/internal';
import type { Desk } from '../desk';
import { exchangeOf } from '../exchange/exchange';
import { LIMITS } from '../exchange/job';
import { packOpenShow } from '../packing/desk-packing';
import { isZip } from '../packing/names';
import { type CommandTable, choiceArg, command } from './host-command';

const path = z.string().min(1).describe("A file on the host's machine");
const timeLimit = z.number().min(0.1).max(600).default(LIMITS.seconds).describe('In seconds');

const answersArg = z
  .record(z.string(), z.string())
  .describe('To what the file leaves open, by the id of each question');

export const exportArgs = z.strictObject({
  path,
  overwrite: z.boolean().default(false),
  song: choiceArg.optional().describe('By default the present song'),
  take: choiceArg.optional().describe('By default the active take'),
  language: z.string().max(35).optional().describe("For a printed page; by default the app's"),
  timeLimit,
  plugin: z.string().optional().describe('Whose format, where several have the extension'),
});

function logNotes({ log }: Desk, file: string, notes: readonly string[]): void {
  for (const note of notes) log.write('info', `${file}: ${note}`);
}

export const exchangeCommands: CommandTable = {
  'song.import': command({
    title: 'Import the file at a path',
    args: z.strictObject({ path, rate: z.enum(RATES).optional(), answers: answersArg.optional(), timeLimit }),
    async run(args, { desk }) {
      const exchange = exchangeOf(desk);
      const source = { path: exchange.locate(args.path) };
      if (isZip(source.path))
        throw new Refusal(`${source.path}: a zip is a whole show; open it with show.open`);
      const answers = { ...args.answers, ...(args.rate && { rate: args.rate }) };
      logNotes(desk, source.path, await exchange.importAtOnce(source, answers, { seconds: args.timeLimit }));
    },
  }),
  'song.export': command({
    title: 'Export the song to a path',
    args: exportArgs,
    async run(args, { desk }) {
      if (isZip(args.path)) {
        if (args.song !== undefined || args.take !== undefined)
          throw new Refusal('A zip holds the whole show, so it takes no song or take');
        await packOpenShow(desk, args);
        return;
      }
      const written = await exchangeOf(desk).export(args, { seconds: args.timeLimit });
      logNotes(desk, written.path, written.notes);
    },
  }),
  'exchange.cancel': command({
    title: 'Cancel imports and exports',
    run: (_, { desk }) => exchangeOf(desk).cancel(),
  }),
};

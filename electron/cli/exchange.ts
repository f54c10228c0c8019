import { existsSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import { Refusal, type Sequence, type Show } from '@sequoia/sdk';
import { type Answers, type ImportChange, PLUGIN_QUESTION, RATES } from '@sequoia/sdk/internal';
import { type Command, Option } from 'commander';
import { applyPatches, type Patch } from 'immer';
import { choose } from '../host/commands/lookup';
import { changeRate } from '../host/commands/song-commands';
import { formatOf, readImport, writeExport } from '../host/exchange/transfers';
import { withFile } from '../host/file-errors';
import { Home } from '../host/home';
import { isZip } from '../host/packing/names';
import { loadInstalledPlugins } from '../host/plugins/installed';
import type { Plugins } from '../host/plugins/plugins';
import { BLANK_STARTER, starterNamed } from '../host/plugins/starters';
import { languageIn } from '../host/server/remembered';
import { ShowDocument } from '../host/session/show-document';
import { upgradeShow } from '../host/storage/check-show';
import { problemsOf } from '../host/storage/problems';
import { claimPath, writeShow } from '../host/storage/write-show';
import { type CommonOptions, type ReadOptions, readForCli, warnOfJournal } from './open-song';
import { print, printTable, warn } from './output';
import { exportZip, importZip } from './packing';
import { watched } from './watched';

interface WriteOptions {
  out: string;
  force?: boolean;
}

function emptyShow(
  plugins: Plugins,
  name: string,
  songName: string,
  rate: string | undefined,
): { show: Show; song: Sequence } {
  const show = structuredClone(starterNamed(plugins, BLANK_STARTER).create().show);
  const song = show.songs[0];
  if (!song) throw new Refusal('No plugin makes an empty show; see "sequoia plugin list"');
  upgradeShow(show, plugins.registry);
  show.name = name;
  song.name = songName;
  if (rate) changeRate(song, [], rate);
  return { show, song };
}

function printChanges(changes: readonly ImportChange[]): void {
  const rows = changes.map(({ kind, name, added, changed, removed }) => [
    kind,
    name,
    ...[added, changed, removed].map((count) => String(count || '')),
  ]);
  printTable([['', '', 'Added', 'Changed', 'Removed'], ...rows]);
}

interface AnswerOptions {
  rate?: string;
  answer?: string[];
}

function answersOf({ rate, answer = [] }: AnswerOptions): Answers {
  const pairs = answer.map((given) => {
    const [, id, value] = /^(.+)=(.*)$/s.exec(given) ?? [];
    if (id === undefined) throw new Refusal(`--answer ${given}: write it as QUESTION=ANSWER`);
    return [id, value];
  });
  return { ...Object.fromEntries(pairs), ...(rate && { rate }) };
}

async function importFile(
  file: string,
  options: CommonOptions & WriteOptions & AnswerOptions,
): Promise<void> {
  if (isZip(file)) return importZip(file, options);
  const home = new Home(options.home);
  const plugins = await loadInstalledPlugins(home, { safeMode: options.safeMode, mainOnly: true });
  const { registry } = plugins;
  const source = { path: resolve(file) };
  const to = { path: resolve(options.out), overwrite: options.force === true, home };
  formatOf(registry, 'importers', source.path);
  if (!to.overwrite && existsSync(to.path)) throw new Refusal(`${to.path}: it already exists`);
  const { show, song } = emptyShow(plugins, parse(to.path).name, parse(file).name, options.rate);
  const order = { show, song: song.id, source, answers: answersOf(options), newShow: true };
  const { patches, changes, notes, obstacle, questions } = await readImport(plugins, order);
  if (obstacle !== undefined) {
    const asked = questions.find(({ id }) => id === PLUGIN_QUESTION);
    const others = asked?.choices.flatMap(({ value }) =>
      value === asked.answer ? [] : `--answer plugin=${value}`,
    );
    throw new Refusal(
      `${source.path}: ${obstacle}${others ? ` (or have another plugin read it: ${others.join(', ')})` : ''}`,
    );
  }
  for (const id of Object.keys(order.answers))
    if (id !== 'rate' && id !== PLUGIN_QUESTION && !questions.some((one) => one.id === id))
      notes.push(`--answer ${id} was not used, as the file raises no such question`);
  const document = new ShowDocument(show, registry, () => {});
  document.change((draft) => void applyPatches(draft, JSON.parse(patches) as Patch[]));
  const path = claimPath(to);
  writeShow(path, document.show);
  for (const note of notes) warn(`${source.path}: ${note}`);
  if (options.json) return print(JSON.stringify({ show: path, notes }));
  printChanges(changes);
  print(`Wrote ${path}`);
}

async function exportSong(
  file: string,
  options: ReadOptions & WriteOptions & { language?: string; plugin?: string },
): Promise<void> {
  if (isZip(options.out)) return exportZip(file, options);
  const { path, show, journal, registry, plugins, readings } = await readForCli(file, options);
  const song = withFile(path, () => choose(show.songs, options.song ?? 1, 'song')).id;
  const to = { path: resolve(options.out), overwrite: options.force === true };
  const order = {
    show,
    song,
    take: options.take,
    plugin: options.plugin,
    language: options.language ?? languageIn(new Home(options.home)),
    readings,
    showPath: path,
    ...to,
  };
  const withViews = async (): Promise<Plugins> => (await readForCli(file, options, 'every entry')).plugins;
  const { notes, more } = await watched((watch) => writeExport(plugins, order, { ...watch, withViews }));
  warnOfJournal(path, journal);
  for (const problem of problemsOf(path, show, registry)) warn(problem);
  for (const note of notes) warn(`${to.path}: ${note}`);
  print(
    options.json ? JSON.stringify({ file: to.path, more, notes }) : `Wrote ${[to.path, ...more].join(', ')}`,
  );
}

export function addExchangeCommands(program: Command, common: () => CommonOptions): void {
  program
    .command('import')
    .description('make a new show from a file that a plugin imports, or unpack a .zip')
    .argument('<file>')
    .requiredOption('--out <show>')
    .addOption(new Option('--rate <rate>', "the song's frame rate").choices(RATES))
    .option(
      '--answer <question=answer>',
      'for what the file leaves open; may be repeated',
      (one, others: string[] = []) => [...others, one],
    )
    .option('--force', 'replace the show, after copying it to the backups')
    .action((file: string, options: WriteOptions) => importFile(file, { ...common(), ...options }));

  program
    .command('export')
    .description(
      'write a song in a format that a plugin exports, chosen by the extension; or the whole show as a .zip',
    )
    .argument('<show>')
    .requiredOption('--out <file>')
    .option('--song <song>', 'a name, or a number from 1')
    .option('--take <take>', 'a name, or a number from 1; by default the active take')
    .option('--language <tag>', "for a printed page, as in en or zh-CN; by default the app's")
    .option('--plugin <id>', 'whose format, where several have the extension')
    .option('--force', 'replace the file')
    .action((show: string, options: WriteOptions) => exportSong(show, { ...common(), ...options }));
}

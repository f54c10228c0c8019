import { resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { Home } from '../host/home';
import { startHost } from '../host/host';
import { loadInstalledPlugins } from '../host/plugins/installed';
import { writeStarter } from '../host/storage/write-show';
import { checkShow } from './check';
import { printCuts } from './cuts';
import { EVAL_TYPES, type EvalOptions, printEval } from './eval';
import { addExchangeCommands } from './exchange';
import { inspectFile } from './inspect';
import { launchApp } from './launch';
import { type CommonOptions, type ReadOptions, withSong } from './open-song';
import { print, warn } from './output';
import { showToOpen } from './packing';
import { addPluginCommands } from './plugin-commands';
import { addRenderCommand } from './render';
import { runUntilInterrupted } from './serve';

function port(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('A port is 0 to 65535.');
  return Number(text);
}

/** The command line's commands and flags. Scripts rely on each, so none is ever taken away. */
export const program = new Command('sequoia')
  .description('Cut a live show by hand, keep each pass as a take, and play the best one back exactly.')
  .version(version)
  .option('--home <folder>', 'where shows, plugins, backups and settings are kept (or SEQUOIA_HOME)')
  .option('--safe-mode', 'load the built-in plugins alone')
  .option('--json', 'print JSON alone')
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: (text) => warn(text.trim().replace(/^error: /, '')) })
  .argument('[show]', 'the show or the zip to open; by default the last show')
  .action(async (show: string | undefined) =>
    launchApp({ ...common(), show: await showToOpen(show, common()) }),
  );

const common = (): CommonOptions => program.opts();

function readingCommand(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument('<show>')
    .option('--song <song>', 'a name, or a number from 1')
    .option('--take <take>', 'a name, or a number from 1; by default the active take');
}

program
  .command('serve')
  .description('run the host alone, for a browser or the control API')
  .argument('[show]')
  .option('--port <number>', '0 picks a free one', port)
  .option('--osc-port <number>', 'take commands by OSC on this UDP port; 0 picks a free one', port)
  .action(async (show: string | undefined, options: { port?: number; oscPort?: number }) => {
    const told = new Set<string>();
    const host = await startHost({
      home: common().home,
      safeMode: common().safeMode,
      show: await showToOpen(show, common()),
      port: options.port,
      osc: { port: options.oscPort, onError: warn },
      requireShow: true,
      onStatus({ problems }) {
        for (const problem of problems) if (told.size < told.add(problem).size) warn(problem);
      },
    });
    const running = runUntilInterrupted(host);
    const { url, token, programToken, oscPort } = host;
    if (common().json) print(JSON.stringify({ url, token, programToken, oscPort }));
    else print(`Window:  ${url}/#token=${token}\nProgram: ${url}/program#token=${programToken}`);
    if (!common().json && oscPort) print(`OSC:     UDP port ${oscPort}`);
    await running;
  });

program
  .command('demo')
  .description('write a demo show and its media')
  .argument('[name]', 'which demo', 'concert')
  .requiredOption('--out <show>')
  .option('--force', 'replace the file, after copying it to the backups')
  .action(async (name: string, options: { out: string; force?: boolean }) => {
    const home = new Home(common().home);
    const plugins = await loadInstalledPlugins(home, { ...common(), mainOnly: true });
    const path = writeStarter(plugins, name, {
      path: resolve(options.out),
      overwrite: options.force === true,
      home,
    });
    print(common().json ? JSON.stringify({ show: path }) : `Wrote ${path}`);
  });

readingCommand('cuts', 'print the shot list').action((show: string, options: ReadOptions) =>
  withSong(show, { ...common(), ...options }, (world) => printCuts(world, common().json)),
);

readingCommand('eval', 'evaluate one step, and print the sections it touches and the state')
  .requiredOption('--at <time>', '12.5s, 300f or a timecode')
  .option('--from <time>', 'evaluate this first')
  .option('--ask <query>', 'also print the answers to a query that takes a time, such as performers.pose')
  .addOption(
    new Option('--type <type>', 'by default play with --from, else jump').choices(Object.keys(EVAL_TYPES)),
  )
  .action((show: string, options: ReadOptions & EvalOptions) =>
    withSong(show, { ...common(), ...options }, (world) => printEval(world, { ...common(), ...options })),
  );

program
  .command('check')
  .description('preflight: missing media and plugins, dead devices, songs with no take; fails on errors')
  .argument('<show>')
  .option('--no-devices', "contact nothing: don't connect to the show's devices, or ask a host")
  .action(async (show: string, options: { devices: boolean }) => {
    if (!(await checkShow(show, { ...common(), ...options }))) process.exitCode = 1;
  });

program
  .command('inspect')
  .description("say what a file holds, such as a model's clips, lyrics or a MIDI file's tempos")
  .argument('<file>')
  .action((file: string) => inspectFile(file, common()));

addExchangeCommands(program, common);
addRenderCommand(program, common);
addPluginCommands(program, common);

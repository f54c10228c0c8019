import { resolve } from 'node:path';
import { BURN_IN_PARTS, type RenderProgress } from '@sequoia/sdk/internal';
import type { Command } from 'commander';
import { choose } from '../host/commands/lookup';
import { withFile } from '../host/file-errors';
import { DEFAULT_SIZE } from '../host/render/render-plan';
import { renderVideo } from '../host/render/render-video';
import { snapshotOf } from '../host/render/snapshot';
import { type CommonOptions, type ReadOptions, readForCli, warnOfJournal } from './open-song';
import { print, warn } from './output';
import { watched } from './watched';

interface RenderOptions extends ReadOptions {
  out: string;
  from?: string;
  to?: string;
  size?: string;
  burnIn?: boolean;
  force?: boolean;
}

const LOG_EVERY_MS = 2000;
const CLEAR_LINE = '\r\x1b[K';

/** On a terminal one line is written over. A log gets a line now and then, once frames are being drawn. */
function progressLine(): (progress: RenderProgress) => void {
  let logged = Number.NEGATIVE_INFINITY;
  return ({ done, frames, secondsLeft }) => {
    const left = secondsLeft === null ? '' : `, about ${secondsLeft} s left`;
    const text = `frame ${done} of ${frames} (${Math.floor((100 * done) / frames)}%)${left}`;
    if (process.stderr.isTTY) process.stderr.write(`${CLEAR_LINE}sequoia: ${text}`);
    else if (done > 0 && (done === frames || performance.now() - logged >= LOG_EVERY_MS)) {
      logged = performance.now();
      warn(text);
    }
  };
}

async function renderSong(file: string, options: RenderOptions): Promise<void> {
  const { path: showPath, show, journal, plugins, readings } = await readForCli(file, options, 'every entry');
  const snapshot = withFile(showPath, () => {
    const song = choose(show.songs, options.song ?? 1, 'song').id;
    return snapshotOf({ plugins, show, showPath, song, take: options.take, readings });
  });
  const { out, force = false, from, to, size } = options;
  const burnIn = options.burnIn ? BURN_IN_PARTS : [];
  const request = { path: resolve(out), overwrite: force, from, to, size, burnIn };
  const { path, ...result } = await watched(({ signal }) =>
    renderVideo(snapshot, request, { signal, onProgress: progressLine() }),
  ).finally(() => process.stderr.isTTY && process.stderr.write(CLEAR_LINE));
  warnOfJournal(showPath, journal);
  for (const note of result.notes) warn(`${path}: ${note}`);
  const { frames, width, height, seconds } = result;
  if (options.json) print(JSON.stringify({ file: path, ...result }));
  else print(`Wrote ${path}: ${frames} frames of ${width}x${height}, in ${seconds.toFixed(1)} s`);
}

export function addRenderCommand(program: Command, common: () => CommonOptions): void {
  program
    .command('render')
    .description(
      'write program and its sound as a video, in the format that the extension names: mp4 or webm',
    )
    .argument('<show>')
    .requiredOption('--out <file>')
    .option('--from <time>', "12.5s, 300f or a timecode; by default the song's start")
    .option('--to <time>', "the first frame that is left out; by default the song's end")
    .option('--size <WxH>', 'in pixels', DEFAULT_SIZE)
    .option('--song <song>', 'a name, or a number from 1')
    .option('--take <take>', 'a name, or a number from 1; by default the active take')
    .option('--burn-in', 'write the shot number, the camera and the timecode over the picture')
    .option('--force', 'replace the file')
    .action((show: string, options: RenderOptions) => renderSong(show, { ...common(), ...options }));
}

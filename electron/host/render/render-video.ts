import { existsSync, statSync } from 'node:fs';
import { type FileHandle, open, rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { newId, Refusal } from '@sequoia/sdk';
import type { RenderProgress, RenderResult } from '@sequoia/sdk/internal';
import { withFileAsync } from '../file-errors';
import { songIn } from '../session/recording-pass';
import { mediaFile } from '../storage/media-paths';
import { problemsOf } from '../storage/problems';
import { planRender, type RenderRequest } from './render-plan';
import { type PageOptions, runPage } from './run-page';
import type { Snapshot } from './snapshot';
import { sweepLater } from './sweeper';

interface RenderOptions extends Pick<PageOptions, 'signal' | 'gently'> {
  onProgress?(progress: RenderProgress): void;
}

function refuseUnlessFree({ path, overwrite }: RenderRequest, { show, showPath }: Snapshot): void {
  if (!existsSync(path)) return;
  if (statSync(path).isDirectory()) throw new Refusal('it is a folder');
  if (show.media.some((media) => mediaFile(showPath, media.path) === path))
    throw new Refusal("it is one of the show's own files");
  if (!overwrite) throw new Refusal('it already exists');
}

/** A disk that is nearly full takes a part, and complains only of the next. */
async function writeAll(file: FileHandle, bytes: Buffer, at: number): Promise<void> {
  for (let done = 0; done < bytes.length; )
    done += (await file.write(bytes, done, bytes.length - done, at + done)).bytesWritten;
}

/** The pace counts from the first frame, since loading says nothing of it. */
function estimator(frames: number): (done: number) => number | null {
  let since: { at: number; done: number } | undefined;
  return (done) => {
    const at = performance.now();
    if (done > 0) since ??= { at, done };
    if (!since || at - since.at < 1000 || done === since.done) return null;
    return Math.ceil(((frames - done) * (at - since.at)) / (done - since.done) / 1000);
  };
}

async function render(
  snapshot: Snapshot,
  request: RenderRequest,
  options: RenderOptions,
): Promise<RenderResult> {
  const began = performance.now();
  const { show, showPath, plugins } = snapshot;
  const { path } = request;
  const song = songIn(show, snapshot.song);
  const order = planRender(song, request);
  const { frames, width, height } = order;
  refuseUnlessFree(request, snapshot);
  const problems = problemsOf(showPath, show, plugins.registry);
  const secondsLeft = estimator(frames);
  const onProgress = (done: number): void =>
    options.onProgress?.({ path, done, frames, secondsLeft: secondsLeft(done) });

  const scratch = join(dirname(path), `.sequoia-${newId()}.part`);
  const file = await open(scratch, 'wx');
  const sweep = sweepLater(scratch);
  try {
    onProgress(0);
    const onOutput = (bytes: Buffer, at: number): Promise<void> => writeAll(file, bytes, at);
    const notes = await runPage(snapshot, order, { ...options, onOutput, onProgress });
    await file.sync();
    await file.close();
    refuseUnlessFree(request, snapshot);
    await rename(scratch, path);
    const rate = `${song.rate.num}/${song.rate.den}`;
    const seconds = Math.round(performance.now() - began) / 1000;
    return { path, frames, width, height, rate, seconds, notes: [...new Set([...problems, ...notes])] };
  } finally {
    await file.close().catch(() => {});
    await sweep();
  }
}

/** Writes program and its sound to an absolute path, wholly or not at all. A refusal names the file. */
export function renderVideo(
  snapshot: Snapshot,
  request: RenderRequest,
  options: RenderOptions,
): Promise<RenderResult> {
  return withFileAsync(request.path, () => render(snapshot, request, options));
}

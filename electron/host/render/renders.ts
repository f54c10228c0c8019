import { once } from 'node:events';
import { Refusal } from '@sequoia/sdk';
import type { RenderProgress, RenderResult } from '@sequoia/sdk/internal';
import { choose } from '../commands/lookup';
import type { Desk } from '../desk';
import { exchangeOf } from '../exchange/exchange';
import type { RenderRequest } from './render-plan';
import { renderVideo } from './render-video';
import { snapshotOf } from './snapshot';

type Request = RenderRequest & { song?: string | number; take?: string | number };

/** A host's renders. There is one at a time, as each takes all of the machine that it can get. */
class Renders {
  progress: RenderProgress | null = null;
  private running: { job: AbortController; done: Promise<unknown> } | undefined;

  constructor(private readonly desk: Desk) {
    desk.on('update', () => {
      if (this.running && desk.current?.showMode.on)
        this.running.job.abort(new Refusal('it was cancelled, as show mode began'));
    });
  }

  async render(request: Request, gone?: AbortSignal): Promise<RenderResult> {
    const { session } = this.desk;
    if (session.showMode.on)
      throw new Refusal('Show mode is on, so nothing is rendered; leave show mode first');
    session.refuseWhileRecording('render');
    if (this.running) throw new Refusal('A video is being rendered; wait for it, or cancel it');
    const job = new AbortController();
    const cancel = (): void => job.abort();
    gone?.addEventListener('abort', cancel);
    if (gone?.aborted) cancel();
    const done = this.run(request, job.signal);
    this.running = { job, done };
    try {
      return await done;
    } finally {
      gone?.removeEventListener('abort', cancel);
      this.running = undefined;
      this.progress = null;
    }
  }

  async cancel(): Promise<void> {
    if (!this.running) throw new Refusal('Nothing is being rendered');
    await this.close();
  }

  /** Resolves once nothing is left of the render that was under way. */
  async close(): Promise<void> {
    this.running?.job.abort();
    await this.running?.done.catch(() => {});
  }

  private async run({ song: wanted, take, ...request }: Request, signal: AbortSignal): Promise<RenderResult> {
    const { session, plugins, readings } = this.desk;
    const { show, store } = session;
    const song = choose(show.songs, wanted ?? session.song.id, 'song').id;
    const path = exchangeOf(this.desk).locate(request.path);
    const snapshot = snapshotOf({
      plugins,
      show,
      showPath: store.path,
      song,
      take,
      readings: readings.files,
    });
    if (!signal.aborted) await Promise.race([readings.settled(), once(signal, 'abort')]);
    if (this.desk.current === session) snapshot.readings = readings.files;
    const onProgress = (progress: RenderProgress): void => {
      this.progress = progress;
    };
    return renderVideo(snapshot, { ...request, path }, { signal, gently: true, onProgress });
  }
}

const all = new WeakMap<Desk, Renders>();

export function rendersOf(desk: Desk): Renders {
  const renders = all.get(desk) ?? new Renders(desk);
  all.set(desk, renders);
  return renders;
}

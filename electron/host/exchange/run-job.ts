import { Refusal } from '@sequoia/sdk';
import { messageOf, readersOf, type StillsOrder } from '@sequoia/sdk/internal';
import type { Plugins } from '../plugins/plugins';
import { READ_LIMITS } from '../readings/read-job';
import { forkWorker } from '../worker-process';
import { type DrawnStills, type Job, type JobNews, type JobOrder, type JobResults, LIMITS } from './job';

export interface JobOptions {
  signal?: AbortSignal;
  seconds?: number;
  /** For an export. It gives up once `signal` is aborted. */
  draw?(order: StillsOrder, signal: AbortSignal): Promise<DrawnStills>;
}

/** For starting the process and loading the plugins, on a machine that may be very busy. */
const START_LIMIT_MS = 60_000;
/** The job's own loop guards get their turn first, as they can name the line. */
const GRACE_MS = 1000;

const pluginFor = ({ registry }: Plugins, job: Job): string | undefined =>
  job.kind === 'read' ? readersOf(registry, job.file)[0]?.plugin : job.plugin;

/** Runs an importer, an exporter or a file's readers, and settles once its process has ended. */
export function runJob<Kind extends Job['kind']>(
  plugins: Plugins,
  job: Job & { kind: Kind },
  options: JobOptions = {},
): Promise<JobResults[Kind]> {
  const limits = job.kind === 'read' ? READ_LIMITS : LIMITS;
  const { signal, draw, seconds = limits.seconds } = options;
  const { memoryMb } = limits;
  if (signal?.aborted) return Promise.reject(new Refusal('it was cancelled'));
  const plugin = pluginFor(plugins, job);
  const failure = (cause: string): Refusal => new Refusal(`the plugin "${plugin}" failed: ${cause}`);
  const { child, starved } = forkWorker('job', memoryMb);
  return new Promise((resolve, reject) => {
    let outcome: JobResults[Kind] | Refusal | undefined;
    const ended = new AbortController();
    let drawing: Promise<unknown> = Promise.resolve();
    const end = (reached: NonNullable<typeof outcome>): void => {
      outcome ??= reached;
      child.kill('SIGKILL');
    };
    const cancel = (): void => end(new Refusal('it was cancelled'));
    const settle = (last: Refusal): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', cancel);
      ended.abort();
      const reached = outcome ?? last;
      void drawing.then(() => (reached instanceof Refusal ? reject(reached) : resolve(reached)));
    };
    let timer = setTimeout(() => end(failure('it never finished loading')), START_LIMIT_MS);
    let deadline = 0;
    const allow = (ms: number): void => {
      clearTimeout(timer);
      deadline = performance.now() + ms;
      timer = setTimeout(() => end(failure(`it did not return within ${seconds} s, and was cut off`)), ms);
    };
    /** The job's clock stands still meanwhile. */
    const answer = async (order: StillsOrder): Promise<void> => {
      const left = deadline - performance.now();
      clearTimeout(timer);
      const drawn = (await draw?.(order, ended.signal)) ?? { stills: [], notes: [] };
      if (ended.signal.aborted) return;
      allow(left);
      child.send(drawn);
    };
    signal?.addEventListener('abort', cancel);
    child.on('message', (news: JobNews) => {
      // What hangs here holds up no show, so it is no reason to stop the plugin.
      if (news.type === 'report') plugins.report({ ...news.report, hung: false });
      else if (news.type === 'done') end(news.result as JobResults[Kind]);
      else if (news.type === 'failed') end(news.refused ? new Refusal(news.text) : failure(news.text));
      else if (news.type === 'began' || news.type === 'advanced') allow(seconds * 1000 + GRACE_MS);
      else drawing = answer(news.order).catch((error) => end(new Refusal(messageOf(error))));
    });
    child.on('close', () =>
      settle(failure(starved() ? `it needed more than ${memoryMb} MB of memory` : 'its process ended')),
    );
    child.send({ job, plugin, running: plugins.running, seconds, memoryMb } satisfies JobOrder);
  });
}

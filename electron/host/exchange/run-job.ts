import { fork } from 'node:child_process';
import { Refusal } from '@sequoia/sdk';
import { appFiles } from '../app-files';
import type { Plugins } from '../plugins/plugins';
import { type ExportJob, type ImportJob, type JobNews, type JobOrder, type JobResults, LIMITS } from './job';

export interface JobOptions {
  signal?: AbortSignal;
  seconds?: number;
}

/** For starting the process and loading the plugins, on a machine that may be very busy. */
const START_LIMIT_MS = 60_000;
/** The job's own loop guards get their turn first, as they can name the line. */
const GRACE_MS = 1000;
const OUT_OF_MEMORY = /out of memory|allocation failed|invalid size error/i;

/**
 * Runs an importer or an exporter, and settles once its process has ended. A thread would not do: V8 ends the
 * whole process when one outgrows its heap in a single allocation.
 */
export function runJob<Job extends ImportJob | ExportJob>(
  plugins: Plugins,
  job: Job,
  { signal, seconds = LIMITS.seconds }: JobOptions = {},
): Promise<JobResults[Job['kind']]> {
  if (signal?.aborted) return Promise.reject(new Refusal('it was cancelled'));
  const plugin = plugins.registry.ownerOf(`${job.kind}ers`, job.extension);
  const failure = (cause: string): Refusal => new Refusal(`the plugin "${plugin}" failed: ${cause}`);
  const child = fork(appFiles.worker('job'), {
    execArgv: [`--max-old-space-size=${LIMITS.memoryMb}`],
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  return new Promise((resolve, reject) => {
    let outcome: JobResults[Job['kind']] | Refusal | undefined;
    let starved = false;
    const end = (reached: NonNullable<typeof outcome>): void => {
      outcome ??= reached;
      child.kill('SIGKILL');
    };
    const cancel = (): void => end(new Refusal('it was cancelled'));
    const settle = (last: Refusal): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', cancel);
      outcome ??= last;
      if (outcome instanceof Refusal) reject(outcome);
      else resolve(outcome);
    };
    let timer = setTimeout(() => end(failure('it never finished loading')), START_LIMIT_MS);
    signal?.addEventListener('abort', cancel);
    child.stderr?.on('data', (text: Buffer) => {
      starved ||= OUT_OF_MEMORY.test(String(text));
    });
    child.on('message', (news: JobNews) => {
      // What hangs here holds up no show, so it is no reason to stop the plugin.
      if (news.type === 'report') plugins.report({ ...news.report, hung: false });
      else if (news.type === 'done') end(news.result as JobResults[Job['kind']]);
      else if (news.type === 'failed') end(news.refused ? new Refusal(news.text) : failure(news.text));
      else {
        const late = failure(`it did not return within ${seconds} s, and was cut off`);
        clearTimeout(timer);
        timer = setTimeout(() => end(late), seconds * 1000 + GRACE_MS);
      }
    });
    child.on('error', (error) => child.pid === undefined && settle(new Refusal(error.message)));
    child.on('close', () =>
      settle(failure(starved ? `it needed more than ${LIMITS.memoryMb} MB of memory` : 'its process ended')),
    );
    // If this can't be sent the process has ended, and `close` says so.
    child.send({ job, running: plugins.running, seconds } satisfies JobOrder, () => {});
  });
}

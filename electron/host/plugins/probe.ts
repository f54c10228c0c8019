import { Worker } from 'node:worker_threads';
import { appFiles } from '../app-files';
import { errorCode } from '../file-errors';
import type { RunningPlugin } from './build';

export type ProbeAnswer = { type: 'began' | 'returned' } | { type: 'hung'; stack?: string };

const LIMIT_MS = 3000;
const MEMORY_MB = 512;
const HUNG = 'it never finished loading; look for an endless loop in its main entry';

/**
 * Loads the last of some plugins, after the others, in a worker that is then thrown away. Resolves with what
 * would have harmed the host, if anything. A plain error does no harm, and is left for the host to meet.
 */
export function probe(
  running: readonly RunningPlugin[],
): Promise<{ text: string; stack?: string } | undefined> {
  const worker = new Worker(appFiles.worker('probe'), {
    workerData: running,
    resourceLimits: { maxOldGenerationSizeMb: MEMORY_MB },
  });
  let timer: NodeJS.Timeout | undefined;
  return new Promise<{ text: string; stack?: string } | undefined>((resolve) => {
    worker.on('message', (answer: ProbeAnswer) => {
      if (answer.type === 'began') timer = setTimeout(() => resolve({ text: HUNG }), LIMIT_MS);
      else resolve(answer.type === 'hung' ? { text: HUNG, stack: answer.stack } : undefined);
    });
    worker.on('error', (error) => {
      const greedy = errorCode(error) === 'ERR_WORKER_OUT_OF_MEMORY';
      resolve(greedy ? { text: `it used more than ${MEMORY_MB} MB while loading` } : undefined);
    });
    worker.on('exit', () => resolve({ text: 'it ended the process that was loading it' }));
  }).finally(() => {
    clearTimeout(timer);
    void worker.terminate();
  });
}

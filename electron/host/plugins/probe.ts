import { forkWorker } from '../worker-process';
import type { RunningPlugin } from './build';

export type ProbeAnswer = { type: 'began' | 'returned' } | { type: 'hung'; stack?: string };

const LIMIT_MS = 4000;
const MEMORY_MB = 512;
const HUNG = 'it never finished loading; look for an endless loop in its main entry';

/**
 * Loads the last of some plugins, after the others, in a process that is then thrown away. Resolves with what
 * would have harmed the host, if anything. A plain error does no harm, and is left for the host to meet.
 */
export function probe(
  running: readonly RunningPlugin[],
): Promise<{ text: string; stack?: string } | undefined> {
  const { child, starved } = forkWorker('probe', MEMORY_MB);
  let timer: NodeJS.Timeout | undefined;
  return new Promise<{ text: string; stack?: string } | undefined>((resolve) => {
    child.on('message', (answer: ProbeAnswer) => {
      if (answer.type === 'began') timer = setTimeout(() => resolve({ text: HUNG }), LIMIT_MS);
      else resolve(answer.type === 'hung' ? { text: HUNG, stack: answer.stack } : undefined);
    });
    child.on('close', () =>
      resolve(starved() ? { text: `it used more than ${MEMORY_MB} MB while loading` } : undefined),
    );
    child.send(running);
  }).finally(() => {
    clearTimeout(timer);
    child.kill('SIGKILL');
  });
}

/** Loads some plugins where it does no harm, and says whether the last one hung. */
import { Hang, Linker, pluginCalls } from '@sequoia/sdk/internal';
import { endWithHost } from '../worker-process';
import type { RunningPlugin } from './build';
import { followHost, nodeRuntime } from './node-runtime';
import type { ProbeAnswer } from './probe';

const tell = (answer: ProbeAnswer): Promise<unknown> => new Promise((sent) => process.send?.(answer, sent));

endWithHost();
pluginCalls.patience = { stepMs: 1000, requestMs: 2000 };
process.once('message', async (running: RunningPlugin[]) => {
  const linker = new Linker(nodeRuntime('job', () => {}));
  followHost(linker, running.slice(0, -1));
  await tell({ type: 'began' });
  const error = followHost(linker, running).get(running.at(-1)?.id ?? '');
  await tell(error instanceof Hang ? { type: 'hung', stack: error.stack } : { type: 'returned' });
});

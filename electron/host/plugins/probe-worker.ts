/** Loads some plugins where it does no harm, and says whether the last one hung. */
import { parentPort, workerData } from 'node:worker_threads';
import { Hang, Linker, pluginCalls } from '@sequoia/sdk/internal';
import type { RunningPlugin } from './build';
import { followHost, nodeRuntime } from './node-runtime';
import type { ProbeAnswer } from './probe';

const running = workerData as RunningPlugin[];
const tell = (answer: ProbeAnswer): void => parentPort?.postMessage(answer);

pluginCalls.patience = { stepMs: 1000, requestMs: 1000 };
const linker = new Linker(nodeRuntime('job', () => {}));
followHost(linker, running.slice(0, -1));
tell({ type: 'began' });
const error = followHost(linker, running).get(running.at(-1)?.id ?? '');
tell(error instanceof Hang ? { type: 'hung', stack: error.stack } : { type: 'returned' });

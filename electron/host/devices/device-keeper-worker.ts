/**
 * The main thread of a device plugin's process. It runs none of the plugin's code, and so can always pass on
 * marks, the heartbeat and a disarm, and end with the host.
 */
import { Worker } from 'node:worker_threads';
import type { Ticks } from '@sequoia/sdk';
import { appFiles } from '../app-files';
import {
  CHECK_MS,
  type FromKeeper,
  type FromWorker,
  MEMORY_MB,
  OUT_OF_MEMORY,
  type ToWorker,
  type WorkerData,
  type WorkerFault,
  type WorkerOrder,
} from './protocol';
import { raisePriority } from './raise-priority';

const armed = new Int32Array(new SharedArrayBuffer(4));
const beat = new BigInt64Array(new SharedArrayBuffer(8));
let lastBeat = 0;

const tell = (message: FromKeeper): void => void process.send?.(message, undefined, undefined, () => {});

function passOnBeat(): void {
  const clock = Number(Atomics.load(beat, 0)) as Ticks;
  if (clock !== lastBeat) tell({ type: 'beat', clock });
  lastBeat = clock;
}

/** The host then ends this process. It heeds the first such message. */
function end(fault?: WorkerFault): void {
  passOnBeat();
  tell({ type: 'ended', fault });
}

function faultOf(error: unknown): WorkerFault {
  if (!(error instanceof Error)) return { text: String(error) };
  const starved = 'code' in error && error.code === 'ERR_WORKER_OUT_OF_MEMORY';
  return starved ? { text: OUT_OF_MEMORY } : { text: error.message, stack: error.stack };
}

function start(order: WorkerOrder): Worker {
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  const worker = new Worker(appFiles.worker('device'), {
    env,
    workerData: { ...order, armed, beat } satisfies WorkerData,
  });
  let fault: WorkerFault | undefined;
  worker.on('message', (message: FromWorker) => {
    // Not before, or starting would be at the window's expense.
    if (message.type === 'started') raisePriority();
    if (message.type === 'stopped') end();
    else tell(message);
  });
  worker.on('error', (error) => {
    fault = faultOf(error);
  });
  // Node delivers the worker's last messages before this.
  worker.on('exit', (code) => end(fault ?? { text: `it ended its worker with code ${code}` }));
  return worker;
}

let worker: Worker | undefined;

process.on('message', (message: WorkerOrder | ToWorker) => {
  if ('armed' in message) Atomics.store(armed, 0, Number(message.armed));
  if ('type' in message) worker?.postMessage(message);
  else worker = start(message);
});
setInterval(() => {
  passOnBeat();
  // Buffers are outside the heap.
  if (process.memoryUsage.rss() > MEMORY_MB.process * 2 ** 20) end({ text: OUT_OF_MEMORY });
}, CHECK_MS);

// An orderly exit would wait for a worker that is blocked.
const die = (): void => void process.kill(process.pid, 'SIGKILL');
process.on('disconnect', die);
if (!process.connected) die();
// Ctrl+C signals every process at once, and the host has yet to have the drivers disarmed.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {});

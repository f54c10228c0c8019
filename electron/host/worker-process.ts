import { type ChildProcess, fork } from 'node:child_process';
import { Worker } from 'node:worker_threads';
import { appFiles } from './app-files';

const OUT_OF_MEMORY = /out of memory|allocation failed|invalid (?:size error|array length)/i;

export interface WorkerProcess {
  /** Its messages are structured clones. `close` is emitted when it has ended, or if it never started. */
  child: ChildProcess;
  /** Whether it ran out of memory. Known by the time of `close`. */
  starved(): boolean;
}

/**
 * Runs the bundle of a `NAME-worker.ts` in a process of its own. A thread would not contain a plugin: V8 ends
 * the whole process when one outgrows its heap in a single allocation, and a blocking call can't be ended.
 */
export function forkWorker(name: string, memoryMb: number): WorkerProcess {
  const child = fork(appFiles.worker(name), {
    execArgv: [`--max-old-space-size=${memoryMb}`],
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  let starved = false;
  child.stderr?.on('data', (text: Buffer) => {
    starved ||= OUT_OF_MEMORY.test(String(text));
  });
  // A message to a process that has ended; `close` says that it has.
  child.on('error', () => {});
  return { child, starved: () => starved };
}

const WATCH_HOST = `setInterval(() => {
  try { process.kill(require('node:worker_threads').workerData, 0); } catch { process.kill(process.pid, 'SIGKILL'); }
}, 250);`;

/** For the worker to call first. A thread does the watching, so that a worker that is stuck ends too. */
export function endWithHost(): void {
  process.on('disconnect', () => process.exit());
  // Ctrl+C reaches every process of a terminal, and the host has to close first.
  for (const signal of ['SIGINT', 'SIGHUP']) process.on(signal, () => {});
  new Worker(WATCH_HOST, { eval: true, workerData: process.ppid }).unref();
}

import { setTimeout as delay } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { type Ticks, ticks } from '@sequoia/sdk';
import { messageOf } from '@sequoia/sdk/internal';
import { appFiles } from '../app-files';
import { errorCode } from '../file-errors';
import type { FromWorker, ToWorker, WorkerData } from './protocol';

export const CHECK_MS = 100;
/** How long the heartbeat may stay away: until the device entry is reached, while it loads, and afterwards. */
const SILENCE_MS = { booting: 30_000, loading: 5000, loaded: 2000 };
const MEMORY_MB = 512;
const TERMINATE_MS = 300;

export interface ThreadFault {
  text: string;
  stack?: string;
}

export interface ThreadListener {
  onMessage(message: FromWorker): void;
  /** Called once, and nothing is heard afterwards. Without a fault, it stopped as it was asked to. */
  onEnd(fault: ThreadFault | undefined): void;
}

/** Threads that are blocked in a call into the system, which `terminate` can't interrupt. */
const stuck = new Set<Worker>();

/** Node waits for every thread as it exits. By then the show is saved, and only a signal gets past them. */
function leaveStuckThreads(): void {
  if (stuck.size > 0) process.kill(process.pid, 'SIGKILL');
}

/** The host's end of one device worker. */
export class DeviceThread {
  loaded = false;
  /** Resolves once the thread is gone, or has been given up on. */
  readonly gone: Promise<void>;
  private readonly worker: Worker;
  private readonly beat = new BigInt64Array(new SharedArrayBuffer(8));
  private silence = { since: 0, ms: 0 };
  private ended = false;
  private onGone: () => void = () => {};

  constructor(
    data: Omit<WorkerData, 'beat'>,
    private readonly listener: ThreadListener,
  ) {
    this.gone = new Promise((resolve) => {
      this.onGone = resolve;
    });
    this.worker = new Worker(appFiles.worker('device'), {
      workerData: { ...data, beat: this.beat } satisfies WorkerData,
      resourceLimits: { maxOldGenerationSizeMb: MEMORY_MB },
    });
    let fault: ThreadFault | undefined;
    this.worker.on('message', (message: FromWorker) => {
      if (this.ended) return;
      this.loaded ||= message.type === 'loaded';
      if (message.type === 'stopped') this.end();
      else listener.onMessage(message);
    });
    this.worker.on('error', (error: unknown) => {
      fault =
        errorCode(error) === 'ERR_WORKER_OUT_OF_MEMORY'
          ? { text: `it used more than ${MEMORY_MB} MB of memory` }
          : { text: messageOf(error), stack: error instanceof Error ? error.stack : undefined };
    });
    // Node delivers the worker's last messages before this, so no mark is lost.
    this.worker.on('exit', (code) => this.end(fault ?? { text: `it ended its worker with code ${code}` }));
  }

  /** The clock time up to which it has done its work. */
  get heardUntil(): Ticks {
    return ticks(Number(Atomics.load(this.beat, 0)));
  }

  post(message: ToWorker): void {
    this.worker.postMessage(message);
  }

  /** Call it every `CHECK_MS`. Checks are counted, not time, since the host may have been blocked or asleep. */
  check(): void {
    const since = this.heardUntil;
    this.silence = { since, ms: since === this.silence.since ? this.silence.ms + CHECK_MS : 0 };
    const limit = SILENCE_MS[this.loaded ? 'loaded' : since > 0 ? 'loading' : 'booting'];
    if (this.silence.ms >= limit) this.end({ text: `it did not answer for ${limit / 1000} s` });
  }

  /** Ends the thread without a word to it. */
  end(fault?: ThreadFault): void {
    if (this.ended) return;
    this.ended = true;
    const { worker } = this;
    stuck.add(worker);
    if (!process.listeners('exit').includes(leaveStuckThreads)) process.on('exit', leaveStuckThreads);
    const terminated = worker.terminate().then(() => stuck.delete(worker));
    void Promise.race([terminated, delay(TERMINATE_MS, false, { ref: false })]).then(() => {
      worker.unref();
      this.onGone();
    });
    this.listener.onEnd(fault);
  }
}

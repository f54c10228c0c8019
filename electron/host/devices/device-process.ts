import type { ChildProcess } from 'node:child_process';
import type { Ticks } from '@sequoia/sdk';
import { messageOf, ZERO } from '@sequoia/sdk/internal';
import { forkWorker } from '../worker-process';
import {
  CHECK_MS,
  type FromKeeper,
  type FromWorker,
  MEMORY_MB,
  OUT_OF_MEMORY,
  type ToWorker,
  type WorkerFault,
  type WorkerOrder,
} from './protocol';

/** How long the heartbeat may stay away: until the device entry is reached, while it loads, and afterwards. */
const SILENCE_MS = { booting: 30_000, loading: 5000, loaded: 2000 };
/** For its last words. A program that it started may keep its pipes open for ever. */
const LAST_WORDS_MS = 100;

export interface ProcessListener {
  onMessage(message: FromWorker): void;
  /** Called once, when the process is gone. There is no fault if it stopped as it was asked to. */
  onEnd(fault: WorkerFault | undefined): void;
}

/** The host's end of one device worker, and of the process that it runs in. */
export class DeviceProcess {
  loaded = false;
  /** The clock time up to which it has done its work. */
  heardUntil: Ticks = ZERO;
  readonly gone: Promise<void>;
  private readonly child: ChildProcess;
  private silentMs = 0;
  private ending: { fault: WorkerFault | undefined } | undefined;

  constructor(order: WorkerOrder, listener: ProcessListener) {
    const { child, starved } = forkWorker('device-keeper', MEMORY_MB.heap);
    this.child = child;
    child.on('message', (message: FromKeeper) => {
      if (message.type === 'beat') {
        this.heardUntil = message.clock;
        this.silentMs = 0;
      } else if (message.type === 'ended') this.end(message.fault);
      else {
        if (message.type === 'loaded') {
          this.loaded = true;
          this.silentMs = 0;
        }
        listener.onMessage(message);
      }
    });
    this.gone = new Promise<string>((resolve) => {
      child.on('error', (error) => child.pid === undefined && resolve(messageOf(error)));
      child.on('exit', (code, signal) => {
        const done = (): void => resolve(starved() ? OUT_OF_MEMORY : `its process ended (${signal ?? code})`);
        child.on('close', done);
        setTimeout(done, LAST_WORDS_MS).unref();
      });
    }).then((text) => {
      child.removeAllListeners('message').stderr?.destroy();
      listener.onEnd(this.ending ? this.ending.fault : { text });
    });
    this.post(order);
  }

  post(message: ToWorker | WorkerOrder): void {
    if (this.child.connected) this.child.send(message);
  }

  /** Call it every `CHECK_MS`. Checks are counted, not time, since the host may have been blocked or asleep. */
  check(): void {
    this.silentMs += CHECK_MS;
    const limit = SILENCE_MS[this.loaded ? 'loaded' : this.heardUntil > 0 ? 'loading' : 'booting'];
    if (this.silentMs > limit) this.end({ text: `it did not answer for ${limit / 1000} s` });
  }

  end(fault?: WorkerFault): void {
    this.ending ??= { fault };
    this.child.kill('SIGKILL');
  }
}

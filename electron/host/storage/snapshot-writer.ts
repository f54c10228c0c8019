import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Show } from '@sequoia/sdk';
import type { Patch } from 'immer';
import { appFiles } from '../app-files';
import type { SnapshotReply, SnapshotRequest } from './snapshot-worker';

/** The host's end of the snapshot worker. */
export class SnapshotWriter {
  private readonly worker: Worker;
  /** A worker that has died answers nothing, so it must not be waited for. */
  private death: Error | undefined;
  /** They wait for the next write: waking the worker at once would take a core from a cut on its way to a device. */
  private readonly edits: Patch[][] = [];

  constructor(show: Show) {
    this.worker = new Worker(appFiles.worker('snapshot'), { workerData: show });
    this.worker.on('error', (error) => {
      this.death = error;
    });
  }

  follow(patches: Patch[]): void {
    this.edits.push(patches);
  }

  /** Writes and syncs the show as it is at the call, and returns the file's hash. One call at a time. */
  async write(path: string): Promise<string> {
    const edits = this.edits.splice(0);
    if (this.death) throw this.death;
    this.worker.postMessage({ edits, writeTo: path } satisfies SnapshotRequest);
    const [reply] = (await once(this.worker, 'message')) as [SnapshotReply];
    if ('error' in reply) throw new Error(reply.error);
    return reply.hash;
  }

  async close(): Promise<void> {
    await this.worker.terminate();
  }
}

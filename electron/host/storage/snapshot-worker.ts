/** Keeps a replica of the show, so that saving costs the host's thread nothing however large it is. */
import { createHash } from 'node:crypto';
import { closeSync, fsyncSync, openSync, writeFileSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import type { Show } from '@sequoia/sdk';
import { applyPatches, enablePatches, type Patch } from 'immer';
import { causeOf } from '../file-errors';
import { showToParts } from './show-parts';

/** With the edits since the last request. */
export type SnapshotRequest = { edits: Patch[][]; writeTo: string };
export type SnapshotReply = { hash: string } | { error: string };

enablePatches();
let show = workerData as Show;

function write(path: string): SnapshotReply {
  try {
    const hash = createHash('sha256');
    const fd = openSync(path, 'w');
    try {
      for (const part of showToParts(show)) {
        writeFileSync(fd, part);
        hash.update(part);
      }
      fsyncSync(fd);
    } finally {
      closeSync(fd);
    }
    return { hash: hash.digest('hex') };
  } catch (error) {
    return { error: causeOf(error) };
  }
}

parentPort?.on('message', ({ edits, writeTo }: SnapshotRequest) => {
  for (const patches of edits) show = applyPatches(show, patches);
  parentPort?.postMessage(write(writeTo));
});

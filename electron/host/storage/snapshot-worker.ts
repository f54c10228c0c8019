/** Keeps a replica of the show, so that saving costs the host's thread nothing however large it is. */
import { closeSync, fsyncSync, openSync, writeFileSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import type { Show } from '@sequoia/sdk';
import { applyPatches, enablePatches, type Patch } from 'immer';
import { causeOf } from '../file-errors';
import { hashOf } from './journal';
import { showToText } from './show-text';

export type SnapshotRequest = { patches: Patch[] } | { writeTo: string };
export type SnapshotReply = { hash: string } | { error: string };

enablePatches();
let show = workerData as Show;

function write(path: string): SnapshotReply {
  try {
    const text = showToText(show);
    const fd = openSync(path, 'w');
    try {
      writeFileSync(fd, text);
      fsyncSync(fd);
    } finally {
      closeSync(fd);
    }
    return { hash: hashOf(text) };
  } catch (error) {
    return { error: causeOf(error) };
  }
}

parentPort?.on('message', (request: SnapshotRequest) => {
  if ('patches' in request) show = applyPatches(show, request.patches);
  else parentPort?.postMessage(write(request.writeTo));
});

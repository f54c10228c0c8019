import { pluginCalls } from '@sequoia/sdk/internal';
import FreezeWorker from './freeze-worker?worker';

const BEAT_MS = 250;

/**
 * Has a worker tell the host if this page freezes inside a plugin, in a way that no loop guard sees: in a
 * regular expression, say, or a library's loop. Returns what to wait for before plugins are linked.
 */
export function watchForFreezes(): (plugins: readonly string[]) => Promise<unknown> {
  if (!crossOriginIsolated) return async () => {};
  // The running plugin's number, then a count of beats.
  const shared = new Int32Array(new SharedArrayBuffer(8));
  const worker = new FreezeWorker();
  // A worker can't start without the page's help.
  const started = new Promise((settle) => Object.assign(worker, { onmessage: settle, onerror: settle }));
  pluginCalls.marker = shared;
  setInterval(() => Atomics.add(shared, 1, 1), BEAT_MS);
  return (plugins) => {
    for (const plugin of plugins) pluginCalls.numberOf(plugin);
    worker.postMessage({ shared, plugins: pluginCalls.plugins });
    return started;
  };
}

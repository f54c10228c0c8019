/** Runs one plugin's device entry. If loading it throws, the worker ends, and the host hears why. */
import { parentPort, workerData } from 'node:worker_threads';
import * as deviceSdk from '@sequoia/sdk/device';
import { Linker, messageOf, pluginCalls, StreamReplica } from '@sequoia/sdk/internal';
import { countCpuTime, factoryOf, followHost, nodeRuntime } from '../plugins/node-runtime';
import { followKept } from '../readings/kept-readings';
import { systemClock } from '../system-clock';
import { DeviceLoop } from './device-loop';
import type { CreateDriver } from './driver-runner';
import type { FromWorker, Replica, ToWorker, WorkerData } from './protocol';

const data = workerData as WorkerData;
const tell = (message: FromWorker): void => parentPort?.postMessage(message);

// A template is cut off well before the heartbeat is missed, so that the fault is not laid on the driver.
pluginCalls.patience = { stepMs: 1000, requestMs: 5000 };
countCpuTime();
const linker = new Linker(
  nodeRuntime('device', (report) => tell({ type: 'report', report }), { '@sequoia/sdk/device': deviceSdk }),
);

const streams = new StreamReplica(tell);
linker.registry.streams = streams;
setInterval(() => streams.sweep(), StreamReplica.SWEEP_MS).unref();

function loadDrivers(): Map<string, CreateDriver> {
  const failures = followHost(linker, data.running);
  const entry = data.running.find(({ id }) => id === data.plugin)?.device;
  if (!entry || failures.has(data.plugin)) throw failures.get(data.plugin);
  Atomics.store(data.beat, 0, BigInt(systemClock.now()));
  const creators = new Map<string, CreateDriver>();
  let open = true;
  const builder: deviceSdk.DeviceBuilder = {
    registerDriver(binding, create) {
      if (!open) throw new Error('registerDriver must be called at once, not after an await or from a timer');
      if (!binding || linker.registry.bindings.get(binding.id) !== binding)
        throw new Error("registerDriver needs a binding type's handle, or a track type's `binding`");
      if (typeof create !== 'function')
        throw new Error('registerDriver needs a function that makes the driver');
      if (creators.has(binding.id)) throw new Error(`it registers two drivers for ${binding.id}`);
      creators.set(binding.id, create as CreateDriver);
    },
  };
  linker.setUp(data.plugin, factoryOf(entry), 'defineDevice', builder);
  open = false;
  return creators;
}

const creators = loadDrivers();
const loop = new DeviceLoop(data, linker.registry, creators, tell);
let latest = data.running;
const relink = (): void => void followHost(linker, latest);
let started = false;
const kept = followKept(linker.registry, (change) => (started ? loop.whenQuiet(change) : change()));
const follow = (readings: Replica['readings']): Promise<void> =>
  kept.follow(readings).catch((error: unknown) => {
    const text = `What was read of a file can't be had: ${messageOf(error)}`;
    tell({ type: 'report', report: { plugin: data.plugin, site: 'device', level: 'error', text } });
  });

parentPort?.on('message', (message: ToWorker) => {
  started ||= message.type === 'start';
  if (message.type === 'start') loop.start(message.marks, message.from);
  else if (message.type === 'stream') streams.hear(message.news);
  else if (message.type === 'stop') loop.stop(message.handOver);
  else {
    const { running, readings, ...change } = message.change;
    if (readings) void follow(readings);
    latest = running ?? latest;
    // Patches that come with new code migrate the show to it, and so neither can wait.
    if (running && change.patches) relink();
    else if (running) loop.whenQuiet(relink);
    loop.change(change, message.armed);
  }
});
// A worker that takes over from another must not begin with less than that had.
void follow(data.readings).then(() => tell({ type: 'loaded', drives: [...creators.keys()] }));

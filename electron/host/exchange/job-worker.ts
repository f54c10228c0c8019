/** The process that one import, export or reading of a file runs in. The host ends it once it has answered. */
import { Worker } from 'node:worker_threads';
import { Refusal } from '@sequoia/sdk';
import { Linker, messageOf, pluginCalls, type Registry, type StillsOrder } from '@sequoia/sdk/internal';
import { followHost, nodeRuntime } from '../plugins/node-runtime';
import { followKept } from '../readings/kept-readings';
import { doRead } from '../readings/read-work';
import { streamsOnDisk } from '../streams/sample-file';
import { endWithHost } from '../worker-process';
import { type DrawnStills, type Job, type JobNews, type JobOrder, type JobResults, LIMITS } from './job';
import { doDescribe, doExport, doImport } from './job-work';

/** The heap's limit doesn't count buffers. A thread of its own can look while a plugin holds this one. */
const MEMORY_WATCH = `setInterval(() => {
  if (process.memoryUsage.rss() < require('node:worker_threads').workerData) return;
  require('node:fs').writeSync(2, 'out of memory');
  process.kill(process.pid, 'SIGKILL');
}, 50);`;

const tell = (news: JobNews): void => void process.send?.(news);

function askForStills(order: StillsOrder): Promise<DrawnStills> {
  tell({ type: 'stills', order });
  return new Promise((resolve) => process.once('message', resolve));
}

/** The turn of the event loop sends the news, and starts the clock of the plugins' loop guards again. */
function advanced(): Promise<void> {
  tell({ type: 'advanced' });
  return new Promise((resolve) => setTimeout(resolve));
}

async function perform(job: Job, registry: Registry): Promise<JobResults[keyof JobResults]> {
  if (job.kind === 'read') return doRead(job, registry);
  if (job.kind === 'describe') return doDescribe(job, registry);
  await followKept(registry).follow(job.readings ?? {});
  if (job.showPath) registry.streams = streamsOnDisk(job.showPath, job.show);
  return job.kind === 'import' ? doImport(job, registry) : doExport(job, registry, askForStills, advanced);
}

async function work({ job, plugin, running, seconds, memoryMb }: JobOrder): Promise<void> {
  new Worker(MEMORY_WATCH, { eval: true, execArgv: [], workerData: memoryMb * 2 * 2 ** 20 }).unref();
  const linker = new Linker(nodeRuntime('job', (report) => tell({ type: 'report', report })));
  const { registry } = linker;
  const fail = (error: unknown): void => {
    const refused = error instanceof Refusal;
    if (plugin && !refused) pluginCalls.report(plugin, error, false);
    tell({ type: 'failed', text: messageOf(error).slice(0, 2000), refused });
  };
  process.on('uncaughtException', fail);
  pluginCalls.patience = { stepMs: seconds * 1000, requestMs: Math.max(seconds, LIMITS.seconds) * 1000 };
  try {
    for (const [id, error] of followHost(linker, running)) pluginCalls.report(id, error, false);
    pluginCalls.patience.requestMs = seconds * 1000;
    tell({ type: 'began' });
    tell({ type: 'done', result: await perform(job, registry) });
  } catch (error) {
    fail(error);
  }
}

endWithHost();
process.once('message', (order: JobOrder) => void work(order));

/** The process that one import or export runs in. The host ends it once it has answered. */
import { Worker } from 'node:worker_threads';
import { Refusal } from '@sequoia/sdk';
import { Linker, messageOf, pluginCalls } from '@sequoia/sdk/internal';
import { followHost, nodeRuntime } from '../plugins/node-runtime';
import { endWithHost } from '../worker-process';
import { type JobNews, type JobOrder, LIMITS } from './job';
import { doExport, doImport } from './job-work';

/** The heap's limit doesn't count buffers. A thread of its own can look while a plugin holds this one. */
const MEMORY_WATCH = `setInterval(() => {
  if (process.memoryUsage.rss() < ${LIMITS.memoryMb * 2 * 2 ** 20}) return;
  require('node:fs').writeSync(2, 'out of memory');
  process.kill(process.pid, 'SIGKILL');
}, 50);`;

const tell = (news: JobNews): void => void process.send?.(news);

async function work({ job, running, seconds }: JobOrder): Promise<void> {
  const linker = new Linker(nodeRuntime('job', (report) => tell({ type: 'report', report })));
  const { registry } = linker;
  const fail = (error: unknown): void => {
    const refused = error instanceof Refusal;
    const plugin = registry.ownerOf(`${job.kind}ers`, job.extension);
    if (plugin && !refused) pluginCalls.report(plugin, error, false);
    tell({ type: 'failed', text: messageOf(error).slice(0, 2000), refused });
  };
  process.on('uncaughtException', fail);
  pluginCalls.patience = { stepMs: seconds * 1000, requestMs: Math.max(seconds, LIMITS.seconds) * 1000 };
  try {
    for (const [plugin, error] of followHost(linker, running)) pluginCalls.report(plugin, error, false);
    pluginCalls.patience.requestMs = seconds * 1000;
    tell({ type: 'began' });
    tell({
      type: 'done',
      result: await (job.kind === 'import' ? doImport(job, registry) : doExport(job, registry)),
    });
  } catch (error) {
    fail(error);
  }
}

new Worker(MEMORY_WATCH, { eval: true, execArgv: [] }).unref();
endWithHost();
process.once('message', (order: JobOrder) => void work(order));

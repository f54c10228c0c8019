/** The entry of the utility process that runs the host. Chromium ends it if the shell dies. */
import { messageOf } from '@sequoia/sdk/internal';
import { type Host, startHost } from '../host/host';
import { catchStrayErrors } from '../host/plugins/stray-errors';
import { openPagesWith } from '../host/render/run-page';
import type { FromHost, HostStart, ToHost } from './host-messages';

let starting: Promise<Host> | undefined;
let closing = false;
let lastPage = 0;
/** For each offscreen page, whom to tell if it is lost. */
const pages = new Map<number, (cause: string) => void>();

function tell(message: FromHost): void {
  process.parentPort.postMessage(message);
}

function fail(error: unknown): void {
  console.error(error);
  tell({ type: 'failed', cause: messageOf(error) });
}

async function start(options: HostStart): Promise<void> {
  starting = startHost({ ...options, onStatus: (status) => tell({ type: 'status', status }) });
  const { url, token, programToken } = await starting;
  tell({ type: 'ready', address: { url, token, programToken } });
}

async function close(): Promise<void> {
  await (await starting)?.close();
  process.exit(0);
}

function closeOnce(): void {
  if (!closing) close().catch(fail);
  closing = true;
}

process.parentPort.on('message', ({ data }: { data: ToHost }) => {
  if (data.type === 'start') start(data.options).catch(fail);
  else if (data.type === 'page-lost') pages.get(data.id)?.(data.cause);
  else closeOnce();
});
openPagesWith(async (address) => {
  const id = ++lastPage;
  tell({ type: 'page', id, address });
  return {
    lost: new Promise((resolve) => pages.set(id, resolve)),
    async close() {
      pages.delete(id);
      tell({ type: 'page', id });
    },
  };
});
// Ctrl+C, a closed terminal, or a system that is shutting down signals every process at once.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, closeOnce);
catchStrayErrors(fail);

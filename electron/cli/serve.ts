import type { Host } from '../host/host';

/** Keeps a host running until the process is asked to end, then closes it so that the show is saved. */
export async function runUntilInterrupted(host: Host): Promise<void> {
  await new Promise((stop) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);
  });
  await host.close();
}

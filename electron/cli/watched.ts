import type { Watch } from '../host/packing/limits';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Shows progress on a terminal, and lets Ctrl+C tidy up before the command ends. */
export async function watched<Result>(work: (watch: Watch) => Promise<Result>): Promise<Result> {
  const stopped = new AbortController();
  const stop = (): void => stopped.abort();
  let shown = '';
  const onProgress = (done: number): void => {
    const text = `${Math.floor(done * 100)}%\r`;
    if (process.stderr.isTTY && text !== shown) process.stderr.write(text);
    shown = text;
  };
  for (const signal of SIGNALS) process.on(signal, stop);
  try {
    return await work({ signal: stopped.signal, onProgress });
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop);
    if (process.stderr.isTTY) process.stderr.write('    \r');
  }
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { causeOf } from '../host/file-errors';
import { rootSwitches } from '../host/render/root-switches';
import { warn } from './output';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** The first sentence of what Chromium or the system's loader gave as the reason to stop. */
function lastWords(stderr: string): string | undefined {
  return /(?:FATAL:[^\]]*\] |error while loading )(.+?)(?:\. |\.?$)/m.exec(stderr)?.[1];
}

/**
 * Runs the desktop shell until it ends. Throws only if it failed before showing its window. The shell says
 * when it has, over an IPC channel, and quits in good order when that channel closes: Windows has no
 * signal to ask with.
 */
export async function runElectron(
  executable: string,
  { home, show, safeMode }: { home: string; show?: string; safeMode?: boolean },
): Promise<void> {
  const args = [
    join(__dirname, '..'),
    `--home=${home}`,
    ...(show ? [`--show=${show}`] : []),
    ...(safeMode ? ['--safe-mode'] : []),
    ...rootSwitches,
  ];
  const shell = spawn(executable, args, {
    // Chromium has uses of its own for descriptor 3.
    stdio: ['ignore', 'inherit', 'pipe', 'ignore', 'ipc'],
    // Editors built on Electron leave this set in their terminals, and it turns Electron into Node.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  let started = false;
  let interrupted = false;
  let early = '';
  shell.once('message', () => {
    started = true;
  });
  shell.stderr?.setEncoding('utf8').on('data', (text: string) => {
    if (started) process.stderr.write(text);
    else early += text;
  });
  const interrupt = (): void => {
    interrupted = true;
    if (shell.connected) shell.disconnect();
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);

  const [code, signal] = await once(shell, 'exit')
    .catch((error: unknown) => {
      throw new Error(`Electron didn't start (${executable}: ${causeOf(error)})`);
    })
    .finally(() => {
      for (const one of SIGNALS) process.off(one, interrupt);
      // Its helpers may hold the pipe open for a while yet.
      shell.stderr?.destroy();
    });
  if (code === 0 || interrupted) return;
  const ending = signal ?? `exit code ${code}`;
  if (!started) throw new Error(`Electron didn't start (${lastWords(early) ?? ending})`);
  warn(`The app ended unexpectedly (${ending})`);
  process.exitCode = 1;
}

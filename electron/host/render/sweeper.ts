import { spawn } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { appFiles } from '../app-files';

/** Has a scratch file or folder removed even if this process is killed. Returns what removes it now. */
export function sweepLater(path: string): () => Promise<void> {
  const sweeper = spawn(process.execPath, [appFiles.worker('sweep'), path], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
    windowsHide: true,
  });
  // Without it, only a crash leaves anything.
  sweeper.on('error', () => {});
  return () =>
    rm(path, { recursive: true, force: true, maxRetries: 5 }).then(
      () => void sweeper.kill('SIGKILL'),
      () => void sweeper.stdin.destroy(),
    );
}

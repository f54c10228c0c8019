/** Removes the path that it is given once its input closes, which it does however its parent ends. */
import { rmSync } from 'node:fs';

/** A browser that is closing may write to its profile for this long yet. */
const AGAIN_MS = 2000;

const [, , path] = process.argv;
const sweep = (): void => void (path && rmSync(path, { recursive: true, force: true, maxRetries: 10 }));

process.stdin.resume().on('close', () => {
  setTimeout(sweep, AGAIN_MS);
  try {
    sweep();
  } catch {
    // It is still in use.
  }
});

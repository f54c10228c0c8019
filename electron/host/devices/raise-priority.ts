import { constants, setPriority } from 'node:os';

/**
 * Puts this process, or on Linux this thread, ahead of drawing and saving, so that a cue doesn't wait for a core.
 * Windows lets any user do so. Linux and macOS may refuse, and the cues are then sent at the usual priority.
 */
export function raisePriority(): void {
  try {
    setPriority(constants.priority.PRIORITY_HIGH);
  } catch {
    return;
  }
}

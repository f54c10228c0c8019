import { Hang, pluginCalls } from '@sequoia/sdk/internal';

/**
 * Does work that calls plugins, within the time limit. A plugin that hangs in it is stopped by `settle`, and the
 * work is done again. `discard` is for whatever a failure may have left half changed.
 */
export function unhung<Result>(work: () => Result, settle: () => void, discard?: () => void): Result {
  try {
    return pluginCalls.limited(work);
  } catch (error) {
    discard?.();
    if (!(error instanceof Hang)) throw error;
    pluginCalls.report(error.plugin, error, true);
    settle();
    return unhung(work, settle, discard);
  }
}

import { pluginCalls } from '@sequoia/sdk/internal';
import { pluginOnStack } from './compiled-files';

/** Keeps the process alive when a plugin's own timer or promise throws. Any other such error is `fatal`. */
export function catchStrayErrors(fatal: (error: unknown) => void): void {
  const sort = (error: unknown): void => {
    const plugin = pluginOnStack(error);
    if (plugin) pluginCalls.report(plugin, error, true);
    // The app itself throws nothing but errors.
    else if (error instanceof Error) fatal(error);
  };
  process.on('uncaughtException', sort);
  process.on('unhandledRejection', sort);
}

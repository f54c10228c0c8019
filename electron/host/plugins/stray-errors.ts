import { pluginCalls } from '@sequoia/sdk/internal';
import { pluginOnStack } from './compiled-files';

/** Keeps the process alive when a plugin's own timer or promise throws. An exception of the app's is `fatal`. */
export function catchStrayErrors(fatal: (error: unknown) => void): void {
  const blame = (error: unknown): boolean => {
    const plugin = pluginOnStack(error);
    if (plugin) pluginCalls.report(plugin, error, true);
    return plugin !== undefined;
  };
  // The app itself throws nothing but errors.
  process.on('uncaughtException', (error) => blame(error) || (error instanceof Error && fatal(error)));
  // A plugin's failed `fetch` has none of its frames, so no rejection is taken for the app's.
  process.on(
    'unhandledRejection',
    (error) => blame(error) || console.error('A promise failed unheeded:', error),
  );
}

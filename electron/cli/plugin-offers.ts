import type { Home } from '../host/home';
import { packedPlugins } from '../host/packing/packed-plugins';
import { warn } from './output';

export const RIGHTS =
  'A plugin runs with your rights: it can read and change your files, and use the network.';

/** The line is meant to be pasted, and part of the path may come from a zip. */
function quoted(path: string): string {
  return process.platform === 'win32' ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}

/** Says how to install the plugins that came with a show. */
export function offerPlugins(home: Home, showPath: string): void {
  const offers = packedPlugins(home, showPath);
  for (const { id, version, description, path, replaces } of offers) {
    warn(
      `The show came with the plugin ${id} ${version}${description && ` (${description})`}. To install it:`,
    );
    warn(`  sequoia plugin add ${quoted(path)}${replaces ? ' --replace' : ''}`);
  }
  if (offers.length > 0) warn(`${RIGHTS} Install one only if you trust its author.`);
}

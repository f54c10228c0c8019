import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { isZip } from '../host/packing/names';
import { SHOW_EXTENSION } from '../host/storage/show-text';

/**
 * Picks our arguments out from among Chromium's switches and the app's own path. A bare argument is a
 * show only by its extension; `--show` names one whatever it is called.
 */
export function readArguments(
  argv: readonly string[],
  cwd: string,
): { home?: string; show?: string; safeMode?: true } {
  const { values, positionals } = parseArgs({
    args: argv.slice(1),
    options: { home: { type: 'string' }, show: { type: 'string' }, 'safe-mode': { type: 'boolean' } },
    strict: false,
  });
  // Linux desktops may hand over a file as a URL.
  const pathOf = (text: unknown): string | undefined =>
    typeof text === 'string' && text
      ? resolve(cwd, text.startsWith('file://') ? fileURLToPath(text) : text)
      : undefined;
  return {
    home: pathOf(values.home),
    safeMode: values['safe-mode'] ? true : undefined,
    show: pathOf(
      values.show ?? positionals.find((one) => one.toLowerCase().endsWith(SHOW_EXTENSION) || isZip(one)),
    ),
  };
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { withFile } from '../file-errors';
import type { Home } from '../home';
import { anyObject } from './messages';

const fileIn = (home: Home): string => join(home.root, 'window.json');

/** What windows remember, such as panel sizes. A browser's own storage is lost with the port. */
export function readRemembered(home: Home): Record<string, unknown> {
  try {
    return anyObject.parse(JSON.parse(readFileSync(fileIn(home), 'utf8')));
  } catch {
    return {};
  }
}

export const LANGUAGE = 'sequoia.language';

/** The tag of the language that was chosen in a window, or else of the system's. */
export function languageIn(home: Home): string {
  const chosen = readRemembered(home)[LANGUAGE];
  return typeof chosen === 'string' && chosen !== 'system'
    ? chosen
    : Intl.DateTimeFormat().resolvedOptions().locale;
}

export function remember(home: Home, data: Record<string, unknown>): object {
  const text = JSON.stringify({ ...readRemembered(home), ...data }, null, 2);
  // Not worth holding up a cut for the disk.
  withFile(fileIn(home), () => writeFileAtomic.sync(fileIn(home), text, { fsync: false }));
  return { ok: true };
}

import { mkdirSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { withFile } from '../file-errors';
import type { Home } from '../home';

/** A new, dated folder for a plugin that is removed, or for what is taken from one. */
export function backupFolder(home: Home, id: string): string {
  const parent = join(home.folder('backups'), 'plugins');
  return withFile(parent, () => {
    mkdirSync(parent, { recursive: true });
    return mkdtempSync(join(parent, `${new Date().toISOString().slice(0, 19).replaceAll(':', '-')}-${id}-`));
  });
}

import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Refusal } from '@sequoia/sdk';
import writeFileAtomic from 'write-file-atomic';
import { causeOf } from '../file-errors';
import type { Home } from '../home';
import { Backups, UNSAVED } from './backups';
import { SHOW_EXTENSION } from './show-text';

/** The names that the app gives, which unlike the user's are translated. */
export const GIVEN_NAMES = {
  backup: 'Backup',
  unsaved: 'Unsaved work',
  theirs: 'Changed by another program',
};

export interface Version {
  id: string;
  name: string;
  date: Date;
  path: string;
}

/** Escapes only what a file name can't hold on some system, so that the name stays readable on disk. */
function asFileName(name: string): string {
  return name.replace(
    /[\p{Cc}%/\\:*?"<>|]/gu,
    (letter) => `%${letter.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );
}

function asName(file: string): string {
  const escaped = file.slice(file.indexOf(' ') + 1, -SHOW_EXTENSION.length);
  return escaped.replace(/%([0-9a-f]{2})/g, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
}

/** The copies of one show that the user has named. Unlike backups, they are never pruned. */
export class Versions {
  private readonly folder: string;

  constructor(
    private readonly home: Home,
    private readonly showPath: string,
  ) {
    this.folder = join(home.folder('backups'), home.keyOf(showPath), 'versions');
  }

  /** Keeps these bytes, or else the show file as it is on disk. Returns where. */
  async add(name: string, bytes?: Buffer): Promise<string> {
    const path = join(this.folder, `${Date.now()} ${asFileName(name)}${SHOW_EXTENSION}`);
    try {
      mkdirSync(this.folder, { recursive: true });
      await writeFileAtomic(path, bytes ?? (await readFile(this.showPath)));
      return path;
    } catch (error) {
      throw new Refusal(`${path}: ${causeOf(error)}`);
    }
  }

  /** The named versions and then the backups, each newest first. */
  list(): Version[] {
    const files = existsSync(this.folder)
      ? readdirSync(this.folder).filter((file) => file.endsWith(SHOW_EXTENSION))
      : [];
    const version = (path: string, name: string): Version => ({
      id: basename(path),
      name,
      date: statSync(path).mtime,
      path,
    });
    return [
      ...files
        .sort()
        .reverse()
        .map((file) => version(join(this.folder, file), asName(file))),
      ...new Backups(this.home, this.showPath)
        .list()
        .map((path) => version(path, path.endsWith(UNSAVED) ? GIVEN_NAMES.unsaved : GIVEN_NAMES.backup)),
    ];
  }
}

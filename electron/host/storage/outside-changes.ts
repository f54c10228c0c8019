import { webcrypto } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { errorCode } from '../file-errors';
import type { Home } from '../home';
import type { Log } from '../log';
import { GIVEN_NAMES, Versions } from './versions';

const GONE = 'gone';

/** Notices what other programs do to an open show's file, and keeps their versions. */
export class OutsideChanges {
  /** What the user is told, until it is dismissed. */
  warning: string | undefined;
  /** The hash of the file when it was last compared. */
  private found: string;
  /** The file's size and times at the last look, and when it was last compared. */
  private looked = '';
  private compared = '';

  constructor(
    private readonly path: string,
    private ours: string,
    private readonly services: { home: Home; log: Log; onChange(): void },
  ) {
    this.found = ours;
  }

  /** The file is not the one that this host last read or wrote. */
  get differs(): boolean {
    return this.found !== this.ours;
  }

  async wrote(hash: string): Promise<void> {
    if (this.found === GONE) this.dismiss();
    this.ours = hash;
    this.found = hash;
    this.compared = await this.fingerprint();
  }

  dismiss(): void {
    this.warning = undefined;
  }

  /** Whether it is worth comparing. Two looks have to agree, so that a file isn't taken while it is being written. */
  async isTouched(): Promise<boolean> {
    const before = this.looked;
    this.looked = await this.fingerprint();
    return this.looked === before && this.looked !== this.compared;
  }

  /** Returns `differs`. It throws if another's version can't be kept, and that must then not be replaced. */
  async compare(): Promise<boolean> {
    const { path, services } = this;
    const fingerprint = await this.fingerprint();
    const bytes = await readFile(path).catch((error) => {
      if (errorCode(error) !== 'ENOENT') throw error;
    });
    const hash = bytes ? Buffer.from(await webcrypto.subtle.digest('SHA-256', bytes)).toString('hex') : GONE;
    if (hash !== this.found) {
      if (hash === this.ours) this.dismiss();
      else if (bytes) {
        const kept = await new Versions(services.home, path).add(GIVEN_NAMES.theirs, bytes);
        services.log.write('error', `Another program changed ${path}. Its version is kept as ${kept}`);
        this.warning = `Another program changed ${path}. Your work is still here, and saving replaces theirs, which is kept under Restore a version`;
      } else
        this.warning = `${path} has been moved or deleted. Your work is still here, and saving writes it there again`;
      services.onChange();
    }
    this.found = hash;
    this.compared = fingerprint;
    return this.differs;
  }

  private fingerprint(): Promise<string> {
    return stat(this.path).then(
      ({ ino, size, mtimeMs, ctimeMs }) => `${ino} ${size} ${mtimeMs} ${ctimeMs}`,
      () => GONE,
    );
  }
}

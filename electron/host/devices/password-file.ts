import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { z } from '@sequoia/sdk';
import writeFileAtomic from 'write-file-atomic';
import { withFile } from '../file-errors';
import type { Home } from '../home';
import type { Passwords } from './protocol';

const schema = z.array(z.looseObject({ plugin: z.string(), account: z.string(), password: z.string() }));

/**
 * Devices' passwords, in a file of the home folder that only its owner can read. They are kept by address and not
 * by object, so that a show from elsewhere can't have one sent to another machine.
 */
export class PasswordFile {
  private readonly path: string;
  private entries: z.output<typeof schema>;

  constructor(private readonly home: Home) {
    this.path = join(home.root, 'passwords.json');
    this.entries = this.read() ?? [];
  }

  of(plugin: string): Passwords {
    return this.entries.filter((one) => one.plugin === plugin);
  }

  /** An empty password forgets the one that was kept. The file is read afresh, since other hosts share it. */
  set(plugin: string, account: string, password: string): void {
    withFile(this.path, () => {
      const before = this.read();
      if (!before && existsSync(this.path)) renameSync(this.path, `${this.path}.damaged`);
      const others = (before ?? []).filter((one) => one.plugin !== plugin || one.account !== account);
      const entries = password ? [...others, { plugin, account, password }] : others;
      mkdirSync(this.home.root, { recursive: true });
      writeFileAtomic.sync(this.path, `${JSON.stringify(entries, null, 2)}\n`, { mode: 0o600 });
      this.entries = entries;
    });
  }

  private read(): z.output<typeof schema> | undefined {
    try {
      return schema.parse(JSON.parse(readFileSync(this.path, 'utf8').replace(/^\uFEFF/, '')));
    } catch {
      return undefined;
    }
  }
}

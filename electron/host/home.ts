import { createHash, randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, parse, resolve } from 'node:path';
import { z } from '@sequoia/sdk';
import writeFileAtomic from 'write-file-atomic';
import { withFile } from './file-errors';

const RECENT_SHOWS = 10;
export const newToken = (): string => randomBytes(24).toString('base64url');
const token = z.string().min(16).catch(newToken);

/** One bad value falls back by itself, and keys of a later release are kept. */
const settingsSchema = z.looseObject({
  port: z.int().min(1).max(65_535).optional().catch(undefined),
  tokens: z.looseObject({ control: token, program: token, crew: token }).prefault({} as never),
  lan: z.boolean().optional().catch(undefined),
  recent: z.array(z.string()).catch([]),
  osc: z
    .looseObject({
      on: z.boolean().optional().catch(undefined),
      port: z.int().min(1).max(65_535).optional().catch(undefined),
      network: z.boolean().optional().catch(undefined),
    })
    .optional()
    .catch(undefined),
  disabledPlugins: z.array(z.string()).optional().catch(undefined),
});

export type Settings = z.output<typeof settingsSchema>;

const parseSettings = (text: string): Settings =>
  settingsSchema.parse(JSON.parse(text.replace(/^\uFEFF/, '')));

/** The user's own folder of shows, plugins, backups, logs and settings. Nothing is created until it is written. */
export class Home {
  readonly root: string;

  constructor(root?: string) {
    this.root = resolve(root || process.env.SEQUOIA_HOME || join(homedir(), 'LiveDirectorSaved', 'Sequoia'));
  }

  folder(name: 'shows' | 'plugins' | 'backups' | 'logs' | 'live' | 'cache'): string {
    return join(this.root, name);
  }

  /** A name for what is kept about one show file: readable, and different for namesakes. */
  keyOf(showPath: string): string {
    const hash = createHash('sha256').update(showPath).digest('hex').slice(0, 8);
    return `${[...parse(showPath).name].slice(0, 40).join('')}-${hash}`;
  }

  /** Changes no file. Settings that can't be read are the defaults. */
  readSettings(): Settings {
    try {
      return parseSettings(readFileSync(join(this.root, 'settings.json'), 'utf8'));
    } catch {
      return parseSettings('{}');
    }
  }

  /** Reads the settings afresh, since other hosts share them, and stores them with a change. */
  updateSettings(change: (settings: Settings) => void = () => {}): Settings {
    const path = join(this.root, 'settings.json');
    return withFile(path, () => {
      const before = existsSync(path) ? readFileSync(path, 'utf8') : '{}';
      let settings: Settings;
      try {
        settings = parseSettings(before);
      } catch {
        renameSync(path, `${path}.damaged`);
        settings = settingsSchema.parse({});
      }
      change(settings);
      const after = `${JSON.stringify(settings, null, 2)}\n`;
      mkdirSync(this.root, { recursive: true });
      if (after !== before) writeFileAtomic.sync(path, after, { mode: 0o600 });
      return settings;
    });
  }

  /** Returns the recent shows, this one first. */
  noteRecent(showPath: string): string[] {
    return this.updateSettings((settings) => {
      settings.recent = [showPath, ...settings.recent.filter((path) => path !== showPath)].slice(
        0,
        RECENT_SHOWS,
      );
    }).recent;
  }
}

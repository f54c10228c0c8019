import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Show, Starter } from '@sequoia/sdk';
import { appFiles } from '../app-files';
import type { Plugins } from './plugins';

/** What a first run opens. Its music takes seconds to synthesise, so the build makes it once for all. */
export const FIRST_STARTER = 'both';

type Made = ReturnType<Starter['create']>;

interface Kept {
  starter: string;
  /** Of the main entry that made it, and so of all that it builds on. */
  stamp: string | undefined;
  show: Show;
  files: string[];
}

const INDEX = 'starter.json';

function stampOf({ registry, running }: Plugins, starter: string): string | undefined {
  const owner = registry.ownerOf('starters', starter);
  return running.find(({ id }) => id === owner)?.main.stamp;
}

/** For the build: makes a starter and keeps it with the app, unless this very code has done so already. */
export function keepStarter(plugins: Plugins, starter: string): void {
  if (keptStarter(plugins, starter)) return;
  rmSync(appFiles.starter, { recursive: true, force: true });
  const made = plugins.registry.starters.get(starter)?.create();
  if (!made) return;
  const files = Object.entries(made.files ?? {});
  const kept: Kept = {
    starter,
    stamp: stampOf(plugins, starter),
    show: made.show,
    files: files.map(([id]) => id),
  };
  mkdirSync(appFiles.starter, { recursive: true });
  for (const [id, bytes] of files) writeFileSync(join(appFiles.starter, id), bytes);
  writeFileSync(join(appFiles.starter, INDEX), JSON.stringify(kept));
}

/** What the build made of a starter, unless it made none or the plugin has changed since. */
export function keptStarter(plugins: Plugins, starter: string): Made | undefined {
  const read = (name: string): Buffer => readFileSync(join(appFiles.starter, name));
  try {
    const kept = JSON.parse(String(read(INDEX))) as Kept;
    if (kept.starter !== starter || kept.stamp !== stampOf(plugins, starter)) return undefined;
    return { show: kept.show, files: Object.fromEntries(kept.files.map((id) => [id, read(id)])) };
  } catch {
    return undefined;
  }
}

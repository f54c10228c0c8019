import { mkdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { watch } from 'chokidar';
import { appFiles } from '../app-files';
import { BUILT_IN_COMMANDS } from '../commands/command-registry';
import type { Home } from '../home';
import { isHidden, packagesIn } from './manifest';
import { Plugins, type PluginsOptions } from './plugins';

/** Editors write a file in several steps, and "Save all" writes several files. */
const QUIET_MS = 40;

export type InstalledOptions = Pick<PluginsOptions, 'safeMode' | 'mainOnly'>;

/** The built-in plugins, and those in the home folder. Both are loaded the same way. */
export function loadInstalledPlugins(home: Home, options: InstalledOptions = {}): Promise<Plugins> {
  const within = (parent: string, builtIn: boolean): { folder: string; builtIn: boolean }[] =>
    packagesIn(parent).map((folder) => ({ folder, builtIn }));
  return Plugins.load({
    ...options,
    folders: () => [...within(appFiles.builtInPlugins, true), ...within(home.folder('plugins'), false)],
    disabled: () => home.readSettings().disabledPlugins ?? [],
    reservedCommands: BUILT_IN_COMMANDS,
  });
}

/** Reloads plugins as their files change, whatever changes them. Returns how to stop. */
export function watchPlugins(
  home: Home,
  plugins: Plugins,
  onError: (error: unknown) => void,
): () => Promise<void> {
  const root = home.folder('plugins');
  const partsOf = (path: string): string[] => relative(root, path).split(sep);
  const changed = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  const reload = (): void => {
    plugins.refresh([...changed]).catch(onError);
    changed.clear();
  };
  const touch = (path: string): void => {
    changed.add(join(root, partsOf(path)[0] ?? ''));
    clearTimeout(timer);
    timer = setTimeout(reload, QUIET_MS);
  };
  mkdirSync(root, { recursive: true });
  const watcher = watch(root, {
    ignoreInitial: true,
    // npm rewrites the lock file, which is watched, whenever it changes node_modules.
    ignored: (path) => partsOf(path).some(isHidden),
  });
  watcher.on('error', onError).on('all', (_event, path) => {
    touch(path);
    // chokidar drops a change that comes within 50 ms of another to the same file.
    setTimeout(() => watcher.closed || touch(path), 60 + QUIET_MS).unref();
  });
  return () => {
    clearTimeout(timer);
    return watcher.close();
  };
}

import { SourceMap } from 'node:module';
import { ENTRIES, type PluginLogLine } from '@sequoia/sdk/internal';
import type { RunningPlugin, StampedEntry } from './build';

/** Of each plugin: a window or a worker may be a few versions behind. */
const KEPT_ENTRIES = 12;
const FRAME =
  /^\s*(?:at )?(?:(\S.*?)(?: \(|@))?(?:https?:\/\/[^/]+)?(\/plugins\/([\w-]+)\/\w+-[0-9a-f]+\.js):(\d+):(\d+)\)?$/gm;

/** The innermost plugin on an error's stack. */
export function pluginOnStack(error: unknown): string | undefined {
  return [...(error instanceof Error ? (error.stack ?? '') : '').matchAll(FRAME)][0]?.[3];
}

/** The entries that have been linked lately, to serve them and to trace their stacks back to the source. */
export class CompiledFiles {
  private readonly byPlugin = new Map<string, { entry: StampedEntry; map?: SourceMap }[]>();

  add(plugin: RunningPlugin): void {
    const added = ENTRIES.flatMap((name) => plugin[name] ?? []);
    const others = (this.byPlugin.get(plugin.id) ?? []).filter(
      ({ entry }) => !added.some(({ address }) => address === entry.address),
    );
    this.byPlugin.set(plugin.id, [...added.map((entry) => ({ entry })), ...others].slice(0, KEPT_ENTRIES));
  }

  get(plugin: string, address: string): StampedEntry | undefined {
    return this.find(plugin, address)?.entry;
  }

  framesOf(stack = ''): PluginLogLine['frames'] {
    return [...stack.matchAll(FRAME)].flatMap(([, name = '', address = '', plugin = '', line, column]) => {
      const found = this.find(plugin, address);
      if (!found) return [];
      found.map ??= new SourceMap(JSON.parse(found.entry.map));
      const place = found.map.findEntry(Number(line) - 1, Number(column) - 1);
      if (!('originalSource' in place)) return [];
      const file = decodeURIComponent(place.originalSource);
      return {
        plugin,
        name: name.replace(/^Object\./, ''),
        file,
        line: place.originalLine + 1,
        column: place.originalColumn + 1,
      };
    });
  }

  private find(plugin: string, address: string): { entry: StampedEntry; map?: SourceMap } | undefined {
    return this.byPlugin.get(plugin)?.find(({ entry }) => entry.address === address);
  }
}

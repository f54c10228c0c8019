import { Refusal } from '@sequoia/sdk';
import { messageOf, type Registry } from '@sequoia/sdk/internal';
import type { Log } from '../log';
import type { ShowGate } from '../plugins/plugins';
import { refit } from '../storage/refit';
import type { Session } from './session';

/** Keeps an open show and the running plugins in line with each other. */
export function gateOf(session: Session, registry: Registry, log: Log): ShowGate {
  const { document } = session;
  const reloaded = new Set<string>();
  const bringInLine = (plugin: string): void => {
    try {
      const { patches, migrates } = refit(document.show, registry, plugin);
      // A show that opens in show mode still has to fit its plugins.
      if (patches.length > 0) document.unguarded(() => document.apply(patches));
      if (!migrates) return;
      // Its steps are patches to fields of the older version.
      const forgotten = document.forgetHistory() ? '; the undo history starts afresh' : '';
      log.write('notice', `The items of the plugin "${plugin}" were migrated, after a backup${forgotten}`);
    } catch (error) {
      log.write('error', `Plugin "${plugin}": ${messageOf(error)}`);
    }
  };
  // An undo can bring back an item from before a reload.
  document.afterTravel = () => reloaded.forEach(bringInLine);
  return {
    held: () => session.pass !== undefined || session.showMode.on,
    frozen: () => session.showMode.on,
    check(plugin, trial) {
      if (!refit(document.show, trial, plugin).migrates) return;
      try {
        session.store.keepBackup(document.show);
      } catch (error) {
        throw new Refusal(
          `the show has to be migrated, and no backup could be made first: ${messageOf(error)}`,
        );
      }
    },
    adopt(plugins) {
      for (const plugin of plugins) {
        // With no history yet, as when the show has just been opened, no undo can bring back an older item.
        if (document.titles.length > 0) reloaded.add(plugin);
        bringInLine(plugin);
      }
    },
  };
}

import { type CommandSummary, type KeyBinding, WINDOW_CONTEXTS } from '@sequoia/sdk/internal';

export interface Clash {
  command: CommandSummary;
  key: string;
  holder: string;
}

/** A context that a panel declares holds only while that panel is open, and is meant to outrank the rest. */
const isEveryday = ({ when }: KeyBinding): boolean => !when || WINDOW_CONTEXTS.includes(when);

/**
 * Gives each default key to the first that wants it: the app, then the plugins in their load order. So
 * installing a plugin never takes a key from under the director's fingers.
 */
export function firstComeFirstServed(
  commands: readonly CommandSummary[],
  loadOrder: readonly string[],
): { commands: CommandSummary[]; clashes: Clash[] } {
  const rank = ({ plugin }: CommandSummary): number =>
    plugin === undefined ? -1 : loadOrder.indexOf(plugin);
  const clashes: Clash[] = [];
  const standing = commands.filter(({ conditional }) => !conditional);
  const settled = commands.map((command) => {
    if (command.conditional || command.plugin === undefined) return command;
    const earlier = standing.filter((other) => rank(other) < rank(command));
    const keys = command.keys.filter((binding) => {
      const { key, when } = binding;
      const meets = (other: KeyBinding): boolean =>
        other.key === key && isEveryday(other) && (!when || !other.when || when === other.when);
      const holder = isEveryday(binding) && earlier.find((other) => other.keys.some(meets));
      if (holder) clashes.push({ command, key, holder: holder.id });
      return !holder;
    });
    return { ...command, keys };
  });
  return { commands: settled, clashes };
}

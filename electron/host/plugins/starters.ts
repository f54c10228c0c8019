import { Refusal, type Starter } from '@sequoia/sdk';
import type { Plugins } from './plugins';

/** What New show and `sequoia import` begin with. */
export const BLANK_STARTER = 'blank';

/** Refuses with the starters that there are or, if even the blank one has gone, with the plugins to look at. */
export function starterNamed({ registry: { starters }, list }: Plugins, name: string): Starter {
  const found = starters.get(name);
  if (found) return found;
  // One that only lacks another is mended by starting that other, so those that are switched off come first.
  const stopped = list.filter(({ running }) => !running).sort((a, b) => +a.enabled - +b.enabled);
  if (starters.has(BLANK_STARTER) || stopped.length === 0)
    throw new Refusal(`There is no "${name}" show; there are: ${[...starters.keys()].join(', ')}`);
  throw new Refusal(
    `A new show is made by plugins, and these aren't running: ${stopped.map(({ id }) => id).join(', ')}. Enable or mend them in the plugins panel`,
  );
}

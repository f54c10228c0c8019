import type { Id, Show } from '@sequoia/sdk';
import { Composer, type ReadFiles } from '@sequoia/sdk/internal';
import { produce } from 'immer';
import { bindingOf, choose, rigOf } from '../commands/lookup';
import type { Plugins } from '../plugins/plugins';
import type { KeptFile } from '../readings/read-job';
import { songIn } from '../session/recording-pass';

/** A song as it was at one moment. Later edits and reloads don't reach it. */
export interface Snapshot {
  show: Show;
  showPath: string;
  song: Id;
  readings: ReadFiles<KeptFile>;
  /** With their view entries compiled. */
  plugins: Pick<Plugins, 'list' | 'running' | 'registry'>;
}

/** `take` is the camera take to make active in it, by name or number. */
export function snapshotOf({ take, ...given }: Snapshot & { take?: string | number }): Snapshot {
  const { list, running, registry } = given.plugins;
  const show = produce(given.show, (draft: Show) => {
    if (take === undefined) return;
    const world = new Composer(registry);
    world.load(given.show, given.song);
    const binding = bindingOf(songIn(draft, given.song), rigOf(world).object);
    binding.activeTake = choose(binding.takes, take, 'take').id;
  });
  return { ...given, show, plugins: { list, running, registry } };
}

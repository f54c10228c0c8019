import { pluginOf } from '@sequoia/sdk/internal';
import type { RunningPlugin, StampedEntry } from '../plugins/build';

/** One version of a plugin's device entry, with the versions of the main entries that it was linked to. */
export class DeviceVersion {
  readonly stamp: string | undefined;
  /** The binding types that it has drivers for, which only loading it can tell. */
  drives: ReadonlySet<string> | undefined;
  /** The plugin, and all that it builds on. */
  private readonly chain = new Map<string, RunningPlugin>();

  constructor(
    readonly plugin: RunningPlugin,
    running: readonly RunningPlugin[],
  ) {
    this.stamp = plugin.device?.stamp;
    this.chain.set(plugin.id, plugin);
    for (const { buildsOn } of this.chain.values())
      for (const below of running) if (buildsOn.includes(below.id)) this.chain.set(below.id, below);
  }

  /** Until it has been loaded: what its manifest says, or else whether it could have a handle of the type. */
  readonly mayDrive = (bindingType: string): boolean =>
    this.drives?.has(bindingType) ??
    this.plugin.drives?.includes(bindingType) ??
    this.chain.has(pluginOf(bindingType));

  /** What its worker links: the running plugins, but with its own chain as it was, and only the code it needs. */
  among(running: readonly RunningPlugin[]): RunningPlugin[] {
    const bare = (entry: StampedEntry): StampedEntry => ({ ...entry, map: '' });
    return running.map((present) => {
      const { id, packageName, buildsOn, main, device } = this.chain.get(present.id) ?? present;
      const own = id === this.plugin.id && device ? bare(device) : undefined;
      return { id, packageName, buildsOn, main: bare(main), device: own };
    });
  }
}

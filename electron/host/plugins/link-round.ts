import type { Registry } from '@sequoia/sdk/internal';
import { Linker, messageOf, type Runtime } from '@sequoia/sdk/internal';
import { type Build, type RunningPlugin, stamp } from './build';
import { PluginFault } from './compile';
import type { CompiledFiles } from './compiled-files';
import { factoryOf } from './node-runtime';
import { faultAt } from './shelf';

export interface Linked {
  build: Build;
  running: RunningPlugin;
}

/** Puts together the next set of running plugins, one at a time, without touching the present one. */
export class LinkRound {
  readonly linked = new Map<string, Linked>();
  linker: Linker;

  constructor(
    private readonly present: Linker,
    private readonly runtime: Runtime,
    private readonly files: CompiledFiles,
    /** Throws if a plugin can't run with the open show. `isNew`: its main entry is not the one running. */
    private readonly admit: (plugin: string, registry: Registry, isNew: boolean) => void,
  ) {
    this.linker = new Linker(runtime);
  }

  /** Whether a build's main entry is running already, on just what this round has linked. */
  isUnchanged(build: Build): boolean {
    return !this.lacks(build) && this.stamp(build).main.stamp === this.present.stampOf(build.id);
  }

  /** Links a build, or returns why it can't be and leaves no trace of it. */
  add(build: Build): PluginFault | undefined {
    const { id } = build;
    const lacking = this.lacks(build);
    if (lacking)
      return new PluginFault(`it builds on "${lacking}", which isn't running; mend or enable that one first`);
    const running = this.stamp(build);
    const isNew = !this.isUnchanged(build);
    const trial = new Linker(this.runtime);
    for (const other of this.linked.keys()) trial.carry(other, this.linker);
    this.files.add(running);
    try {
      if (isNew)
        trial.link(
          { id, packageName: running.packageName, stamp: running.main.stamp },
          factoryOf(running.main),
        );
      else trial.carry(id, this.present);
      this.admit(id, trial.registry, isNew);
    } catch (error) {
      if (isNew) trial.giveWayTo(this.linker);
      return faultAt(this.files, id, messageOf(error), error instanceof Error ? error.stack : undefined);
    }
    this.linker = trial;
    this.linked.set(id, { build, running });
    return undefined;
  }

  private lacks({ manifest }: Build): string | undefined {
    return manifest.sequoia.buildsOn.find((id) => !this.linked.has(id));
  }

  private stamp(build: Build): RunningPlugin {
    return stamp(
      build,
      build.manifest.sequoia.buildsOn.flatMap((id) => this.linked.get(id)?.running ?? []),
    );
  }
}

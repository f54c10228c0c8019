import { Readings } from '../media/readings';
import type { Item } from '../model/show';
import type { StreamSource } from '../record/stream';
import type { Plugin } from './custom-builder';
import { pluginOf } from './plugin-calls';
import { stagingBuilder } from './staging-builder';
import { TABLE_NAMES, type TableName, Tables } from './tables';
import type { BindingType, ItemType, TrackType } from './types';

const NO_STREAMS: StreamSource = { stream: () => undefined };

/** What one plugin's setup registered and returned. */
interface Contribution {
  plugin: Plugin;
  tables: Tables;
  handles: unknown;
}

/** Everything that the loaded plugins have registered. */
export class Registry extends Tables {
  /** @internal Counts the reloads, after each of which any handle may have been replaced. */
  revision = 0;
  /** @internal Why a plugin that is installed isn't running, by its id. */
  absences: ReadonlyMap<string, string> = new Map();
  /** @internal What the readers have made of the show's files. A reload leaves it as it is. */
  readonly readings = new Readings();
  /** Where this process's composers get dense samples. */
  streams: StreamSource = NO_STREAMS;
  private contributions = new Map<string, Contribution>();

  /** `reservedCommands` are the app's own, which no plugin may replace. */
  constructor(private readonly reservedCommands: ReadonlySet<string> = new Set()) {
    super();
  }

  /** Runs a plugin's setup and returns its handles. If it throws, nothing of it is registered. */
  add<Handles>(id: string, plugin: Plugin<Handles>): Handles {
    const tables = new Tables();
    const handles = plugin.setup(
      stagingBuilder(id, tables, {
        tables: this,
        holderOf: (table, key) => {
          if (table === 'commands' && this.reservedCommands.has(key)) return 'the app';
          const owner = this.ownerOf(table, key);
          return owner && `the plugin "${owner}"`;
        },
        handlesOf: <Other>(other: Plugin<Other>): Other => {
          const found = [...this.contributions.values()].find((one) => one.plugin === other);
          if (!found) throw new Error('it uses a plugin that its manifest does not build on');
          return found.handles as Other;
        },
      }),
    );
    if (handles instanceof Promise)
      throw new Error("its setup is async; a main entry can't wait for anything");
    this.merge(id, { plugin, tables, handles });
    return handles;
  }

  /** The binding-to-track map, derived from the track types. Shared ones are not in it: see `goesOn`. */
  tracksOf(binding: BindingType): TrackType[] {
    return [...this.tracks.values()].filter((track) => track.binding === binding);
  }

  /** @internal The id of the plugin that registered something. */
  ownerOf(table: TableName, key: string): string | undefined {
    return [...this.contributions].find(([, { tables }]) => tables[table].has(key))?.[0];
  }

  /** @internal What a plugin's setup returned. */
  handlesOf(id: string): unknown {
    return this.contributions.get(id)?.handles;
  }

  /** @internal Takes over a plugin as another registry has it, with the same handles. */
  carry(id: string, from: Registry): void {
    const contribution = from.contributions.get(id);
    if (contribution) this.merge(id, contribution);
  }

  /** @internal Holds from now on what another holds, so that whoever has this one needs no new one. */
  become(next: Registry, order: readonly string[]): void {
    this.contributions = new Map();
    for (const name of TABLE_NAMES) this[name].clear();
    for (const id of order) this.carry(id, next);
    this.revision++;
  }

  private merge(id: string, contribution: Contribution): void {
    this.contributions.set(id, contribution);
    for (const name of TABLE_NAMES) {
      for (const [key, row] of contribution.tables[name]) (this[name] as Map<string, unknown>).set(key, row);
    }
  }
}

/** Whether a track of a type may be put on an object. */
export function goesOn(track: TrackType, object: { type: string; state: object }): boolean {
  return track.binding ? track.binding.id === object.type : Boolean(track.fits?.(object.state));
}

/** Why an item can't be used as it stands, or undefined if it can. Such items are kept, and disabled. */
export function unusable(item: Item, type: ItemType | undefined): string | undefined {
  const plugin = pluginOf(item.type);
  if (!type)
    return `${item.type} needs the plugin "${plugin}", which is missing, didn't load, or no longer has that type`;
  if (item.version < type.version) return `${item.type} has not been migrated from version ${item.version}`;
  if (item.version > type.version)
    return `${item.type} was saved by a newer version of the plugin "${plugin}"`;
  return undefined;
}

import { z } from 'zod';
import type { Switcher } from '../cuts/switcher';
import type { ObjectView, World } from '../evaluate/world';
import type { Item } from '../model/show';
import type { Command } from './command';
import type { MediaHandler, Starter } from './content';
import type { CustomBuilder, Plugin } from './custom-builder';
import type {
  BindingType,
  InputType,
  ItemType,
  ModelOptions,
  SectionType,
  TakeType,
  TrackType,
} from './types';

type Answer = (object: ObjectView, world: World, ...args: unknown[]) => unknown;

/** One table for each kind of thing that plugins register. */
class Tables {
  readonly bindings = new Map<string, BindingType>();
  readonly sections = new Map<string, SectionType>();
  readonly tracks = new Map<string, TrackType>();
  readonly takes = new Map<string, TakeType>();
  readonly inputs = new Map<string, InputType>();
  readonly commands = new Map<string, Command>();
  /** By `answerKey`. */
  readonly answers = new Map<string, Answer>();
  /** By binding type. */
  readonly switchers = new Map<string, Switcher>();
  /** By extension. */
  readonly mediaHandlers = new Map<string, MediaHandler>();
  readonly starters = new Map<string, Starter>();
}

type TableName = keyof Tables;
type Row<Name extends TableName> = Tables[Name] extends Map<string, infer Value> ? Value : never;

export const answerKey = (bindingType: string, query: string): string => `${query} of ${bindingType}`;

const NAME = /^[a-z][a-z0-9-]*$/i;

/** Everything that the loaded plugins have registered. */
export class Registry extends Tables {
  private readonly handles = new Map<Plugin, unknown>();

  /** `reservedCommands` are the app's own, which no plugin may replace. */
  constructor(private readonly reservedCommands: ReadonlySet<string> = new Set()) {
    super();
  }

  /** Runs a plugin's setup and returns its handles. If it throws, nothing of it is registered. */
  add<Handles>(id: string, plugin: Plugin<Handles>): Handles {
    const staged = new Tables();
    const handles = plugin.setup(this.builder(id, staged));
    for (const name of Object.keys(staged) as TableName[]) {
      for (const [key, row] of staged[name]) (this[name] as Map<string, unknown>).set(key, row);
    }
    this.handles.set(plugin, handles);
    return handles;
  }

  /** The binding-to-track map, derived from the track types. */
  tracksOf(binding: BindingType): TrackType[] {
    return [...this.tracks.values()].filter((track) => track.binding === binding);
  }

  private builder(plugin: string, staged: Tables): CustomBuilder {
    const put = <Name extends TableName, Value>(table: Name, key: string, row: Value & Row<Name>): Value => {
      const taken = table === 'commands' && this.reservedCommands.has(key);
      if (taken || this[table].has(key) || staged[table].has(key)) {
        throw new Error(`"${key}" is already among the ${table}; give it another name`);
      }
      (staged[table] as Map<string, unknown>).set(key, row);
      return row;
    };
    const qualify = (name: string): string => {
      if (!NAME.test(name)) throw new Error(`"${name}" is not a name; use letters, digits and dashes`);
      return `${plugin}.${name}`;
    };
    const itemType = <Data>(name: string, options: ModelOptions<Data>): ItemType<Data> => ({
      id: qualify(name),
      title: options.title ?? name,
      model: options.model ?? (z.object({}) as z.ZodType as z.ZodType<Data>),
      migrations: options.migrations ?? [],
      version: 1 + (options.migrations?.length ?? 0),
    });
    const known = (
      table: 'bindings' | 'sections' | 'tracks',
      handle: ItemType | undefined,
      user: string,
    ): void => {
      if (!handle || (staged[table].get(handle.id) ?? this[table].get(handle.id)) !== handle) {
        throw new Error(`"${user}" needs a handle from the registered ${table}`);
      }
    };
    return {
      registerBinding: (name, options) => {
        const type = { ...options, ...itemType(name, options), kind: 'binding' as const };
        return put('bindings', type.id, type);
      },
      registerSection: (name, options) => {
        const type = { ...options, ...itemType(name, options), kind: 'section' as const };
        return put('sections', type.id, type);
      },
      registerTrack: (name, options) => {
        known('bindings', options.binding, name);
        known('sections', options.section, name);
        const { maxEvalCount = 1 } = options;
        if (!Number.isInteger(maxEvalCount) || maxEvalCount < 1)
          throw new Error(`"${name}" needs a maxEvalCount of 1 or more`);
        const type = { ...options, ...itemType(name, options), kind: 'track' as const };
        return put('tracks', type.id, type);
      },
      registerTake: (name, options) => {
        known('bindings', options.binding, name);
        for (const track of options.tracks) {
          known('tracks', track, name);
          if (track.binding.id !== options.binding.id) {
            throw new Error(
              `take "${name}" is for ${options.binding.id}, but ${track.id} is for ${track.binding.id}`,
            );
          }
        }
        const type = { ...options, ...itemType(name, options), kind: 'take' } as TakeType;
        return put('takes', type.id, type);
      },
      registerInput: (name, options) => {
        known('bindings', options.binding, name);
        const type = { ...options, id: qualify(name), kind: 'input' as const };
        return put('inputs', type.id, type);
      },
      registerCommand: (id, command) => {
        if (!id.split('.').every((part) => NAME.test(part))) {
          throw new Error(`"${id}" is not a command id; write one like "camera.cut"`);
        }
        if (command.args && !(command.args instanceof z.ZodType))
          throw new Error(`"${id}" needs a zod schema as its args, such as z.object({…})`);
        put('commands', id, command as Command);
      },
      registerQuery: (binding, query, answer) => {
        known('bindings', binding, query.id);
        put('answers', answerKey(binding.id, query.id), answer as Answer);
      },
      registerSwitcher: (switcher) => {
        known('bindings', switcher.binding, 'the switcher');
        known('tracks', switcher.track, 'the switcher');
        put('switchers', switcher.binding.id, switcher);
      },
      registerMediaHandler: (handler) => {
        for (const extension of handler.extensions) put('mediaHandlers', extension, handler);
      },
      registerStarter: (name, starter) => void put('starters', name, starter),
      use: <Handles>(other: Plugin<Handles>): Handles => {
        if (!this.handles.has(other)) throw new Error('it uses a plugin that its manifest does not build on');
        return this.handles.get(other) as Handles;
      },
    };
  }
}

/** Why an item can't be used as it stands, or undefined if it can. Such items are kept, and disabled. */
export function unusable(item: Item, type: ItemType | undefined): string | undefined {
  const plugin = item.type.split('.')[0];
  if (!type) return `${item.type} needs the plugin "${plugin}", which is missing or didn't load`;
  if (item.version < type.version) return `${item.type} has not been migrated from version ${item.version}`;
  if (item.version > type.version)
    return `${item.type} was saved by a newer version of the plugin "${plugin}"`;
  return undefined;
}

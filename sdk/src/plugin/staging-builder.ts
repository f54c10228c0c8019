import { z } from 'zod';
import { checkedCommand } from './checked-command';
import type { Command } from './command';
import type { CustomBuilder, Plugin } from './custom-builder';
import { pluginCalls } from './plugin-calls';
import type { Reader } from './reading';
import { type Answer, answerKey, type Row, type TableName, type Tables } from './tables';
import type { BindingType, ItemType, ModelOptions, TakeType, TrackType } from './types';

const NAME = /^[a-z][a-z0-9-]*$/i;
const EXTENSION = /^[a-z0-9]+$/;

/** What a plugin's builder needs to know of the plugins before it. */
export interface Neighbours {
  tables: Tables;
  /** Who has registered a key, for a message: another plugin, or the app. */
  holderOf(table: TableName, key: string): string | undefined;
  handlesOf<Handles>(plugin: Plugin<Handles>): Handles;
}

/** A copy of what a plugin registered, whose functions are watched. `recurs`: they run with no one asking. */
export function watchMethods<Options extends object>(
  plugin: string,
  recurs: boolean,
  options: Options,
): Options {
  const entries = Object.entries(options).map(([key, value]) => [
    key,
    typeof value === 'function' ? pluginCalls.watched(plugin, recurs, value.bind(options)) : value,
  ]);
  return Object.fromEntries(entries) as Options;
}

/** `haze-machine` becomes `Haze machine`. */
export const titleOf = (name: string): string =>
  name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');

/** What `choices` throws is in the plugin's log. The field then offers none, and the rest of its form works. */
function withSafeChoices({ choices }: { choices?(...args: unknown[]): unknown }): object | undefined {
  return (
    choices && {
      choices(...args: unknown[]): unknown {
        try {
          return choices(...args);
        } catch {
          return undefined;
        }
      },
    }
  );
}

function needs(value: unknown, kind: 'function' | 'schema', complaint: string): void {
  if (kind === 'function' ? typeof value !== 'function' : !(value instanceof z.ZodType))
    throw new Error(complaint);
}

/** The builder that a plugin's setup is given. It checks what is registered, and puts it in `staged`. */
export function stagingBuilder(plugin: string, staged: Tables, others: Neighbours): CustomBuilder {
  const put = <Name extends TableName, Value>(table: Name, key: string, row: Value & Row<Name>): Value => {
    const holder = staged[table].has(key) ? 'this plugin' : others.holderOf(table, key);
    if (holder) throw new Error(`"${key}" is already among the ${table} of ${holder}; give it another name`);
    (staged[table] as Map<string, unknown>).set(key, row);
    return row;
  };
  const qualify = (name: string): string => {
    if (!NAME.test(name)) throw new Error(`"${name}" is not a name; use letters, digits and dashes`);
    return `${plugin}.${name}`;
  };
  const extension = (text: string): string => {
    if (!EXTENSION.test(text)) throw new Error(`"${text}" is not an extension; write one like "csv"`);
    return text;
  };
  const itemType = <Data, Options>(
    name: string,
    options: Options & ModelOptions<Data>,
  ): Options & ItemType<Data> => {
    const {
      title = titleOf(name),
      model = z.object({}) as z.ZodType as z.ZodType<Data>,
      migrations = [],
    } = options;
    needs(model, 'schema', `"${name}" needs a zod schema as its model, such as z.object({…})`);
    return {
      ...options,
      id: qualify(name),
      ...withSafeChoices(options as object),
      title,
      model,
      migrations: migrations.map((migrate) => pluginCalls.watched(plugin, false, migrate)),
      version: 1 + migrations.length,
    };
  };
  const known = (
    table: 'bindings' | 'sections' | 'tracks',
    handle: ItemType | undefined,
    user: string,
  ): void => {
    if (!handle || (staged[table].get(handle.id) ?? others.tables[table].get(handle.id)) !== handle) {
      throw new Error(`"${user}" needs a handle from the registered ${table}`);
    }
  };
  const nothing = (name: string, title: string | undefined): BindingType => {
    const type = {
      ...itemType(name, { title }),
      kind: 'binding',
      objectless: true,
      restState: () => ({}),
    } as const;
    return put('bindings', type.id, type);
  };
  const trackType = <Type>(
    name: string,
    options: ModelOptions<unknown> & { section: ItemType; maxEvalCount?: number },
    place: Pick<TrackType, 'binding' | 'fits'>,
  ): Type => {
    known('sections', options.section, name);
    const { maxEvalCount = 1 } = options;
    if (!Number.isInteger(maxEvalCount) || maxEvalCount < 1)
      throw new Error(`"${name}" needs a maxEvalCount of 1 or more`);
    const type = { ...itemType(name, options), ...place, kind: 'track' } as TrackType;
    return put('tracks', type.id, type) as Type;
  };
  const recurring = <Options extends object>(options: Options): Options =>
    watchMethods(plugin, true, options);
  const onRequest = <Options extends object>(options: Options): Options =>
    watchMethods(plugin, false, options);

  return {
    registerBinding: (name, options) => {
      needs(options.restState, 'function', `"${name}" needs a restState function`);
      if (options.stateModel)
        needs(options.stateModel, 'schema', `"${name}" needs a zod schema as its stateModel`);
      const type = { ...itemType(name, recurring(options)), kind: 'binding' as const };
      return put('bindings', type.id, type);
    },
    registerSection: (name, options) => {
      const type = { ...itemType(name, recurring(options)), kind: 'section' as const };
      return put('sections', type.id, type);
    },
    registerTrack: (name, options) => {
      const binding = 'binding' in options ? options.binding : nothing(name, options.title);
      known('bindings', binding, name);
      return trackType(name, options, { binding });
    },
    registerSharedTrack: (name, options) => {
      needs(options.fits, 'function', `"${name}" needs a fits function`);
      const watched = pluginCalls.watched(plugin, false, options.fits);
      // What it throws is in the plugin's log, and must not break a menu or another plugin's object.
      const fits = (state: object): boolean => {
        try {
          return watched(state);
        } catch {
          return false;
        }
      };
      return trackType(name, options, { binding: undefined, fits });
    },
    registerTake: (name, options) => {
      known('bindings', options.binding, name);
      for (const track of options.tracks) {
        known('tracks', track, name);
        if (track.binding && track.binding.id !== options.binding.id) {
          throw new Error(
            `take "${name}" is for ${options.binding.id}, but ${track.id} is for ${track.binding.id}`,
          );
        }
      }
      const type = { ...itemType(name, onRequest(options)), kind: 'take' } as TakeType;
      return put('takes', type.id, type);
    },
    registerInput: (name, options) => {
      known('bindings', options.binding, name);
      needs(options.value, 'schema', `"${name}" needs a zod schema as its value, such as z.number()`);
      const type = { ...recurring(options), id: qualify(name), kind: 'input' as const };
      return put('inputs', type.id, type);
    },
    registerCommand: (id, command) => {
      if (command.args)
        needs(command.args, 'schema', `"${id}" needs a zod schema as its args, such as z.object({…})`);
      needs(command.run, 'function', `"${id}" needs a run function`);
      // The palette and the API need this, and it can fail.
      if (command.args) z.toJSONSchema(command.args, { io: 'input', unrepresentable: 'any' });
      if (command.run.constructor.name === 'AsyncFunction')
        throw new Error(`"${id}" has an async run; a command acts at once, so leave slow work to a driver`);
      put('commands', id, onRequest(checkedCommand(id, command as Command)));
    },
    registerQuery: (binding, query, answer) => {
      known('bindings', binding, query.id);
      put('answers', answerKey(binding.id, query.id), pluginCalls.watched(plugin, true, answer as Answer));
    },
    registerSwitcher: (switcher) => {
      known('bindings', switcher.binding, 'the switcher');
      known('tracks', switcher.track, 'the switcher');
      put('switchers', switcher.binding.id, recurring(switcher));
    },
    registerMediaHandler: (handler) => {
      const watched = onRequest(handler);
      for (const one of handler.extensions.map(extension)) {
        const holder = !handler.accepts && others.holderOf('mediaHandlers', one);
        if (holder)
          throw new Error(`${holder} takes every .${one} file; give this media handler an "accepts"`);
        put('mediaHandlers', handler.accepts ? `${one} for ${plugin}` : one, watched);
      }
    },
    registerReader: (reading, reader) => {
      needs(reader.read, 'function', `the reader of "${reading.id}" needs a read function`);
      const row = { plugin, reading, reader: onRequest(reader as Reader) };
      for (const one of reader.extensions) put('readers', `${reading.id} of ${extension(one)}`, row);
    },
    registerImporter: (importer) => {
      const watched = onRequest(importer);
      for (const one of importer.extensions) put('importers', `${extension(one)} for ${plugin}`, watched);
    },
    registerExporter: (exporter) =>
      void put('exporters', `${extension(exporter.extension)} for ${plugin}`, onRequest(exporter)),
    registerStarter: (name, starter) => void put('starters', name, onRequest(starter)),
    use: (other) => others.handlesOf(other),
  };
}

import type { z } from 'zod';
import type { Switcher } from '../cuts/switcher';
import type { ObjectView, World } from '../evaluate/world';
import type { Command } from './command';
import type { MediaHandler, Starter } from './content';
import type { Exporter, Importer } from './exchange';
import type { Query } from './query';
import type {
  BindingOptions,
  BindingType,
  InputOptions,
  InputType,
  SectionOptions,
  SectionType,
  TakeOptions,
  TakeType,
  TrackOptions,
  TrackType,
} from './types';

type Empty = z.output<z.ZodObject<Record<never, never>>>;

/** What a plugin registers with. Names get the plugin's id as a prefix; command ids don't. */
export interface CustomBuilder {
  registerBinding<State extends object, Data = Empty, Live = undefined>(
    name: string,
    options: BindingOptions<Data, State, Live>,
  ): BindingType<Data, State, Live>;

  registerSection<Data = Empty>(name: string, options: SectionOptions<Data>): SectionType<Data>;

  registerTrack<SectionData, State extends object = Empty>(
    name: string,
    options: TrackOptions<SectionData, State>,
  ): TrackType<SectionData, State>;

  registerTake<Data, State extends object, Live>(
    name: string,
    options: TakeOptions<Data, State, Live>,
  ): TakeType;

  registerInput<Value, Data, State extends object, Live>(
    name: string,
    options: InputOptions<Value, Data, State, Live>,
  ): InputType<Value>;

  registerCommand<Args = Empty>(id: string, command: Command<Args>): void;

  /** Has objects of a binding type answer a query. */
  registerQuery<Data, State extends object, Live, Args extends unknown[], Answer>(
    binding: BindingType<Data, State, Live>,
    query: Query<Args, Answer>,
    answer: (object: ObjectView<Data, State, Live>, world: World, ...args: NoInfer<Args>) => NoInfer<Answer>,
  ): void;

  /** Makes objects of a binding type a source of program, preview and a cut list. */
  registerSwitcher<Data, State extends object, Live, CutData>(
    switcher: Switcher<Data, State, Live, CutData>,
  ): void;

  registerMediaHandler(handler: MediaHandler): void;

  registerImporter(importer: Importer): void;

  registerExporter(exporter: Exporter): void;

  registerStarter(name: string, starter: Starter): void;

  /** The handles of a plugin that this one's manifest says it builds on. */
  use<Handles>(plugin: Plugin<Handles>): Handles;
}

export interface Plugin<Handles = unknown> {
  setup(builder: CustomBuilder): Handles;
}

/** The default export of a main entry. What `setup` returns is handed to the view entry and to dependants. */
export function definePlugin<Handles>(setup: (builder: CustomBuilder) => Handles): Plugin<Handles> {
  return { setup };
}

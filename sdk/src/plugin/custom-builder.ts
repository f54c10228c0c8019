import type { z } from 'zod';
import type { Switcher } from '../cuts/switcher';
import type { ObjectView, World } from '../evaluate/world';
import type { Command } from './command';
import type { MediaHandler, Starter } from './content';
import type { Exporter, Importer } from './exchange';
import type { Query } from './query';
import type { Reader, Reading } from './reading';
import type {
  BindingOptions,
  BindingType,
  InputOptions,
  InputType,
  SectionOptions,
  SectionType,
  SharedTrackOptions,
  TakeOptions,
  TakeType,
  TrackOptions,
  TrackType,
} from './types';

type Empty = z.output<z.ZodObject<Record<never, never>>>;

/** What a plugin registers with. Names get the plugin's id as a prefix; command ids don't. */
export interface CustomBuilder {
  /** A kind of object, such as a light or a device. Its `restState` is what tracks blend over. */
  registerBinding<State extends object, Data = Empty, Live = undefined>(
    name: string,
    options: BindingOptions<Data, State, Live>,
  ): BindingType<Data, State, Live>;

  /** A kind of bar on the timeline. Give each field of its `model` a default. */
  registerSection<Data = Empty>(name: string, options: SectionOptions<Data>): SectionType<Data>;

  /** A kind of row on the timeline, whose template turns its sections into the state of its binding. */
  registerTrack<SectionData, State extends object = Empty>(
    name: string,
    options: TrackOptions<SectionData, State>,
  ): TrackType<SectionData, State> & { readonly binding: BindingType<unknown, State> };

  /** A kind of row that can go on an object of any type, from any plugin, whose state `fits`. */
  registerSharedTrack<SectionData, State extends object>(
    name: string,
    options: SharedTrackOptions<SectionData, State>,
  ): TrackType<SectionData, State>;

  /** Makes a binding type recordable: its recorder turns inputs into sections on the take's tracks. */
  registerTake<Data, State extends object, Live>(
    name: string,
    options: TakeOptions<Data, State, Live>,
  ): TakeType;

  /** Something that an operator or a device does to an object. It gets a live control in the inspector. */
  registerInput<Value, Data, State extends object, Live>(
    name: string,
    options: InputOptions<Value, Data, State, Live>,
  ): InputType<Value>;

  /** A command for the palette, keys and the API. Begin its id with the plugin's, as in `fog.blast`. */
  registerCommand<Args = Empty>(id: string, command: Command<Args>): void;

  /** Has objects of a binding type answer a query. */
  registerQuery<Data, State extends object, Live, Args extends unknown[], Answer>(
    binding: BindingType<Data, State, Live>,
    query: Query<Args, Answer>,
    answer: NoInfer<(object: ObjectView<Data, State, Live>, world: World, ...args: Args) => Answer>,
  ): void;

  /** Makes objects of a binding type a source of program, preview and a cut list. */
  registerSwitcher<Data, State extends object, Live, CutData>(
    switcher: Switcher<Data, State, Live, CutData>,
  ): void;

  /** Lets users add files of some kinds to a song, and puts them on its timeline. */
  registerMediaHandler(handler: MediaHandler): void;

  /** Reads the show's files of some kinds for `world.read`. A reading may have a reader for each extension. */
  registerReader<Contents>(reading: Reading<Contents>, reader: Reader<NoInfer<Contents>>): void;

  /** Reads files of some kinds into a song, from the menu, by drag and drop, and with `sequoia import`. */
  registerImporter(importer: Importer): void;

  /** Writes a song as one kind of file, from the menu and with `sequoia export`. */
  registerExporter(exporter: Exporter): void;

  /** A show to start from, which `sequoia demo NAME` writes. */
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

import type { Switcher } from '../cuts/switcher';
import type { ObjectView, World } from '../evaluate/world';
import type { Command } from './command';
import type { MediaHandler, Starter } from './content';
import type { Exporter, Importer } from './exchange';
import type { Reader, Reading } from './reading';
import type { BindingType, InputType, SectionType, TakeType, TrackType } from './types';

export type Answer = (object: ObjectView, world: World, ...args: unknown[]) => unknown;

export const answerKey = (bindingType: string, query: string): string => `${query} of ${bindingType}`;

export interface RegisteredReader {
  plugin: string;
  reading: Reading;
  reader: Reader;
}

/** One table for each kind of thing that plugins register. */
export class Tables {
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
  /** An extension has one handler that takes any file, and one of each plugin that chooses. See `handlersOf`. */
  readonly mediaHandlers = new Map<string, MediaHandler>();
  /** An extension has one for each reading. See `readersOf`. */
  readonly readers = new Map<string, RegisteredReader>();
  /** An extension has one of each plugin, as it has of the next. See `formatsOf`. */
  readonly importers = new Map<string, Importer>();
  readonly exporters = new Map<string, Exporter>();
  readonly starters = new Map<string, Starter>();
}

export type TableName = keyof Tables;
export type Row<Name extends TableName> = Tables[Name] extends Map<string, infer Value> ? Value : never;

export const TABLE_NAMES = Object.keys(new Tables()) as TableName[];

import type { Switcher } from '../cuts/switcher';
import type { ObjectView, World } from '../evaluate/world';
import type { Command } from './command';
import type { MediaHandler, Starter } from './content';
import type { Exporter, Importer } from './exchange';
import type { BindingType, InputType, SectionType, TakeType, TrackType } from './types';

export type Answer = (object: ObjectView, world: World, ...args: unknown[]) => unknown;

export const answerKey = (bindingType: string, query: string): string => `${query} of ${bindingType}`;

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
  /** By extension, as are the next two. */
  readonly mediaHandlers = new Map<string, MediaHandler>();
  readonly importers = new Map<string, Importer>();
  readonly exporters = new Map<string, Exporter>();
  readonly starters = new Map<string, Starter>();
}

export type TableName = keyof Tables;
export type Row<Name extends TableName> = Tables[Name] extends Map<string, infer Value> ? Value : never;

export const TABLE_NAMES = Object.keys(new Tables()) as TableName[];

import { z } from '@sequoia/sdk';
import { isRelevant, pluginOf, type Relevance, sameJson } from '@sequoia/sdk/internal';

interface JsonSchema extends Relevance {
  type?: string | string[];
  title?: string;
  description?: string;
  format?: string;
  unit?: string;
  /** The field is edited somewhere else than in a form. */
  hidden?: boolean;
  enum?: unknown[];
  minimum?: number;
  maximum?: number;
  multipleOf?: number;
  anyOf?: JsonSchema[];
  items?: JsonSchema;
  prefixItems?: JsonSchema[];
  properties?: Record<string, JsonSchema>;
  propertyNames?: JsonSchema;
  additionalProperties?: JsonSchema | boolean;
  default?: unknown;
}

const STRING_FORMATS = ['color', 'multiline', 'object', 'file', 'song'] as const;
const AXES = ['X', 'Y', 'Z', 'W'];

/** One number of a vector. */
export interface Axis {
  title: string;
  min: number;
  max: number;
  /** How much a drag of one pixel changes it. */
  step: number;
}

type Shape =
  | { kind: 'number' | 'time' | 'boolean' | 'text' | 'other' | (typeof STRING_FORMATS)[number] }
  | { kind: 'vector'; axes: Axis[] }
  | { kind: 'choice'; options: string[] }
  | { kind: 'range'; min: number; max: number; step: number }
  | { kind: 'group'; fields: Field[] }
  | { kind: 'list'; entry: Field }
  /** Values by name. A name that is added starts at `initial`. */
  | { kind: 'record'; entry: Field; names: string[]; initial: unknown };

/** One field of a model, reduced to what chooses its control. */
export type Field = Shape &
  Relevance & {
    name: string;
    title: string;
    description?: string;
    nullable: boolean;
    unit?: string;
    /** Whose words its title and options are. */
    plugin?: string;
  };

/** The value of a field in which several items differ. */
export const MIXED = Symbol('mixed');

/** The value of the blank entry that ends a list. */
export const BLANK = Symbol('blank');

/** Bounds further apart than this only keep nonsense out, and a slider between them would be useless. */
const WIDEST_RANGE = 10_000;

function numberShape({ minimum: min, maximum: max, multipleOf }: JsonSchema, whole: boolean): Shape {
  if (min === undefined || max === undefined || max <= min || max - min > WIDEST_RANGE)
    return { kind: 'number' };
  const step = multipleOf ?? (whole ? 1 : 10 ** Math.floor(Math.log10(max - min) - 1.5));
  return { kind: 'range', min, max, step };
}

function axisOf({ title, type, minimum, maximum, multipleOf }: JsonSchema, i: number, unit?: string): Axis {
  const [min, max] = [minimum ?? -Infinity, maximum ?? Infinity];
  const step = multipleOf ?? (type === 'integer' || unit === '°' ? 1 : max - min <= 10 ? 0.01 : 0.02);
  return { title: title ?? (AXES[i] as string), min, max, step };
}

function shapeOf(schema: JsonSchema, nullable: boolean): Shape {
  const { format, enum: options, items, prefixItems: parts = [], properties } = schema;
  const [type] = [schema.type].flat().filter((one) => one !== 'null');
  if (options && type === 'string')
    return { kind: 'choice', options: options.filter((one) => typeof one === 'string') };
  if (type === 'number' || type === 'integer') {
    if (format === 'time') return { kind: 'time' };
    // A slider has no place for "none", so such a field has to ask for one.
    return nullable && format !== 'slider' ? { kind: 'number' } : numberShape(schema, type === 'integer');
  }
  if (type === 'string') return { kind: STRING_FORMATS.find((one) => one === format) ?? 'text' };
  const numeric = parts.every((part) => part.type === 'number' || part.type === 'integer');
  if (numeric && !items && parts.length > 1 && parts.length <= AXES.length)
    return { kind: 'vector', axes: parts.map((part, i) => axisOf(part, i, schema.unit)) };
  if (type === 'boolean') return { kind: 'boolean' };
  if (items) return { kind: 'list', entry: fieldOf('', items) };
  // Other things refer to a part of a model by its id, so that is not offered for change.
  if (properties) return { kind: 'group', fields: propertiesOf(schema).filter(({ name }) => name !== 'id') };
  const entry = schema.additionalProperties;
  if (typeof entry === 'object' && entry.default !== undefined) {
    const names = (schema.propertyNames?.enum ?? []).map(String);
    return { kind: 'record', entry: fieldOf('', entry), names, initial: entry.default };
  }
  return { kind: 'other' };
}

function fieldOf(name: string, outer: JsonSchema): Field {
  const variants = outer.anyOf?.filter((one) => one.type !== 'null') ?? [];
  const schema = { ...(variants.length === 1 && variants[0]), ...outer };
  const nullable = [outer, ...(outer.anyOf ?? [])].some((one) => [one.type].flat().includes('null'));
  const { title = inWords(name), description, unit, when, unless } = schema;
  return { name, title, description, unit, when, unless, nullable, ...shapeOf(schema, nullable) };
}

function propertiesOf({ properties = {} }: JsonSchema): Field[] {
  return Object.entries(properties).flatMap(([name, schema]) => (schema.hidden ? [] : fieldOf(name, schema)));
}

/** `lowPush` and `low-push` as "Low push". */
export function inWords(name: string): string {
  const spaced = name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[-_]/g, ' ')
    .toLowerCase();
  return spaced.charAt(0).toUpperCase() + spaced.slice(1);
}

const cache = new WeakMap<z.ZodType, Field[]>();

export function fieldsOf(model: z.ZodType): Field[] {
  let fields = cache.get(model);
  if (!fields) {
    fields = propertiesOf(z.toJSONSchema(model, { unrepresentable: 'any' }) as JsonSchema);
    cache.set(model, fields);
  }
  return fields;
}

/** A whole schema as one field, or undefined if it is `hidden`. */
export function fieldFor(name: string, schema: z.ZodType): Field | undefined {
  const json = z.toJSONSchema(schema, { unrepresentable: 'any', io: 'input' }) as JsonSchema;
  return json.hidden ? undefined : fieldOf(name, json);
}

/** The fields that mean the same in every one of some models. */
export function sharedFields(models: readonly z.ZodType[]): Field[] {
  const [first = [], ...others] = [...new Set(models)].map(fieldsOf);
  return first.filter((field) => others.every((fields) => fields.some((one) => sameJson(one, field))));
}

/** Fields as those of the plugin that has a type. */
export function ownedBy(type: string | undefined, fields: readonly Field[]): Field[] {
  return fields.map((field) => ({ ...field, plugin: type && pluginOf(type) }));
}

/** Those of some fields that mean something in every one of the items, as they are now. */
export function relevantFields(fields: readonly Field[], items: readonly { data: unknown }[]): Field[] {
  return fields.filter((field) => items.every(({ data }) => isRelevant(field, data)));
}

/** A section's fields, and under `object.` those of its object, as `when` and `unless` name them. */
export function withObject(section: { data: unknown }, object: { data: unknown }): { data: unknown } {
  const own = Object.entries(object.data ?? {}).map(([name, value]) => [`object.${name}`, value]);
  return { data: { ...Object.fromEntries(own), ...(section.data as object) } };
}

/** What all of some items have, or else `MIXED`. */
export function common<Value>(values: readonly Value[]): Value | undefined | typeof MIXED {
  return values.every((value) => sameJson(value, values[0])) ? values[0] : MIXED;
}

/** What some items have in a field. Each number of a vector is `MIXED` or not by itself. */
export function commonIn(items: readonly { data: unknown }[], field: Field): unknown {
  const values = items.map(({ data }) => fieldIn(data, field.name));
  if (field.kind !== 'vector' || !values.every(Array.isArray)) return common(values);
  return field.axes.map((_, i) => common(values.map((vector) => vector[i])));
}

export function fieldIn(data: unknown, name: string): unknown {
  return (data as Record<string, unknown> | null | undefined)?.[name];
}

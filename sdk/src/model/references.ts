import { z } from 'zod';
import type { Relevance } from './relevance';

const FORMATS = ['object', 'file', 'song'] as const;

/** A place in a model that holds the id of something else in the show. */
export interface Reference extends Relevance {
  format: (typeof FORMATS)[number];
  /** Null stands for every entry of a list or a record. */
  path: readonly (string | null)[];
}

interface Shape extends Relevance {
  format?: string;
  anyOf?: Shape[];
  oneOf?: Shape[];
  items?: Shape;
  prefixItems?: Shape[];
  additionalProperties?: Shape;
  properties?: Record<string, Shape>;
}

function within(shape: Shape, path: Reference['path']): Reference[] {
  const format = FORMATS.find((one) => one === shape.format);
  if (format) return [{ format, path }];
  return [
    ...(shape.anyOf ?? shape.oneOf ?? []).flatMap((variant) => within(variant, path)),
    ...[shape.items, shape.additionalProperties].flatMap((each) =>
      each ? within(each, [...path, null]) : [],
    ),
    ...Object.entries(shape.properties ?? shape.prefixItems ?? {}).flatMap(([name, part]) =>
      within(part, [...path, name]).map((found) =>
        path.length === 0 ? { ...found, when: part.when, unless: part.unless } : found,
      ),
    ),
  ];
}

const known = new WeakMap<z.ZodType, Reference[]>();

export function referencesOf(model: z.ZodType): readonly Reference[] {
  let found = known.get(model);
  if (!found) {
    try {
      const all = within(z.toJSONSchema(model, { unrepresentable: 'any' }) as Shape, []);
      // Variants of a union may share a field, whose id must be rebound only once.
      found = [...new Map(all.map((one) => [JSON.stringify([one.format, one.path]), one])).values()];
    } catch {
      // A plugin's default may throw, which is reported where the model is parsed.
      found = [];
    }
    known.set(model, found);
  }
  return found;
}

/** Some data with the ids at a reference's path changed. Whatever has no change in it stays the same object. */
export function withIdsAt(
  data: unknown,
  path: Reference['path'],
  change: (id: string) => string,
  depth = 0,
): unknown {
  const step = path[depth];
  if (step === undefined) return typeof data === 'string' && data !== '' ? change(data) : data;
  if (typeof data !== 'object' || data === null) return data;
  let result = data;
  for (const key of step === null ? Object.keys(data) : [step]) {
    const before = (data as Record<string, unknown>)[key];
    const after = withIdsAt(before, path, change, depth + 1);
    if (after !== before)
      result = Array.isArray(result) ? result.with(Number(key), after) : { ...result, [key]: after };
  }
  return result;
}

/** The ids that some data has at a reference's path. */
export function idsAt(data: unknown, path: Reference['path']): string[] {
  const ids: string[] = [];
  withIdsAt(data, path, (id) => {
    ids.push(id);
    return id;
  });
  return ids;
}

import { z } from 'zod';

const FORMATS = ['object', 'file', 'song'] as const;

/** A place in a model that holds the id of something else in the show. */
export interface Reference {
  format: (typeof FORMATS)[number];
  /** Null stands for every entry of a list. */
  path: readonly (string | null)[];
}

interface Shape {
  format?: string;
  anyOf?: Shape[];
  oneOf?: Shape[];
  items?: Shape;
  properties?: Record<string, Shape>;
}

function within(shape: Shape, path: Reference['path']): Reference[] {
  const format = FORMATS.find((one) => one === shape.format);
  if (format) return [{ format, path }];
  return [
    ...(shape.anyOf ?? shape.oneOf ?? []).flatMap((variant) => within(variant, path)),
    ...(shape.items ? within(shape.items, [...path, null]) : []),
    ...Object.entries(shape.properties ?? {}).flatMap(([name, part]) => within(part, [...path, name])),
  ];
}

const known = new WeakMap<z.ZodType, Reference[]>();

export function referencesOf(model: z.ZodType): readonly Reference[] {
  let found = known.get(model);
  if (!found) {
    try {
      found = within(z.toJSONSchema(model, { unrepresentable: 'any' }) as Shape, []);
    } catch {
      // A plugin's default may throw, which is reported where the model is parsed.
      found = [];
    }
    known.set(model, found);
  }
  return found;
}

/** The ids that some data has at a reference's path. */
export function idsAt(data: unknown, path: Reference['path'], depth = 0): string[] {
  const key = path[depth];
  if (key === undefined) return typeof data === 'string' && data !== '' ? [data] : [];
  if (key === null) return Array.isArray(data) ? data.flatMap((entry) => idsAt(entry, path, depth + 1)) : [];
  return idsAt((data as Record<string, unknown> | null | undefined)?.[key], path, depth + 1);
}

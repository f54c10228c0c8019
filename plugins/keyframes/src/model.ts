import { z } from '@sequoia/sdk';

export const MOST_KEYS = 10_000;
export const MOST_COMPONENTS = 16;
export const COLOR = /^#[0-9a-f]{6}$/i;

const number = z.number().min(-1e12).max(1e12);
const numbers = z.array(number).min(1).max(MOST_COMPONENTS);

export const valueModel = z.union([number, numbers, z.string().regex(COLOR)]);
export const interpolationModel = z.enum(['step', 'linear', 'bezier']);
export const afterModel = z.enum(['hold', 'loop', 'bounce', 'continue']);

/** One side of a key's tangent. */
export const handleModel = z.object({
  /** In units a second, for each component. */
  slopes: numbers,
  /** How much of the time to the neighbouring key it spans. Up to 1, a curve can't double back in time. */
  reach: z
    .number()
    .min(0)
    .max(1)
    .default(1 / 3),
});

const keyModel = z.object({
  /** In ticks of the section's own time. */
  at: z.int(),
  /** A rotation is degrees about X, Y and Z, as in a model. */
  value: valueModel,
  /** From this key to the next. */
  interpolation: interpolationModel.default('bezier'),
  /** A side that has no handle is automatic. */
  in: handleModel.optional(),
  out: handleModel.optional(),
});

const kindModel = z.enum(['number', 'vector', 'color', 'rotation']);

export type Value = z.output<typeof valueModel>;
export type Handle = z.output<typeof handleModel>;
export type Key = z.output<typeof keyModel>;
export type Kind = z.output<typeof kindModel>;

/** A null handle is made automatic, and one that isn't given stays. */
export function setHandles(key: Key, handles: { in?: Handle | null; out?: Handle | null }): void {
  for (const side of ['in', 'out'] as const) {
    const handle = handles[side];
    if (handle === null) delete key[side];
    else if (handle) key[side] = handle;
  }
}

/** A colour's are red, green and blue, from 0 to 255. */
export function componentsOf(value: Value | readonly number[]): readonly number[] {
  if (typeof value === 'number') return [value];
  if (typeof value !== 'string') return value;
  const rgb = Number.parseInt(value.slice(1), 16);
  return [rgb >> 16, (rgb >> 8) & 255, rgb & 255];
}

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

export function asValue(kind: Kind, components: readonly number[]): Value {
  if (kind === 'number') return components[0] ?? 0;
  if (kind !== 'color') return [...components];
  return `#${components.map((one) => clamp(Math.round(one), 0, 255).toString(16).padStart(2, '0')).join('')}`;
}

/** Whether a value is of a kind, and has so many components. */
export function isOfKind(value: Value, kind: Kind, size: number): boolean {
  if (!Array.isArray(value)) return kind === (typeof value === 'number' ? 'number' : 'color');
  return kind === 'rotation' ? value.length === 3 : kind === 'vector' && value.length === size;
}

const curveModel = z
  .object({
    /** A key of the object's state, or several with dots between them. */
    property: z.string().min(1).max(200),
    kind: kindModel,
    /** What happens past the last key. `continue` repeats the keys, each time from where they left off. */
    after: afterModel.default('hold'),
    keys: z.array(keyModel).min(1).max(MOST_KEYS),
  })
  .refine(
    ({ keys }) => keys.every((key, i) => i === 0 || key.at > (keys[i - 1] as Key).at),
    'keys must be in time order, with no two at one time',
  )
  .refine(({ kind, keys }) => {
    const size = componentsOf(keys[0]?.value ?? 0).length;
    return keys.every(
      (key) =>
        isOfKind(key.value, kind, size) &&
        [key.in, key.out].every((one) => !one || one.slopes.length === size),
    );
  }, "each key's value and slopes must fit the curve's kind");

export const sectionModel = z.object({
  name: z.string().default('').meta({ title: 'Name' }),
  curves: z
    .array(curveModel)
    .max(200)
    .refine(
      (curves) => new Set(curves.map(({ property }) => property)).size === curves.length,
      'a value can have only one curve in a section',
    )
    .default([])
    .meta({ hidden: true }),
});

export type Curve = z.output<typeof curveModel>;
export type Keyframes = z.output<typeof sectionModel>;

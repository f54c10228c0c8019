import { z } from '@sequoia/sdk';

type Schema = z.core.JSONSchema.JSONSchema;

/** Where in its range each sample puts a number. */
const SHARES = [0.8, 0.15, 1, 0.45, 0, 0.6, 0.3];
const COLORS = ['#ff8020', '#2040c0', '#10e070', '#f0f0f0'];
const DEEPEST = 6;

const nth = <Value>(list: readonly Value[], n: number): Value | undefined => list[n % list.length];

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function fieldsOf(model: z.ZodType): Record<string, Schema> {
  const { properties = {} } = z.toJSONSchema(model, { io: 'input', unrepresentable: 'any' });
  return properties as Record<string, Schema>;
}

function numberFor(schema: Schema, usual: unknown, n: number): number {
  // An integer with no bounds of its own has those of the safe integers.
  const bound = (...values: unknown[]): number | undefined =>
    values.find((value): value is number => typeof value === 'number' && Math.abs(value) < 1e12);
  const middle = typeof usual === 'number' ? usual : 0;
  const reach = Math.max(2, Math.abs(middle));
  const low = bound(schema.minimum, schema.exclusiveMinimum) ?? middle - reach;
  const high = bound(schema.maximum, schema.exclusiveMaximum) ?? Math.max(low, middle) + reach;
  const value = low + (high - low) * (nth(SHARES, n) ?? 0);
  return schema.type === 'integer' ? Math.round(value) : value;
}

/** A value that probably fits, and differs with `n`. `usual` is what the defaults have there. */
function valueFor(given: unknown, usual: unknown, n: number, depth: number): unknown {
  if (!isRecord(given) || depth > DEEPEST) return usual;
  const schema = given as Schema;
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return valueFor(nth(choices, n), usual, n, depth + 1);
  if (schema.enum) return nth(schema.enum, n);
  if ('const' in schema) return schema.const;
  switch ([schema.type].flat()[0]) {
    case 'number':
    case 'integer':
      return numberFor(schema, usual, n);
    case 'boolean':
      return n % 2 === 0;
    case 'string':
      // Other text may mean something that its schema doesn't say.
      return schema.format === 'color' || /^#[0-9a-f]{6}$/i.test(String(usual))
        ? nth(COLORS, n)
        : (usual ?? 'sample');
    case 'array': {
      const before: unknown[] = Array.isArray(usual) ? usual : [];
      const length = schema.prefixItems?.length ?? (before.length || Math.max(2, schema.minItems ?? 0));
      const item = (i: number): unknown => schema.prefixItems?.[i] ?? schema.items;
      return Array.from({ length }, (_, i) => valueFor(item(i), before[i], n + i, depth + 1));
    }
    case 'object': {
      const before = isRecord(usual) ? usual : {};
      const fields = Object.entries(schema.properties ?? {});
      const varied = fields.map(([key, field], i) => [key, valueFor(field, before[key], n + i, depth + 1)]);
      return { ...before, ...Object.fromEntries(varied) };
    }
    default:
      return usual ?? null;
  }
}

/** The defaults, with something made up for each field that has none. Undefined if the model refuses that. */
export function plainSample(model: z.ZodType): Record<string, unknown> | undefined {
  const fields = fieldsOf(model);
  const lacking = model.safeParse({}).error?.issues.map(({ path }) => String(path[0])) ?? [];
  const { data } = model.safeParse(
    Object.fromEntries(lacking.map((key) => [key, valueFor(fields[key], undefined, 0, 0)])),
  );
  return isRecord(data) ? data : undefined;
}

/** The `n`th of a fixed series of data that fit a model, each with as many fields changed as it allows. */
export function variedSample(model: z.ZodType, plain: Record<string, unknown>, n: number): unknown {
  let sample = plain;
  for (const [i, [key, field]] of Object.entries(fieldsOf(model)).entries()) {
    const changed = { ...sample, [key]: valueFor(field, plain[key], n + i, 0) };
    if (model.safeParse(changed).success) sample = changed;
  }
  return sample;
}

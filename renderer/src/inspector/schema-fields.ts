import { z } from '@sequoia/sdk';

interface JsonSchema {
  type?: string | string[];
  title?: string;
  format?: string;
  /** The field is edited somewhere else than in a form. */
  hidden?: boolean;
  unit?: string;
  enum?: unknown[];
  minimum?: number;
  maximum?: number;
  anyOf?: JsonSchema[];
  properties?: Record<string, JsonSchema>;
}

/** One field of a model, reduced to what chooses its control. */
export interface Field {
  name: string;
  title: string;
  kind: 'choice' | 'number' | 'boolean' | 'color' | 'text' | 'other';
  nullable: boolean;
  options: string[];
  unit?: string;
}

function kindOf({ type, enum: options, format }: JsonSchema): Field['kind'] {
  const [main] = [type].flat().filter((one) => one !== 'null');
  if (options) return 'choice';
  if (main === 'number' || main === 'integer') return 'number';
  if (main === 'string') return format === 'color' ? 'color' : 'text';
  return main === 'boolean' ? 'boolean' : 'other';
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
    const { properties = {} } = z.toJSONSchema(model, { unrepresentable: 'any' }) as JsonSchema;
    const shown = Object.entries(properties).filter(([, schema]) => !schema.hidden);
    fields = shown.map(([name, outer]) => {
      const schema = { ...outer.anyOf?.find((one) => one.type !== 'null'), ...outer };
      return {
        name,
        title: schema.title ?? inWords(name),
        kind: kindOf(schema),
        nullable: [outer, ...(outer.anyOf ?? [])].some((one) => [one.type].flat().includes('null')),
        options: schema.enum?.filter((option) => typeof option === 'string') ?? [],
        unit: schema.unit,
      };
    });
    cache.set(model, fields);
  }
  return fields;
}

import { mediaName, type ObjectView, type Section, type Ticks, toSeconds } from '@sequoia/sdk';
import { type Composer, unusable } from '@sequoia/sdk/internal';
import { type Field, fieldIn, fieldsOf, inWords } from '../inspector/schema-fields';
import { translate } from '../language/t';

interface Appearance {
  label: string;
  color?: string;
}

const MOST_FIELDS = 3;

const rounded = (value: number): number => Number(value.toFixed(2));

/** A field's value in a word or two; nothing for one that has no such words. */
function wordsFor({ show }: Composer, field: Field, value: unknown): string | undefined {
  const title = translate(field.title);
  if (typeof value === 'boolean') return value ? title : undefined;
  if (typeof value === 'number') {
    const [amount, unit = ''] =
      field.kind === 'time' ? [toSeconds(value as Ticks), 's'] : [value, field.unit];
    return `${title} ${rounded(amount)} ${unit}`.trim();
  }
  if (typeof value !== 'string' || field.kind === 'color') return undefined;
  if (field.kind === 'choice') return translate(inWords(value));
  if (field.kind === 'object') return show.objects.find(({ id }) => id === value)?.name;
  if (field.kind === 'song') return show.songs.find(({ id }) => id === value)?.name;
  return field.kind === 'file' ? mediaName(show, value) : value;
}

function fromData(world: Composer, fields: readonly Field[], data: unknown): Appearance {
  const words = fields.flatMap((field) => wordsFor(world, field, fieldIn(data, field.name)) || []);
  const tint = fields.find(({ kind }) => kind === 'color');
  const color = tint && fieldIn(data, tint.name);
  return {
    label: words.slice(0, MOST_FIELDS).join(' · '),
    color: typeof color === 'string' ? color : undefined,
  };
}

/** What a section's type says it looks like; or else its first fields, or the type's title. */
export function appearanceOf(world: Composer, object: ObjectView | undefined, section: Section): Appearance {
  const type = world.registry.sections.get(section.type);
  const title = world.t(type?.title ?? section.type);
  if (!type || !object || unusable(section, type)) return { label: title };
  try {
    if (!type.appearance) {
      const { label, color } = fromData(world, fieldsOf(type.model), section.data);
      return { label: label || title, color };
    }
    const { label, color } = type.appearance(section, object, world);
    // A plugin that is being written runs with its type errors.
    return {
      label: String(label ?? title).replaceAll('\n', ' / '),
      color: typeof color === 'string' ? color : undefined,
    };
  } catch {
    return { label: title };
  }
}

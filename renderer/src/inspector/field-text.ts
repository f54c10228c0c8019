import { t } from '../language/t';
import { BLANK, type Field, MIXED } from './schema-fields';

/** What an empty control says. */
export function placeholderOf(value: unknown): string {
  if (value === BLANK) return t('Add…');
  return value === MIXED ? t('Mixed') : t('Default');
}

/** A number, with a decimal comma or its unit if the user likes. Anything else goes to the host as typed, to be refused. */
export function readNumber(text: string, { nullable, unit = '' }: Pick<Field, 'nullable' | 'unit'>): unknown {
  const bare = text.normalize('NFKC').replace(unit, '').replace(',', '.').trim();
  if (bare === '') return nullable ? null : text;
  return Number.isFinite(Number(bare)) ? Number(bare) : text;
}

import { t, wordsOf } from '../language/t';
import { BLANK, type Field, inWords, MIXED } from './schema-fields';

/** What an empty control says. */
export function placeholderOf(value: unknown): string {
  if (value === BLANK) return t('Add…');
  return value === MIXED ? t('Mixed') : t('Default');
}

export const titleOf = ({ title, plugin }: Field): string => wordsOf(plugin).translate(title);

/** A catalogue may name the field too, as in `Easing: In`, where the word alone means something else. */
export function optionLabel({ title, plugin }: Field, option: string): string {
  const qualified = `${title}: ${inWords(option)}`;
  return wordsOf(plugin).t(t(qualified) === qualified ? inWords(option) : qualified);
}

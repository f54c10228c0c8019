import { inWords } from '../inspector/schema-fields';
import { t, translate } from '../language/t';

/** In the order in which they are listed, each with the first parts of its commands' ids. */
const GROUPS: readonly [heading: string, prefixes: string[]][] = [
  [t('Cameras'), ['camera']],
  [t('Shot designer'), ['designer']],
  [t('Transport'), ['transport', 'range']],
  [t('Rewind and replay'), ['rewind', 'replay']],
  [t('Takes'), ['record', 'take']],
  [t('Editing'), ['edit', 'section', 'shots']],
  [t('Songs and tempo'), ['song', 'tempo', 'marker', 'part']],
  [t('Timeline'), ['timeline', 'select']],
  [t('Objects and tracks'), ['object', 'binding', 'track', 'group', 'input']],
  [t('Show'), ['show']],
  [t('Files'), ['file', 'media', 'version']],
  [t('Plugins'), ['plugin', 'studio']],
  [t('Window'), ['view', 'language', 'log']],
];

/** Items under the headings of their commands. An unknown first part of an id is a heading of its own. */
export function grouped<Item extends { id: string }>(items: readonly Item[]): [string, Item[]][] {
  const groups = new Map<string, Item[]>(GROUPS.map(([heading]) => [heading, []]));
  for (const item of items) {
    const [prefix = ''] = item.id.split('.');
    const heading = GROUPS.find(([, own]) => own.includes(prefix))?.[0] ?? translate(inWords(prefix));
    groups.set(heading, [...(groups.get(heading) ?? []), item]);
  }
  return [...groups].filter(([, members]) => members.length > 0);
}

export function contextLabel(context: string): string {
  if (context === 'show') return t('Show mode');
  return translate(inWords(context.split('.').at(-1) ?? context));
}

/** Whether every word that was typed is somewhere in the texts. */
export function hasWords(typed: string, ...texts: string[]): boolean {
  const all = texts.join(' ').toLowerCase();
  return typed
    .toLowerCase()
    .split(/\s+/)
    .every((word) => all.includes(word));
}

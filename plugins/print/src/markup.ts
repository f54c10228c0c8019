/** Only `html` makes one, so any other string that reaches the page is escaped. */
class Markup {
  constructor(readonly source: string) {}
}

export type { Markup };

/** `false`, `null` and `undefined` are left out. */
export type Content = Markup | string | number | false | null | undefined | readonly Content[];

const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join('');
  if (content === false || content === null || content === undefined) return '';
  return String(content).replace(/[&<>"']/g, (character) => ENTITIES[character] as string);
}

/** Its values are safe in text and in quoted attributes. A line break in the template, with its indent, is dropped. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.map((part, i) => part.replace(/\n */g, '') + sourceOf(values[i])).join(''));
}

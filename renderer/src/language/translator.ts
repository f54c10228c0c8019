/** English, and what it is in another language. `{0}`, `{1}`… stand for values, in any order. */
export type Catalogue = Readonly<Record<string, string>>;

const PLACEHOLDER = /\{(\d)\}/g;
/** An entry with fewer letters of its own, such as `{0} of {1}`, would match messages that it isn't for. */
const FEWEST_LETTERS = 4;
/** Matching several placeholders against a long text takes a time that grows steeply. */
const LONGEST_MATCHED = 600;

interface Pattern {
  english: string;
  expression: RegExp;
  letters: number;
}

function fill(text: string, valueAt: (place: number) => string | number | undefined): string {
  return text.replace(PLACEHOLDER, (whole, place: string) => String(valueAt(Number(place)) ?? whole));
}

function patternOf(english: string): Pattern {
  const seen = new Set<string>();
  const source = english.split(PLACEHOLDER).map((part, i) => {
    if (i % 2 === 0) return part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    if (seen.has(part)) return `\\k<v${part}>`;
    seen.add(part);
    return `(?<v${part}>.*?)`;
  });
  const letters = seen.size > 0 ? english.replace(/[^a-z]/gi, '').length : 0;
  return { english, expression: new RegExp(`^${source.join('')}$`, 's'), letters };
}

/** Values are never translated: they may be the user's own words. */
export class Translator {
  private readonly entries = new Map<string, string>();
  /** The most exact first. */
  private patterns: Pattern[] | undefined;

  /** An entry that is already there stays, so that no plugin rewords the app. */
  add(catalogue: Catalogue): void {
    for (const [english, translated] of Object.entries(catalogue)) {
      if (!this.entries.has(english)) this.entries.set(english, translated);
    }
    this.patterns = undefined;
  }

  format(english: string, values: readonly (string | number)[]): string {
    return fill(this.entries.get(english) ?? english, (place) => values[place]);
  }

  /** For a message whose values are already filled in. One that no entry fits is returned as it is. */
  finished(message: string): string {
    const exact = this.entries.get(message);
    if (exact !== undefined || message.length > LONGEST_MATCHED) return exact ?? message;
    this.patterns ??= [...this.entries.keys()]
      .map(patternOf)
      .filter(({ letters }) => letters >= FEWEST_LETTERS)
      .sort((a, b) => b.letters - a.letters);
    for (const { english, expression } of this.patterns) {
      const values = expression.exec(message)?.groups;
      if (values) return fill(this.entries.get(english) ?? english, (place) => values[`v${place}`]);
    }
    return message;
  }
}

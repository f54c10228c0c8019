/**
 * English, and what it is in another language. `{0}`, `{1}`… stand for values, in any order.
 * A translation writes `{0*}` for a value that is itself a message, to have that translated too.
 */
export type Catalogue = Readonly<Record<string, string>>;

const PLACEHOLDER = /\{(\d)\}/g;
const FILLED = /\{(\d)(\*?)\}/g;
/** An entry with fewer letters of its own, such as `{0} of {1}`, would match messages that it isn't for. */
const FEWEST_LETTERS = 3;
/** Matching several placeholders against a long text takes a time that grows steeply. */
const LONGEST_MATCHED = 600;

interface Pattern {
  english: string;
  expression: RegExp;
  letters: number;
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

/** Values are not translated unless an entry asks: they may be the user's own words. */
export class Translator {
  private readonly entries = new Map<string, string>();
  private readonly ofPlugins = new Map<string, ReadonlyMap<string, string>>();
  /** The most exact first. */
  private patterns: Pattern[] | undefined;

  /** An entry that is already there stays, so that no plugin rewords the app. A `plugin` has its own for its own texts. */
  add(catalogue: Catalogue, plugin?: string): void {
    if (plugin)
      this.ofPlugins.set(
        plugin,
        new Map([...(this.ofPlugins.get(plugin) ?? []), ...Object.entries(catalogue)]),
      );
    for (const [english, translated] of Object.entries(catalogue)) {
      if (!this.entries.has(english)) this.entries.set(english, translated);
    }
    this.patterns = undefined;
  }

  format(english: string, values: readonly (string | number)[], plugin?: string): string {
    return this.fill(english, (place) => values[place], plugin);
  }

  /** For a message whose values are already filled in. One that no entry fits is returned as it is. */
  finished(message: string, plugin?: string): string {
    const exact = this.entryFor(message, plugin);
    if (exact !== undefined || message.length > LONGEST_MATCHED) return exact ?? message;
    this.patterns ??= [...this.entries.keys()]
      .map(patternOf)
      .filter(({ letters }) => letters >= FEWEST_LETTERS)
      .sort((a, b) => b.letters - a.letters);
    for (const { english, expression } of this.patterns) {
      const values = expression.exec(message)?.groups;
      if (!values || this.swallowsLine(english, values.v0)) continue;
      return this.fill(english, (place) => values[`v${place}`]);
    }
    // Files and arguments are refused as `place: cause`.
    const [, place, cause] = /^(.+?): (.+)$/s.exec(message) ?? [];
    if (!place || !cause) return message;
    const translated = this.finished(cause);
    return translated === cause ? message : this.format('{0}: {1}', [place, translated]);
  }

  /** An entry that begins with a value also fits `line 3: ` and that value, and would leave the line in English. */
  private swallowsLine(english: string, first = ''): boolean {
    return (
      english.startsWith('{0}') && /\bline \d+: /.test(first) && !this.entries.get(english)?.includes('{0*}')
    );
  }

  private entryFor(english: string, plugin = ''): string | undefined {
    return this.ofPlugins.get(plugin)?.get(english) ?? this.entries.get(english);
  }

  private fill(
    english: string,
    valueAt: (place: number) => string | number | undefined,
    plugin?: string,
  ): string {
    return (this.entryFor(english, plugin) ?? english).replace(
      FILLED,
      (whole, place: string, nested: string) => {
        const value = String(valueAt(Number(place)) ?? whole);
        return nested ? this.finished(value) : value;
      },
    );
  }
}

export interface Syllable {
  seconds: number;
  text: string;
}

export interface SungLine extends Syllable {
  end: number;
}

/** How long a line stays after its last syllable begins, unless the next comes sooner. */
const HOLD_SECONDS = 3;
/** In words that mark no lines, a rest this long begins one, as does the first word past this many characters. */
const REST_SECONDS = 1.5;
const FULL_LINE = 42;
const LONGEST_LINE = 200;
const PIECE = new RegExp(`.{1,${LONGEST_LINE}}(?: |$)|.{1,${LONGEST_LINE}}`, 'gsu');
const UNSPACED = /[\u3000-\u9fff]$/;

/** Soft Karaoke begins a line with a slash or a backslash; the standard ends one with a return or a line feed. */
const BREAK = /^[/\\](?![rn]$)|[\r\n]|\\[rn]$/;
/** Soft Karaoke's headings, and the standard's tags for the encoding and the song's title. */
const HEADING = /^@[A-Z]|^\{[@#]/;

/** Whether text events are Soft Karaoke's syllables, and not remarks. */
export const isKaraoke = (texts: readonly Syllable[]): boolean =>
  texts.some(({ text }) => /^[/\\](?![/\\])/.test(text)) && texts.length > 1;

/** Scores hyphenate the syllables of a word, put no space after one, and mark one that is held with a dash alone. */
const asInScores = (text: string): string =>
  text.endsWith('-') || text === '_' ? text.slice(0, -1) : UNSPACED.test(text) ? text : `${text} `;

/** An event may hold a whole verse with no break in it. */
const inPieces = (text: string): string[] => text.match(PIECE) ?? [''];

export function linesOf(events: readonly Syllable[]): SungLine[] {
  const syllables = events.filter(({ text }) => !HEADING.test(text));
  const marked = syllables.some(({ text }) => BREAK.test(text));
  const spaced = syllables.some(({ text }) => /^ | $/.test(text));
  const lines: (Syllable & { last: number })[] = [];
  let open: (typeof lines)[number] | undefined;
  for (const { seconds, text } of syllables) {
    for (const [i, part] of text.split(BREAK).flatMap(inPieces).entries()) {
      if (open) {
        const betweenWords = open.text.endsWith(' ') || part.startsWith(' ') || UNSPACED.test(open.text);
        const due = seconds - open.last >= REST_SECONDS || open.text.length + part.length > FULL_LINE;
        const full = open.text.length >= LONGEST_LINE;
        if (i > 0 || full || (!marked && due && betweenWords)) open = undefined;
      }
      if (!open && part.trim() === '') continue;
      if (!open) {
        open = { seconds, last: seconds, text: '' };
        lines.push(open);
      }
      open.text += spaced || marked ? part : asInScores(part);
      open.last = seconds;
    }
  }
  return lines.map(({ seconds, last, text }, i) => {
    const next = lines[i + 1]?.seconds ?? seconds;
    return {
      seconds,
      end: Math.min(last + HOLD_SECONDS, next > seconds ? next : Infinity),
      text: text.replace(/\s+/g, ' ').trim(),
    };
  });
}

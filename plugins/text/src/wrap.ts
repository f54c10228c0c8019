export interface Line {
  text: string;
  width: number;
  direction: 'ltr' | 'rtl';
}

type Measure = (text: string) => number;

const words = new Intl.Segmenter(undefined, { granularity: 'word' });
const graphemes = new Intl.Segmenter(undefined, { granularity: 'grapheme' });

/** Scripts that are written without spaces, and their punctuation. */
const UNSPACED =
  /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}\uff01-\uff60]/u;
const NEVER_FIRST = /^[\s\p{Pe}\p{Pf}\p{Po}ー々〜～]/u;
const NEVER_LAST = /[\p{Ps}\p{Pi}]$/u;
const RIGHT_TO_LEFT = /[\p{sc=Arab}\p{sc=Hebr}\p{sc=Syrc}\p{sc=Thaa}\p{sc=Nkoo}\p{sc=Adlm}]/u;

function mayBreak(before: string, after: string): boolean {
  if (/[ \t\u3000\u200b]$/.test(before)) return !/^\s/.test(after);
  if (NEVER_LAST.test(before) || NEVER_FIRST.test(after)) return false;
  return /\p{L}[-–—]$/u.test(before) || UNSPACED.test(before.slice(-1) + after);
}

const segments = (segmenter: Intl.Segmenter, text: string): string[] =>
  Array.from(segmenter.segment(text), ({ segment }) => segment);

/** The pieces between which a line may break. One that is wider than a line breaks between its characters. */
function piecesOf(paragraph: string, width: number, measure: Measure): string[] {
  const pieces: string[] = [];
  for (const segment of segments(words, paragraph)) {
    const last = pieces.at(-1);
    if (last === undefined || mayBreak(last, segment)) pieces.push(segment);
    else pieces[pieces.length - 1] = last + segment;
  }
  return pieces.flatMap((piece) => (measure(piece.trimEnd()) > width ? segments(graphemes, piece) : piece));
}

function fill(pieces: readonly string[], width: number, measure: Measure): string[] {
  const lines: string[] = [];
  let line = '';
  for (const piece of pieces) {
    if (line && measure((line + piece).trimEnd()) > width) {
      lines.push(line.trim());
      line = piece;
    } else line += piece;
  }
  return [...lines, line.trim()];
}

/** As few lines as will do, and as even as they can be, so that no word is left alone on the last. */
function balance(pieces: readonly string[], width: number, measure: Measure): string[] {
  let best = fill(pieces, width, measure);
  let [tooNarrow, enough] = [width / 2, width];
  while (best.length > 1 && enough - tooNarrow > width / 64) {
    const middle = (tooNarrow + enough) / 2;
    const lines = fill(pieces, middle, measure);
    if (lines.length > best.length) tooNarrow = middle;
    else [best, enough] = [lines, middle];
  }
  return best;
}

/** Keeps the text's own line breaks, and adds what a width calls for. A paragraph runs as its first letter does. */
export function wrap(text: string, width: number, measure: Measure): Line[] {
  if (text.trim() === '') return [];
  return text
    .trim()
    .split(/\r\n|[\r\n\u2028\u2029]/)
    .flatMap((paragraph) => {
      const direction = RIGHT_TO_LEFT.test(/\p{L}/u.exec(paragraph)?.[0] ?? '') ? 'rtl' : 'ltr';
      const lines = balance(piecesOf(paragraph.trim(), width, measure), width, measure);
      return lines.map((line): Line => ({ text: line, width: measure(line), direction }));
    });
}

/** A MIDI file doesn't say how its text is encoded. These are the ones in use, by their labels. */
export const ENCODINGS = {
  'utf-8': 'UTF-8',
  gb18030: 'GBK',
  shift_jis: 'Shift-JIS',
  'windows-1252': 'Windows-1252',
  big5: 'Big5',
  'euc-kr': 'EUC-KR',
  'windows-1251': 'Windows-1251',
} as const;

export type Encoding = keyof typeof ENCODINGS;

/** midi-file gives text with a character for each byte. */
const bytesOf = (raw: string): Uint8Array => Uint8Array.from(raw, (one) => one.charCodeAt(0));

/** For the texts of one file, in order. It streams, as karaoke may split a character between two events. */
export function decoderFor(encoding: Encoding): (raw: string) => string {
  const decoder = new TextDecoder(encoding);
  return (raw) => decoder.decode(bytesOf(raw), { stream: true });
}

const SAMPLE = 65_536;
const FEWEST_KOREAN = 14;
const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

export function guessEncoding(texts: readonly string[]): Encoding {
  const raw = texts.join('');
  const fits = (encoding: Encoding, text = raw): boolean =>
    !decoderFor(encoding)(`${text} `).includes('\ufffd');
  if (fits('utf-8')) return 'utf-8';
  const sample = texts
    .filter((text) => /[\x80-\xff]/.test(text))
    .join(' ')
    .slice(0, SAMPLE);
  const high = count(sample, /[\x80-\xff]/g);
  // Kana and the commonest kanji begin with 0x81 to 0x9f. Western text has little there but quotes and dashes.
  const japanese = count(sample, /[\x81-\x83\x88-\x90\x98-\x9f]|[\x91-\x97][\x80-\xff]/g);
  // The common Chinese characters are two bytes above 0xa0, where an accent is one among plain letters.
  const chinese = 2 * count(sample, /[\xa1-\xf7][\xa1-\xfe]/g);
  const accents = count(sample, /[a-z][\xc0-\xff]{2}[a-z]/g) * 2;
  // Korean looks the same, but its syllables all begin below 0xc9, as only about three in five of the Chinese do.
  const pairs = [...new Set(sample.match(/[\xa1-\xfe]{2}/g))].filter((pair) => pair >= '\xb0');
  if (pairs.length >= FEWEST_KOREAN && pairs.every((pair) => pair < '\xc9') && fits('euc-kr'))
    return 'euc-kr';
  if (chinese - accents > high * 0.7 && fits('gb18030')) return 'gb18030';
  if (japanese > high * 0.2 && fits('shift_jis')) return 'shift_jis';
  return 'windows-1252';
}

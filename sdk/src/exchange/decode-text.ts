import { Refusal } from '../refusal';

/** How much of a file is looked at to tell its encoding. */
const SAMPLE_BYTES = 65_536;

/** Undefined if the bytes aren't in this encoding, or the runtime doesn't know it. */
function decode(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // In one call, some versions of Node take Windows-1252 for Latin-1.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}

/** By its BOM; or else by its zeros, which digits, commas and line breaks have on the same side. */
function utf16Of(sample: Uint8Array): string | undefined {
  if (sample[0] === 0xff && sample[1] === 0xfe) return 'utf-16le';
  if (sample[0] === 0xfe && sample[1] === 0xff) return 'utf-16be';
  const zerosAt = (side: number): number => sample.filter((byte, i) => byte === 0 && i % 2 === side).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.max(even, odd) <= Math.max(2 * Math.min(even, odd), sample.length / 100)) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** Common Chinese characters are two high bytes. An accent in a Western word is one, between letters. */
function looksChinese(bytes: Uint8Array): boolean {
  const high = (i: number): boolean => (bytes[i] ?? 0) > 0x7f;
  let balance = 0;
  for (let i = 0; i < bytes.length; i++) if (high(i)) balance += high(i - 1) || high(i + 1) ? 1 : -1;
  return balance > 0;
}

function guess(bytes: Uint8Array, note: (text: string) => void): string | undefined {
  const chinese = looksChinese(bytes) ? decode(bytes, 'gb18030') : undefined;
  note(`The file is not UTF-8, so it was read as ${chinese === undefined ? 'Windows-1252' : 'GBK'}`);
  return chinese ?? decode(bytes, 'windows-1252');
}

/** A text file as people save one, with `\n` for every line break. An encoding that was guessed is noted. */
export function decodeText(bytes: Uint8Array, note: (text: string) => void): string {
  const utf16 = utf16Of(bytes.subarray(0, SAMPLE_BYTES));
  const marked = utf16 ?? (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 'utf-8' : undefined);
  const text = marked ? decode(bytes, marked) : (decode(bytes, 'utf-8') ?? guess(bytes, note));
  if (text === undefined || text.includes('\0')) throw new Refusal('it is not a text file, or it is damaged');
  return text.replace(/\r\n?/g, '\n');
}

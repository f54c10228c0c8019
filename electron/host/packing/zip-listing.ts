import { Refusal } from '@sequoia/sdk';
import { type Entry, getFileNameLowLevel } from 'yauzl';
import { ZIP_LIMITS } from './limits';
import { Places } from './names';
import type { ZippedFile } from './zip-reader';

const UTF8_FLAG = 0x800;
const UNICODE_PATH_FIELD = 0x7075;
/** A zip needn't say how its names are spelt: Finder writes UTF-8, and Explorer its system's code page. */
const SPELLINGS = ['utf-8', 'gbk', 'big5', 'shift_jis', 'euc-kr', 'ibm866', 'cp437'];
const [KIND_BITS, FILE, FOLDER] = [0o170000, 0o100000, 0o040000];
/** What file managers and a running host leave about. */
const LITTER = /(^|\/)(__MACOSX\/|\._[^/]*$|(\.DS_Store|Thumbs\.db|desktop\.ini)$)|\.sequoia\.lock$/i;

const isSpeltOut = ({ generalPurposeBitFlag, extraFields, fileNameRaw }: Entry): boolean =>
  (generalPurposeBitFlag & UTF8_FLAG) !== 0 ||
  extraFields.some(({ id }) => id === UNICODE_PATH_FIELD) ||
  fileNameRaw.every((byte) => byte < 0x80);

/** Undefined if the names can't be in that spelling. */
function namesIn(entries: readonly Entry[], spelling: string): string[] | undefined {
  try {
    const decoder = spelling === 'cp437' ? undefined : new TextDecoder(spelling, { fatal: true });
    return entries.map((entry) => {
      const { generalPurposeBitFlag: flags, fileNameRaw: raw, extraFields } = entry;
      // Finder writes an accent apart from its letter, where models and shows have them as one.
      if (decoder && !isSpeltOut(entry)) return decoder.decode(raw).normalize('NFC');
      return getFileNameLowLevel(flags, raw, extraFields, true);
    });
  } catch {
    return undefined;
  }
}

/** Windows PowerShell writes backslashes between folders, so they count as slashes. */
function pathOf(name: string, { externalFileAttributes }: Entry): string {
  const parts = name.split(/[\\/]/);
  if (/^([\\/]|[a-z]:)/i.test(name) || parts.some((part) => /^\.[. ]+$/.test(part)))
    throw new Refusal(`its entry "${name}" would lie outside its folder`);
  if (![0, FILE, FOLDER].includes((externalFileAttributes >>> 16) & KIND_BITS))
    throw new Refusal(`its entry "${name}" is a link or a device`);
  if (parts.length > ZIP_LIMITS.depth)
    throw new Refusal(`its folders are nested more than ${ZIP_LIMITS.depth} deep`);
  return parts.filter((part) => part !== '' && part !== '.').join('/');
}

function filesOf(entries: readonly Entry[], names: readonly string[]): ZippedFile[] {
  const places = new Places();
  return entries.flatMap((entry, i) => {
    const name = names[i] ?? '';
    const path = pathOf(name, entry);
    if (path === '' || /[\\/]$/.test(name) || LITTER.test(path)) return [];
    if (!places.take(path)) throw new Refusal(`it has two entries named "${path}"`);
    return { path, entry };
  });
}

/**
 * A zip's files under each spelling that fits their names, the likeliest first. Refuses a zip with an entry that
 * would lie outside its folder, is a link, or would replace another.
 */
export function listings(entries: readonly Entry[]): [ZippedFile[], ...ZippedFile[][]] {
  const found: ZippedFile[][] = [];
  let refusal: unknown;
  for (const spelling of SPELLINGS) {
    const names = namesIn(entries, spelling);
    try {
      if (names) found.push(filesOf(entries, names));
    } catch (error) {
      refusal ??= error;
    }
    // Hardly anything else is also valid UTF-8.
    if (names && spelling === 'utf-8') break;
  }
  const [first, ...others] = found;
  if (!first) throw refusal;
  return [first, ...others];
}

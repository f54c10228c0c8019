import { plain } from '../sheet';
import { type Unit, unitNamed } from './units';

/** A time as it is written, before the rest of the file has settled what it means. `size` orders those of one form. */
export type WrittenTime = { size: number } & (
  | { form: 'timecode'; label: string; dropFrame: boolean }
  | { form: 'exact'; seconds: number; frames?: number }
  | { form: 'clock'; fields: number[]; timeOfDay: boolean }
  | { form: 'number'; digits: string; unit?: Unit }
);

const LONGEST = 64;
const TIMECODE = /^(\d{1,2})[:;.](\d{1,2})[:;.](\d{1,2})([:;.])(\d{1,3})$/;
const CLOCK = /^(?:(\d{1,4}):)?(\d{1,4}):(\d{1,2}(?:[.,]\d+)?)$/;
const HALF_DAY = /^(上午|下午)? ?([\d:.,]+) ?(?:([ap])\.? ?m\.?)?$/;
/** Excel's day 0 and day 1, which it shows before a length, and any date before a time. */
const DATE = /^(?:(\d{4})[-/]\d\d?[-/](\d\d?)|\d\d?[/.](\d\d?)[/.](\d{4}))[ t](?=.*:)/;
const NUMBER = /^((?:\d{1,3}(?:[ ',.]\d{3})+|\d+)(?:[.,]\d*)?(?:e[+-]?\d{1,2})?|[.,]\d+) ?(\D*)$/;
const SPELLED =
  /^(?:(\d+) ?(?:h|hrs?|小?[时時]) ?)?(?:(\d+) ?(?:m|mins?|分[钟鐘]?|['′’]) ?)?(?:(\d+(?:[.,]\d+)?) ?(?:s|secs?|秒|["”]|′′|'')? ?)??(?:(\d+) ?(?:f|fr|帧|幀))?$/;

const decimal = (text = '0'): number => Number(text.replace(',', '.'));
export const clockSeconds = (fields: readonly number[]): number =>
  fields.reduce((sum, one) => sum * 60 + one, 0);

export const isNoTime = (text: string): boolean => /^[-–—/]*$/.test(text);

/** `0:05 – 0:12` is a start and an end. */
export function splitRange(text: string): [string, string?] {
  const parts = text.length > LONGEST ? [] : text.split(/-+>|[-–—－~～〜→至到]+| to /);
  const [from = '', to = ''] = parts.map((part) => part.trim());
  return parts.length === 2 && from && readTime(from) && (to === '' || readTime(to)) ? [from, to] : [text];
}

function readTimecode(text: string): WrittenTime | undefined {
  const [, hour, minute, second, mark, frame = ''] = TIMECODE.exec(text) ?? [];
  // After colons, a point begins a fraction of a second.
  if (!mark || (mark === '.' && text.includes(':'))) return undefined;
  const size = clockSeconds([hour, minute, second].map(Number)) + Number(frame) / 1000;
  return { form: 'timecode', label: text, dropFrame: text.includes(';'), size };
}

function readClock(written: string): WrittenTime | undefined {
  const date = DATE.exec(written);
  const [, chinese, text = '', western] =
    HALF_DAY.exec(written.slice(date?.[0].length ?? 0).replace(/z$/, '')) ?? [];
  const match = CLOCK.exec(text);
  if (!match) return undefined;
  const fields = match.slice(1).filter(Boolean).map(decimal);
  if (fields.slice(1).some((field) => field >= 60)) return undefined;
  const half = chinese ?? western;
  if ((half || date) && fields.length === 2) fields.push(0);
  if (half) fields[0] = ((fields[0] ?? 0) % 12) + (half === 'p' || half === '下午' ? 12 : 0);
  if ((date?.[1] ?? date?.[4]) === '1900') fields[0] = (fields[0] ?? 0) + 24 * Number(date?.[2] ?? date?.[3]);
  return { form: 'clock', fields, timeOfDay: Boolean(half || date), size: clockSeconds(fields) };
}

function readNumber(text: string): WrittenTime | undefined {
  const [, digits, suffix = ''] = NUMBER.exec(text) ?? [];
  const unit = unitNamed(suffix);
  if (!digits || (suffix && (!unit || unit.includes(':')))) return undefined;
  return { form: 'number', digits, unit, size: Number.parseFloat(digits.replace(',', '.')) };
}

/** `1m 5s`, `1'05"`, `1分05秒`, `2s 12f`. */
function readSpelled(text: string): WrittenTime | undefined {
  const match = SPELLED.exec(text);
  if (!match || text === '') return undefined;
  const seconds = clockSeconds(match.slice(1, 4).map(decimal));
  return { form: 'exact', seconds, size: seconds, ...(match[4] && { frames: Number(match[4]) }) };
}

/** Undefined for what is no time. An apostrophe or `="…"` is how people keep Excel from changing one. */
export function readTime(cell: string): WrittenTime | undefined {
  if (cell.length > LONGEST) return undefined;
  const text = plain(cell)
    .replace(/^'|^="(.*)"$/, '$1')
    .replace(/ ?: ?/g, ':')
    .replaceAll('。', '.');
  return readTimecode(text) ?? readClock(text) ?? readNumber(text) ?? readSpelled(text);
}

import { attribute, tagsIn } from './xml-tags';

/** What a cell's format makes of its number. `timecode` is the custom `00\:00\:00\:00`, which shows 512 as 00:00:05:12. */
export type NumberFormat = 'h:mm' | 'h:mm:ss' | 'date' | 'timecode' | 'drop-frame' | 'mmss' | number;

/** The ids that Excel gives no code for; those from 27 to 36 and from 50 are of the Chinese editions. */
const BUILT_IN: readonly [NumberFormat, number[]][] = [
  ['h:mm', [18, 20, 32, 34, 55]],
  ['h:mm:ss', [19, 21, 22, 33, 35, 45, 46, 47, 56]],
  ['date', [14, 15, 16, 17, 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 57, 58]],
];
const LONGEST_CODE = 255;
const DAY_MS = 86_400_000;
/** The serial of 1 January 1970. */
const UNIX_EPOCH = 25_569;
/** A serial past this is a date and a time. One below it is a length, even of some days. */
const FIRST_DATE = 366;

/** A number stands for that many digits, with zeros in front. */
function formatOf(written: string): NumberFormat | undefined {
  const code = written.slice(0, LONGEST_CODE).replaceAll('&quot;', '"').toLowerCase();
  const shown = code.replace(/["\\]/g, '');
  if (/^[0#]{1,2}(?:[:.][0#]{2}){2}[:;.][0#]{2}$/.test(shown))
    return shown.includes(';') ? 'drop-frame' : 'timecode';
  if (/^[0#]{1,2}:00$/.test(shown)) return 'mmss';
  if (/^0{2,9}$/.test(shown)) return shown.length;
  const fields = code.replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|am\/pm/g, '');
  if (fields.includes('s')) return 'h:mm:ss';
  if (fields.includes('h')) return 'h:mm';
  return /[dy]/.test(fields) ? 'date' : undefined;
}

/** By a cell's style number. */
export function numberFormats(styles: string): (NumberFormat | undefined)[] {
  const byId = new Map<number, NumberFormat | undefined>(
    BUILT_IN.flatMap(([format, ids]) => ids.map((id) => [id, format] as const)),
  );
  const formats: (NumberFormat | undefined)[] = [];
  let within = '';
  for (const [tag, name = ''] of tagsIn(styles, 'numFmt|xf|cellXfs|cellStyleXfs|dxfs')) {
    const id = Number(attribute(tag, 'numFmtId'));
    if (name === 'numFmt') {
      if (within !== 'dxfs') byId.set(id, formatOf(attribute(tag, 'formatCode') ?? ''));
    } else if (name !== 'xf') within = name;
    else if (within === 'cellXfs') formats.push(byId.get(id));
  }
  return formats;
}

const padded = (value: number, digits: number): string => String(Math.floor(value)).padStart(digits, '0');

function clockText(serial: number, format: NumberFormat): string {
  const ms = Math.round((serial < FIRST_DATE ? serial : serial % 1) * DAY_MS);
  const [hours, minutes] = [Math.floor(ms / 3_600_000), Math.floor(ms / 60_000) % 60];
  const second = padded((ms / 1000) % 60, 2) + `.${padded(ms % 1000, 3)}`.replace(/\.?0*$/, '');

  const start = `${hours}:${padded(minutes, 2)}`;
  return format === 'h:mm' && second === '00' ? start : `${start}:${second}`;
}

/** Much as Excel shows it, but with nothing rounded away or hidden, as the hours are by mm:ss. */
export function numberText(value: number, format: NumberFormat | undefined): string {
  const general = String(Number(value.toPrecision(15)));
  if (format === undefined || !(value >= 0 && value < 1e8)) return general;
  if (format === 'date' && value >= FIRST_DATE)
    return new Date((value - UNIX_EPOCH) * DAY_MS).toISOString().slice(0, 10);
  if (format === 'date') return clockText(value, 'h:mm:ss');
  if (format === 'h:mm' || format === 'h:mm:ss') return clockText(value, format);
  if (!Number.isInteger(value)) return general;
  if (typeof format === 'number') return padded(value, format);
  if (format === 'mmss') return padded(value, 3).replace(/..$/, ':$&');
  return padded(value, 8).replace(/(..)(..)(..)/, format === 'timecode' ? '$1:$2:$3:' : '$1:$2:$3;');
}

import type { LyricCue } from './cue';
import { decodeEntities, ENTITY } from './entities';

/**
 * SRT has no escapes, and many players show an entity as it is written. A word joiner is invisible in them, and
 * is enough to break up whatever would be read as a tag, an arrow or the end of a cue.
 */
const JOINER = '\u2060';

const BREAK = /<[bB][rR] ?\/?>|\\N/g;
/** Only those that subtitles use, so that `<Chorus>` and `{braces}` stay text. */
const TAG =
  /< ?(?:\/ ?)?(?:[ibus]|em|strong|ruby|rt) ?>|<\/?(?:font|span|[cv])(?:[ .][^<>]{0,200})?>|<[\d:]{5,8}\.\d{3}>|\{\\[^{}]{0,200}\}|\{\/?[ibu]\}|\{y:[ibu]\}/gi;
const ALIGNMENT = /\{\\an([1-9])/;
const COLOURED = /^<font color=["']?(#[\da-f]{6})["']?>[^<]*<\/font>$/i;
const POSITIONS = ['bottom', 'middle', 'top'] as const;

type Words = Pick<LyricCue, 'text' | 'position' | 'color'>;

/** The words of a cue's lines. `styled` says that there was markup which a lyric can't keep. */
export function readText(lines: readonly string[]): Words & { styled: boolean } {
  const written = lines.join('\n').replace(BREAK, '\n');
  const alignment = Number(ALIGNMENT.exec(written)?.[1]);
  const position = POSITIONS[Math.floor((alignment - 1) / 3)];
  const color = COLOURED.exec(written.replace(TAG, (tag) => (/font/i.test(tag) ? tag : '')).trim())?.[1];
  const kept = (tag: string): boolean => /^\{\\an[258]\}$/.test(tag) || (!!color && /font/i.test(tag));
  const plain = written
    .replace(TAG, '')
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  return {
    text: plain.join('\n').split(JOINER).map(decodeEntities).join(''),
    ...(position && { position }),
    ...(color && { color: color.toLowerCase() }),
    styled: !(written.match(TAG) ?? []).every(kept),
  };
}

/** An entity, or a character that has to become one. */
const UNWRITABLE = new RegExp(`${ENTITY.source}|[^\\P{Cc}\\t]|[\u2028\u2029${JOINER}]`, 'gu');

function writeLine(line: string): string {
  const safe = line
    .replace(UNWRITABLE, (one) => (one.length > 1 ? `&${JOINER}${one.slice(1)}` : `&#${one.charCodeAt(0)};`))
    .replace(/<(?= ?[/a-z]|[\d:]{5})|\{(?=[\\/]|[a-z][:}])|\\(?=[nh])|-(?=>)/gi, `$&${JOINER}`);
  // Readers trim lines, end a cue at an empty one, and look for the next cue's number and times.
  return `${/^$|^\s|^\d+$|^-?\d+ ?:/.test(safe) ? JOINER : ''}${safe}${/\s$/.test(safe) ? JOINER : ''}`;
}

/** Lines that `readText` turns back into the same text, and that no reader takes for anything but text. */
export const writeText = (text: string): string[] => text.split(/\r\n?|\n/).map(writeLine);

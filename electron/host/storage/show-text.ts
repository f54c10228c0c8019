import { isUtf8 } from 'node:buffer';
import { Refusal, type Section, type Show } from '@sequoia/sdk';
import { allTracks, byStart, messageOf } from '@sequoia/sdk/internal';
import { parsed } from './check-show';
import { showSchema } from './show-schema';

export const SHOW_EXTENSION = '.sequoia';
const FORMAT = 'sequoia-show';
const VERSION = 1;

/** These lists get a line for each entry, so that a diff shows one cut as one line. */
const ONE_LINE_EACH = new Set(['sections', 'markers', 'tempo', 'media', 'groups']);

function print(value: unknown, indent: string, key: string): string {
  if (typeof value !== 'object' || value === null || key === 'rate') return JSON.stringify(value);
  const inner = `${indent}  `;
  const block = (open: string, lines: string[], close: string): string =>
    lines.length === 0 ? open + close : `${open}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${close}`;
  // Plugins' data has no keys that mean anything here.
  if (key === 'data') return JSON.stringify(value, null, 2).replaceAll('\n', `\n${indent}`);
  const list = key === 'sections' ? (Object.values(value) as Section[]).sort(byStart) : value;
  if (Array.isArray(list)) {
    const entry = (one: unknown): string =>
      ONE_LINE_EACH.has(key) ? JSON.stringify(one) : print(one, inner, '');
    return block('[', list.map(entry), ']');
  }
  const fields = Object.entries(value).filter(([, one]) => one !== undefined);
  return block(
    '{',
    fields.map(([name, one]) => `${JSON.stringify(name)}: ${print(one, inner, name)}`),
    '}',
  );
}

export function showToText(show: Show): string {
  return `${print({ format: FORMAT, version: VERSION, ...show }, '', '')}\n`;
}

const OPENING_BRACE = 0x7b;

/** UTF-8 with or without a mark, or UTF-16 as Notepad and PowerShell save it. */
function decode(bytes: Uint8Array): string {
  const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0);
  // Much the quickest way, for a file as the app writes it.
  if (bytes[0] === OPENING_BRACE && isUtf8(bytes))
    return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString();
  const encoding = mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8';
  try {
    // As a stream, so that a file cut off within a character is reported as cut off.
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true });
  } catch {
    const looksOurs = Buffer.from(bytes.subarray(0, 200)).includes(FORMAT);
    throw new Refusal(looksOurs ? 'it is damaged, or was saved in another encoding than UTF-8' : NOT_A_SHOW);
  }
}

const NOT_A_SHOW = 'it is not a Sequoia show';

/** Where an unexpected token is. V8 quotes it but gives no position, so this finds the first prefix to have it. */
function tokenPosition(text: string): number {
  let [good, bad] = [0, text.length];
  while (bad - good > 1) {
    const middle = (good + bad) >>> 1;
    try {
      JSON.parse(text.slice(0, middle));
      good = middle;
    } catch (error) {
      if (messageOf(error).startsWith('Unexpected token')) bad = middle;
      else good = middle;
    }
  }
  return good;
}

function parseJson(text: string): unknown {
  if (text.trim() === '') throw new Refusal('it is empty');
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!text.trimStart().startsWith('{') && !text.includes(`"${FORMAT}"`)) throw new Refusal(NOT_A_SHOW);
    const cause = messageOf(error);
    const position = /end of JSON/.test(cause)
      ? text.length
      : Number(/position (\d+)/.exec(cause)?.[1] ?? tokenPosition(text));
    const line = text.slice(0, position).split('\n').length;
    if (position >= text.trimEnd().length) throw new Refusal(`it is damaged: it breaks off at line ${line}`);
    throw new Refusal(
      `it is damaged at line ${line}: ${cause.replace(/ (in JSON )?at position.*|, (\.\.\.)?".*/s, '')}`,
    );
  }
}

function keySections(show: Show): void {
  for (const track of show.songs.flatMap((song) => song.bindings.flatMap(allTracks))) {
    const list: unknown = track.sections;
    if (!Array.isArray(list)) throw new Refusal(`track "${track.id}": expected a list of sections`);
    const sections: Record<string, unknown> = {};
    for (const section of list as (Section | null)[]) {
      const id = String(section?.id);
      if (!(id in sections)) sections[id] = section;
      else if (Object.hasOwn(sections, id))
        throw new Refusal(`track "${track.id}": two of its sections have the same id`);
      // Such as `__proto__`, which is refused later, and by name.
      else Object.defineProperty(sections, id, { value: section, enumerable: true });
    }
    track.sections = sections as Record<string, Section>;
  }
}

/** Says that a fault in a show's contents is damage. */
export function asDamage<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new Refusal(
      `it is damaged: ${error instanceof RangeError ? 'it is nested too deeply' : messageOf(error)}`,
    );
  }
}

/** Reads a show file's bytes. Its sections and plugin data are still to be checked, by `upgradeShow`. */
export function showFromBytes(bytes: Uint8Array): Show {
  const { format, version, ...rest } = (parseJson(decode(bytes)) ?? {}) as Record<string, unknown>;
  if (format !== FORMAT) throw new Refusal(NOT_A_SHOW);
  if (typeof version === 'number' && version > VERSION) {
    throw new Refusal(
      `it was saved by a newer Sequoia Director (format version ${version}; this one reads ${VERSION}). Update the app to open it`,
    );
  }
  return asDamage(() => {
    if (version !== VERSION) throw new Refusal(`version: ${JSON.stringify(version)} is not a format version`);
    parsed(showSchema, rest, '');
    const show = rest as unknown as Show;
    keySections(show);
    return show;
  });
}

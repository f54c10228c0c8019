import { Refusal } from '@sequoia/sdk';
import type { EditEvent, EditList } from './edit-list';
import { type Label, labelOf } from './label';
import type { Losses } from './losses';
import { parseEdit } from './parse-edit';
import { readComment, readResolveMarker } from './read-comment';

const MOST_LINES = 400_000;
const MOST_EDITS = 50_000;
/** A key over a transition takes three. */
const MOST_EDITS_IN_EVENT = 8;
/** Avid breaks a comment after this many characters, in the middle of a word if need be. */
const WRAPPED_AT = 80;
/** DOS ends a file with it. */
const CONTROL_Z = '\x1a';

/** Takes a file's lines in order. Fields are told apart by what they are, as no two programs share columns. */
class ListReader {
  readonly list: EditList = { modes: [], events: [] };
  private edits = 0;
  private videoDelay: Label | undefined;
  /** The last note's line was full. It holds the space that trimming took from its end, if any. */
  private wrapped: { line: number; space: string } | undefined;

  constructor(private readonly losses: Losses) {}

  read(raw: string, line: number): void {
    const text = raw.trim();
    if (text === '' || this.readStatement(text, line)) return;
    const event = this.list.events.at(-1);
    if (!text.startsWith('*')) {
      // A Resolve marker's note comes first in its line, and may begin with a number.
      const isNote = !/^COMMENT:/i.test(text) && event && readResolveMarker(text, line, event, this.losses);
      if (isNote || this.readEdit(text, line)) return;
    }
    const comment = text.replace(/^[*\s]+/, '');
    if (comment === '') return;
    if (!event || /^(?:REM(?:\s|$)|>>>)/.test(text)) this.losses.add('unread', line);
    else if (readComment(comment, line, event, this.losses)) this.addNote(comment, raw, line, event);
  }

  private readStatement(text: string, line: number): boolean {
    const [opening = '', word] = /^(TITLE|FCM|SPLIT)\s*:|^M2\s/i.exec(text) ?? [];
    if (!opening) return false;
    const rest = text.slice(opening.length).trim();
    const kind = word?.toUpperCase();
    if (kind === 'TITLE') this.list.title ??= rest;
    else if (kind === 'FCM') this.readMode(rest, line);
    else if (kind === 'SPLIT') {
      this.videoDelay = labelOf(/^VIDEO\s+DELAY[\s=]+(\S+)/i.exec(rest)?.[1] ?? '');
      this.losses.add('split', line);
    } else this.readSpeed(rest, line);
    return true;
  }

  private readMode(mode: string, line: number): void {
    if (/^(?:NON|NDF|DROP|DF)/i.test(mode)) this.list.modes.push(/^D/i.test(mode));
    else this.losses.add('unread', line);
  }

  /** `REEL 037.5 01:31:44:03`. Each side of a dissolve may have one. */
  private readSpeed(text: string, line: number): void {
    const words = text.split(/\s+/, 100);
    const at = words.findLastIndex((word) => /^[+-]?\d{1,4}(?:\.\d{1,4})?$/.test(word));
    const reel = words.slice(0, at).join(' ');
    const edits = this.list.events.at(-1)?.edits ?? [];
    const named = edits.filter((edit) => edit.reel === reel);
    for (const edit of named.length > 0 ? named : edits) edit.speed = Number(words[at]);
    this.losses.add('speed', line);
  }

  private readEdit(text: string, line: number): boolean {
    const edit = parseEdit(text, line, this.losses);
    if (!edit) return false;
    if (++this.edits > MOST_EDITS) throw new Refusal(`line ${line}: it has more than ${MOST_EDITS} events`);
    edit.sourceDrop = this.list.modes.at(-1);
    // Where sound and picture have a line each, their record times already differ by the delay.
    if (edit.video && edit.audio) edit.videoDelay = this.videoDelay;
    this.videoDelay = undefined;
    const event = this.list.events.at(-1);
    const goesOn =
      event?.edits[0]?.number === edit.number &&
      event.edits.length < MOST_EDITS_IN_EVENT &&
      // Some programs give every event one number. A second cut of the picture is a new event all the same.
      (edit.transition !== 'cut' || !edit.video || !event.edits.some(({ video }) => video));
    if (goesOn) event.edits.push(edit);
    else this.list.events.push({ edits: [edit], notes: [], markers: [], own: {} });
    return true;
  }

  private addNote(text: string, raw: string, line: number, { notes }: EditEvent): void {
    const begun = this.wrapped?.line === line - 1 ? `${notes.pop()}${this.wrapped.space}` : '';
    notes.push(begun + text);
    // Avid writes a star and a space before each line of a comment, and a space after it.
    const full = raw.length === WRAPPED_AT + '*  '.length && raw.endsWith(' ');
    this.wrapped = full ? { line, space: raw.endsWith('  ') ? ' ' : '' } : undefined;
  }
}

export function parseEdl(text: string, losses: Losses): EditList {
  const lines = text.split('\n', MOST_LINES + 1);
  if (lines.length > MOST_LINES) throw new Refusal(`it has more than ${MOST_LINES} lines`);
  const reader = new ListReader(losses);
  for (const [i, line] of lines.entries()) reader.read(line.replaceAll(CONTROL_Z, ''), i + 1);
  if (reader.list.events.length === 0)
    throw new Refusal('it has no events, so it is empty or not a CMX 3600 EDL');
  return reader.list;
}

import { readOwnComment } from '../own-comments';
import type { EditEvent } from './edit-list';
import { labelOf } from './label';
import type { Loss, Losses } from './losses';

/** A comment's kind shows in its first words, so no pattern need see more. */
const HEAD = 100;
const COLOR = /^(?:RED|GREEN|BLUE|CYAN|MAGENTA|YELLOW|BLACK|WHITE|PINK|ORANGE|PURPLE|VIOLET|GREY)(?:\s|$)/i;

/** What editing programs write for each other, which would be noise in a shot's notes. */
const TECHNICAL: readonly [RegExp, Loss][] = [
  [/^ASC[_ ](?:SOP|SAT|CC)/, 'grade'],
  [/^(?:AUD\s+\d|AUDIO LEVEL AT |PATCH \S+:|A\d+ VOL ?=)/, 'audioComment'],
  [/^(?:EFFECTS? NAME(?: IS|:)|\w+ EFFECT(?:,| AT )|BLEND,|FREEZE FRAME$|GPI\s|KEY CLIP NAME)/, 'effect'],
  [/^(?:VIDEO LEVEL AT |OPACITY LEVEL AT |REPAIR:)/, 'effect'],
  [/^(?:TO (?:CLIP|FILE):|FRMC |FINAL CUT PRO REEL|OTIO |DLEDL:|(?:FROM|TO) CLIP IS A STILL)/, 'source'],
];

/** `01:00:01:14 RED Verse`. Colour and name may each be missing. */
function readLocator(text: string, line: number, event: EditEvent, losses: Losses): void {
  const [time = ''] = text.split(/\s/, 1);
  const at = labelOf(time);
  const rest = text.slice(time.length).trim();
  const [color = ''] = COLOR.exec(rest) ?? [];
  if (at) event.markers.push({ line, at, name: rest.slice(color.length).trim() || rest });
  if (!at) losses.add('marker', line);
  else if (color && !/^WHITE/i.test(color)) losses.add('markerColor', line);
}

/** Resolve's `its note |C:ResolveColorBlue |M:its name |D:its frames`, which marks the event's record-in. */
export function readResolveMarker(text: string, line: number, event: EditEvent, losses: Losses): boolean {
  const [color, named] = [text.indexOf('|C:'), text.indexOf('|M:')];
  const [edit] = event.edits;
  if (color < 0 || named < color || !edit) return false;
  const length = /\|D:(\d{1,8})$/.exec(text);
  const name = [text.slice(named + 3, length?.index), text.slice(0, color)].map((part) => part.trim());
  const frames = Number(length?.[1] ?? 1);
  event.markers.push({ line, at: edit.recordIn, name: name.filter(Boolean).join(': '), frames });
  event.resolveMarker = true;
  losses.add('markerColor', line);
  return true;
}

function readOwn(text: string, event: EditEvent): boolean {
  const own = readOwnComment(text);
  if (!own) return false;
  const marker = event.markers.at(-1);
  if (marker && own.key === 'MARKER NAME') marker.name = own.value;
  else if (marker && own.key === 'MARKER END') marker.end = labelOf(own.value);
  else event.own[own.key] = own.value;
  return true;
}

/** Gives an event what a comment says. `text` is without its star. Returns whether it was free text. */
export function readComment(text: string, line: number, event: EditEvent, losses: Losses): boolean {
  const head = text.slice(0, HEAD);
  const after = (pattern: RegExp): string | undefined => {
    const found = pattern.exec(head);
    return found ? text.slice(found[0].length).trim() : undefined;
  };
  const comment = after(/^(?:COMMENTS?|DESCRIPT(?:ION)?)\s*:/i);
  const from = after(/^(?:(?:FROM\s+)?CLIP\s+NAME\s*:|FROM CLIP NAME\s)/i);
  const to = after(/^TO\s+CLIP\s+NAME(?:\s*:|\s)/i);
  const locator = after(/^LOC\s*:/i);
  const path = after(/^(?:SOURCE\s+FILE|FROM\s+CLIP|FROM\s+FILE)\s*:/i);
  const technical = TECHNICAL.find(([pattern]) => pattern.test(head))?.[1];

  if (comment !== undefined) event.notes.push(comment);
  else if (from !== undefined) event.fromClip ||= from;
  else if (to !== undefined) event.toClip ||= to;
  else if (locator !== undefined) readLocator(locator, line, event, losses);
  else if (path !== undefined) {
    if (path !== '(NULL)') event.file ??= path.split(/[\\/]/).at(-1);
    losses.add('source', line);
  } else if (technical) {
    const dissolves = event.edits.at(-1)?.transition === 'dissolve';
    if (!(dissolves && /DISSOLVE/i.test(head))) losses.add(technical, line);
  } else return !readOwn(text, event) && !readResolveMarker(text, line, event, losses);
  return false;
}

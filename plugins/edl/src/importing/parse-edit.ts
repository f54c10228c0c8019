import { Refusal } from '@sequoia/sdk';
import type { Edit } from './edit-list';
import { labelOf } from './label';
import type { Losses } from './losses';

const LONGEST_LINE = 1000;
const NUMBERED = /^\d{1,8}[A-Z]?\s/;
const LIKE_TIMECODE = /^\d+[:;.]\d+[:;]/;
/** `V`, `B`, `A2`, `AA/V`, `A12V`, `NONE`. */
const CHANNELS = String.raw`NONE|B|[AV][AV\d/]{0,7}`;
/** `C`, `D 025`, `W001 025`, `K B`, `K O 025`, `K B (F)`. Some lists have a dissolve's length and no `D`. */
const TRANSITION = String.raw`(C|D|W ?\d{3}|W\d{0,4}|K ?[BO]?)?(?: ?\(F\))?(?: ?(\d{1,5}))?`;
/** Of what stands between the number and the timecodes, with single spaces. A reel's name may have spaces. */
const FIELDS = new RegExp(`^(.+?) (${CHANNELS}) ${TRANSITION}$`, 'i');

function transitionOf(code: string): Edit['transition'] {
  if (/^(?:C|K ?B)$/i.test(code)) return 'cut';
  if (/^K/i.test(code)) return 'key';
  return /^W/i.test(code) ? 'wipe' : 'dissolve';
}

/** Undefined if the line isn't meant as an edit. One that is, and can't be read, is refused. */
export function parseEdit(text: string, line: number, losses: Losses): Edit | undefined {
  const words = text.slice(0, LONGEST_LINE).split(/\s+/);
  const numbered = NUMBERED.test(`${text.slice(0, 10)} `);
  if (!numbered && words.filter((word) => LIKE_TIMECODE.test(word)).length < 4) return undefined;
  if (!numbered) throw new Refusal(`line ${line}: an event has to begin with its number`);
  if (text.length > LONGEST_LINE)
    throw new Refusal(`line ${line}: an event's line may have at most ${LONGEST_LINE} characters`);

  const labels = words.map(labelOf);
  const last = labels.findLastIndex((_, i) => i >= 4 && labels.slice(i - 3, i + 1).every(Boolean));
  const [sourceIn, sourceOut, recordIn, recordOut] = last < 0 ? [] : labels.slice(last - 3);
  if (!sourceIn || !sourceOut || !recordIn || !recordOut) {
    const bad = words.find((word, i) => LIKE_TIMECODE.test(word) && !labels[i]);
    if (bad) throw new Refusal(`line ${line}: "${bad}" is not a timecode of the form HH:MM:SS:FF`);
    throw new Refusal(`line ${line}: an event needs four timecodes: source in and out, record in and out`);
  }
  const fields = words.slice(1, last - 3).join(' ');
  const [, reel, channels = '', code = '', duration] = FIELDS.exec(fields) ?? [];
  if (!reel || !(code || duration))
    throw new Refusal(`line ${line}: "${fields}" is not a reel, a track and a transition, as in CAM1 V C`);
  const transition = transitionOf(code);
  if (transition === 'dissolve' && !duration)
    throw new Refusal(`line ${line}: a dissolve needs its length in frames, as in D 025`);

  const video = /[VB]/i.test(channels);
  if (video && !code) losses.add('unnamedTransition', line);
  if (last < words.length - 1) losses.add('unread', line);
  const [number = ''] = words;
  const audio = !video || /[AB]/i.test(channels);
  const times = { sourceIn, sourceOut, recordIn, recordOut };
  return { line, number, reel, video, audio, transition, duration: Number(duration ?? 0), ...times };
}

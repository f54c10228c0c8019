import { Refusal } from '@sequoia/sdk';
import {
  checkCount,
  checkLength,
  type LyricCue,
  linesOf,
  listOf,
  type Note,
  secondsOf,
  toMillisecond,
} from './cue';
import { readText } from './srt-text';

const TIME = String.raw`\d{1,3}(?: ?: ?\d{1,2}){1,2}(?: ?[,.:;，] ?\d{1,9})?`;
const TIMES = new RegExp(String.raw`^(${TIME})\s{0,20}[-–— ]{1,4}(?:>|&gt;)\s{0,20}(${TIME})(\s.*)?$`, 's');
/** Begins as a line of times does, and has its arrow. */
const MEANT_AS_TIMES = /^-?\w{1,3} ?:[\w:,.; ]{1,20}-->|^--> ?\d{1,3}:\d/;
const BEGINS_WITH_TIME = /^\d{1,3}:\d\d:\d\d/;
const INDEX = /^[#-]?\d{1,9}[a-z.):]?$/;
/** How long a cue with no length is shown, unless the next one comes sooner. */
const FLASH_SECONDS = 2;

interface Block {
  line: number;
  seconds: number;
  end: number;
  lines: string[];
  placed: boolean;
}

function timeOf(line: number, written: string): number {
  const [clock = '', fraction] = written.replaceAll(' ', '').split(/[,.;，]/);
  const fields = clock.split(':');
  return secondsOf(line, written, fields.slice(0, 3), fraction ?? fields[3]);
}

/** Takes the next cue's number off the end of the lines that came before its times. */
function dropIndex(lines: string[], numbered: boolean): boolean {
  const last = lines.findLastIndex(Boolean);
  if (!INDEX.test(lines[last] ?? '')) return false;
  const afterBlank = last > 0 && lines[last - 1] === '';
  // In a file with no numbers, or with a blank line after it, a number is the end of the words.
  if (!afterBlank && !(numbered && last === lines.length - 1)) return false;
  lines.length = last;
  return true;
}

/** Times begin a cue, whatever is or isn't before them: blank lines and numbers can't be relied on. */
function blocksOf(text: string, note: Note): Block[] {
  const blocks: Block[] = [];
  const heading = ['', ''];
  const framed: number[] = [];
  let lines = heading;
  let numbered = false;
  for (const [line, content] of linesOf(text)) {
    const [, from, to, rest] = TIMES.exec(content) ?? [];
    if (!from || !to) {
      const due = lines.at(-2) === '' && INDEX.test(lines.at(-1) ?? '');
      if (
        MEANT_AS_TIMES.test(content) ||
        (due && (BEGINS_WITH_TIME.test(content) || content.includes('-->')))
      )
        throw new Refusal(
          `line ${line}: "${content.slice(0, 60)}" is not a start and an end, as in 00:00:01,000 --> 00:00:02,500`,
        );
      lines.push(content);
      continue;
    }
    numbered = dropIndex(lines, numbered || lines === heading);
    const [seconds, end] = [timeOf(line, from), timeOf(line, to)];
    if (end < seconds) throw new Refusal(`line ${line}: the cue ends at ${to}, before it starts at ${from}`);
    if (/^\d+:\d+:\d+[:;]\d\d?$/.test(from)) framed.push(line);
    const placed = /^\s+(?:[XY][12]|align|line|position|size|vertical|region):/i.test(rest ?? '');
    lines = rest && !placed ? [rest] : [];
    checkCount(line, blocks.push({ line, seconds, end, lines, placed }));
  }
  if (blocks.length === 0)
    throw new Refusal('it has no cues: no line has times such as 00:00:01,000 --> 00:00:02,500');
  if (dropIndex(lines, false)) note('The file ends with the number of a cue, so it may have been cut short');
  if (heading.some(Boolean)) note('The text before the first cue was left out');
  if (framed.length > 0)
    note(
      `The last field of a time was read as a fraction of a second, not as frames, on lines ${listOf(framed)}`,
    );
  return blocks;
}

/** The cues of a SubRip file, in time order. */
export function readSrt(text: string, note: Note): LyricCue[] {
  const blocks = blocksOf(text, note).sort((a, b) => a.seconds - b.seconds);
  const lost: Record<'empty' | 'instant' | 'styled', number[]> = { empty: [], instant: [], styled: [] };
  const cues = blocks.flatMap(({ line, seconds, end, lines, placed }, i): LyricCue[] => {
    const { styled, ...words } = readText(lines);
    checkLength(line, words.text);
    if (words.text.trim() === '') {
      lost.empty.push(line);
      return [];
    }
    if (styled || placed) lost.styled.push(line);
    if (end > seconds) return [{ seconds, end, ...words }];
    lost.instant.push(line);
    const next = blocks[i + 1]?.seconds ?? seconds;
    const longest = toMillisecond(seconds + FLASH_SECONDS);
    return [{ seconds, end: next > seconds ? Math.min(next, longest) : longest, ...words }];
  });
  if (cues.length === 0) throw new Refusal('none of its cues has any words');
  if (lost.empty.length > 0) note(`Cues with no words were left out, on lines ${listOf(lost.empty)}`);
  if (lost.instant.length > 0)
    note(`Cues with no length are shown for up to ${FLASH_SECONDS} s, on lines ${listOf(lost.instant)}`);
  if (lost.styled.length > 0)
    note(`Italics, fonts and exact positions were left out, on lines ${listOf(lost.styled)}`);
  return cues;
}

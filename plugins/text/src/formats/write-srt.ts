import { type ExportContext, frames, Refusal, toSeconds } from '@sequoia/sdk';
import type { LyricTypes } from '../model';
import { clockOf, type LyricCue } from './cue';
import { writeText } from './srt-text';

function lyricsOf({ world, note }: ExportContext, { titles, lyrics }: LyricTypes): LyricCue[] {
  const { length } = world.song;
  const sections = world
    .objects(titles)
    .flatMap((object) => object.allSections(lyrics))
    .flatMap((index) => index.between(0, length))
    .filter(({ data }) => data.text.trim() !== '')
    .sort((a, b) => a.start - b.start);
  if (sections.some(({ data }) => data.position !== 'bottom' || data.color !== '#ffffff'))
    note('The positions and colours of the lyrics were left out');
  return sections.map(({ start, end, data: { text } }) => ({
    seconds: toSeconds(start),
    end: toSeconds(Math.min(end, length)),
    text,
  }));
}

function shotsOf({ world, cuts, note }: ExportContext): LyricCue[] {
  const { name, rate } = world.song;
  if (!world.gallery()?.cuts().length)
    throw new Refusal(`${name} has neither lyrics nor shots to write as subtitles`);
  note('The song has no lyrics, so its shot list was written as subtitles');
  // Rounded down, so that a player shows each from its shot's first frame.
  const timeOf = (frame: number): number => Math.floor(toSeconds(frames(frame, rate)) * 1000 + 1e-6) / 1000;
  return cuts().map((cut) => ({
    seconds: timeOf(cut.in),
    end: timeOf(cut.out),
    text: [`${cut.number} · ${cut.camera}`, cut.notes.trim()].filter(Boolean).join('\n'),
  }));
}

/** The lyrics that play, or else the shot list, timed from the song's start. */
export function writeSrt(context: ExportContext, types: LyricTypes): string {
  const sung = lyricsOf(context, types);
  return (sung.length > 0 ? sung : shotsOf(context))
    .flatMap(({ seconds, end, text }, i) => [
      i + 1,
      `${clockOf(seconds)} --> ${clockOf(end)}`,
      ...writeText(text),
      '',
    ])
    .map((line) => `${line}\n`)
    .join('');
}

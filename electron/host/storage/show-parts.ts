import { randomUUID } from 'node:crypto';
import type { Show, Track } from '@sequoia/sdk';
import { byStart } from '@sequoia/sdk/internal';
import { showToText } from './show-text';

type Sections = Track['sections'];

const printed = new WeakMap<Sections, { indent: string; bytes: Buffer }>();

function bytesOf(sections: Sections, indent: string): Buffer {
  const known = printed.get(sections);
  if (known?.indent === indent) return known.bytes;
  const lines = Object.values(sections)
    .sort(byStart)
    .map((section) => `\n${indent}  ${JSON.stringify(section)}`);
  const bytes = Buffer.from(lines.length === 0 ? '[]' : `[${lines.join()}\n${indent}]`);
  printed.set(sections, { indent, bytes });
  return bytes;
}

/**
 * The bytes of `showToText`, in parts, of which each track's sections are printed once for each version. Printing
 * a large show whole sets the garbage collector going on every core, which makes cues late.
 */
export function showToParts(show: Show): Buffer[] {
  const mark = randomUUID();
  const all: Sections[] = [];
  const marked = (track: Track): object => ({ ...track, sections: mark + (all.push(track.sections) - 1) });
  const songs = show.songs.map((song) => ({
    ...song,
    bindings: song.bindings.map((binding) => ({
      ...binding,
      tracks: binding.tracks.map(marked),
      takes: binding.takes.map((take) => ({ ...take, tracks: take.tracks.map(marked) })),
    })),
  }));
  const pieces = showToText({ ...show, songs } as Show).split(new RegExp(`"${mark}(\\d+)"`));
  return pieces.map((piece, i) => {
    if (i % 2 === 0) return Buffer.from(piece);
    const before = pieces[i - 1] as string;
    const indent = before.slice(before.lastIndexOf('\n') + 1, -'"sections": '.length);
    return bytesOf(all[Number(piece)] as Sections, indent);
  });
}

import {
  type ExportContext,
  formatTimecode,
  frameAt,
  type ListedCut,
  type Marker,
  parseTimecode,
  type Sequence,
} from '@sequoia/sdk';
import { framesInDay, nameOf } from '../clock';
import { oneLine, ownComment } from '../own-comments';
import { reelNamer } from '../reels';

/** Event numbers and the lengths of dissolves have three digits. */
const MOST = 999;
const LONGEST_TITLE = 70;

interface Source {
  reel: string;
  /** Black has none. */
  clip?: string;
}

/** In frames from the song's start. It has no `cut` if it is the black before the first shot. */
interface Event {
  source: Source;
  in: number;
  out: number;
  cut?: ListedCut;
  /** What a dissolve would be from. */
  before: Source;
  markers: Marker[];
}

type Timecode = (frame: number) => string;

const BLACK: Source = { reel: 'BL' };
const threeDigits = (value: number): string => String(value).padStart(3, '0');

function eventsOf(cuts: readonly ListedCut[], song: Sequence): Event[] {
  const newReel = reelNamer();
  const sources = new Map<string, Source>();
  const events: Event[] = [];
  // A list starts at its first record-in, so only a gap at the start needs an event.
  const first = cuts[0]?.in ?? 0;
  if (first > 0) events.push({ source: BLACK, in: 0, out: first, before: BLACK, markers: [] });
  for (const cut of cuts) {
    const id = cut.cameraId ?? cut.camera;
    const reel = sources.get(id)?.reel ?? newReel(cut.camera, cut.slot);
    const source = { reel, clip: oneLine(cut.camera) || reel };
    sources.set(id, source);
    const last = events.at(-1);
    const before = last?.out === cut.in ? last.source : BLACK;
    events.push({ source, in: cut.in, out: cut.out, cut, before, markers: [] });
  }
  let at = 0;
  for (const marker of [...song.markers].sort((a, b) => a.at - b.at)) {
    while ((events[at + 1]?.in ?? Infinity) <= frameAt(marker.at, song.rate)) at++;
    events[at]?.markers.push(marker);
  }
  return events;
}

function editLines({ source, before, cut, ...event }: Event, number: number, timecode: Timecode): string[] {
  const line = ({ reel }: Source, transition: string, out: number): string => {
    // The cameras run in sync with the song, so a source's timecode is the record's.
    const times = `${timecode(event.in)} ${timecode(out)}`;
    return `${threeDigits(number)}  ${reel.padEnd(8)} V     ${transition.padEnd(8)} ${times} ${times}`;
  };
  const named = (side: string, { clip }: Source): string[] => (clip ? [`* ${side} CLIP NAME: ${clip}`] : []);
  if (!cut?.transition) return [line(source, 'C', event.out), ...named('FROM', source)];
  return [
    line(before, 'C', event.in),
    line(source, `D    ${threeDigits(Math.min(cut.transition, MOST))}`, event.out),
    ...named('FROM', before),
    ...named('TO', source),
  ];
}

function shotComments(cut: ListedCut, { clip }: Source): string[] {
  const notes = cut.notes.split('\n').map(oneLine).filter(Boolean);
  return [
    ...notes.map((text) => `* COMMENT: ${text}`),
    ownComment('SHOT', cut.number),
    cut.bank !== null && ownComment('BANK', cut.bank),
    cut.slot !== null && ownComment('SLOT', cut.slot),
    cut.target !== null && ownComment('TARGET', cut.target),
    cut.camera !== clip && ownComment('CAMERA', cut.camera),
    cut.notes !== notes.join('\n') && ownComment('NOTES', cut.notes),
    cut.transition > MOST && ownComment('DISSOLVE', cut.transition),
  ].filter((line) => line !== false);
}

function markerComments({ name, at, end }: Marker, { rate }: Sequence, timecode: Timecode): string[] {
  return [
    `* LOC: ${timecode(frameAt(at, rate))} WHITE   ${oneLine(name)}`.trimEnd(),
    (name === '' || name !== oneLine(name)) && ownComment('MARKER NAME', name),
    end !== undefined && ownComment('MARKER END', timecode(frameAt(end, rate))),
  ].filter((line) => line !== false);
}

/** One list for every 999 events. Each is whole by itself, and a dissolve's two lines stay together. */
export function writeEdl({ world: { song }, cuts, note }: ExportContext): string[] {
  const events = eventsOf(cuts(), song);
  const [start, day] = [parseTimecode(song.startTimecode, song), framesInDay(song)];
  const timecode: Timecode = (frame) => formatTimecode((start + frame) % day, song);
  const songEnd = frameAt(song.length - 1, song.rate) + 1;

  const count = Math.ceil(events.length / MOST);
  if (count > 1) note(`An EDL holds ${MOST} events, so the song's ${events.length} are in ${count} files`);
  const long = events.flatMap(({ cut }) => (cut && cut.transition > MOST ? cut.number : []));
  if (long.length > 0)
    note(`An editing program will shorten these shots' dissolves to ${MOST} frames: ${long.join(', ')}`);

  return Array.from({ length: count }, (_, part) => {
    const suffix = count > 1 ? ` (${part + 1} of ${count})` : '';
    const title = [...oneLine(song.name)].slice(0, LONGEST_TITLE - suffix.length).join('') + suffix;
    const written = events.slice(part * MOST, (part + 1) * MOST).map((event, i) => [
      ...editLines(event, i + 1, timecode),
      ...(event.cut ? shotComments(event.cut, event.source) : []),
      ...event.markers.flatMap((marker) => markerComments(marker, song, timecode)),
      // Not in the heading, where some readers allow no comment.
      ...(i === 0 ? [ownComment('RATE', nameOf(song))] : []),
      ...(event === events.at(-1) && songEnd > event.out ? [ownComment('SONG END', timecode(songEnd))] : []),
    ]);
    const heading = [`TITLE: ${title}`, `FCM: ${song.dropFrame ? '' : 'NON-'}DROP FRAME`];
    return [heading, ...written].map((lines) => `${lines.join('\n')}\n`).join('\n');
  });
}

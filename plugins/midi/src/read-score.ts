import { Refusal } from '@sequoia/sdk';
import type { MidiHeader, MidiSmpteOffsetEvent } from 'midi-file';
import { isKaraoke, linesOf, type SungLine, type Syllable } from './karaoke';
import { listOf, type Note } from './notes';
import { type PlacedEvent, readEvents } from './read-events';
import { decoderFor, ENCODINGS, type Encoding, guessEncoding } from './text-encoding';

/** A place in the music, from the file's start, by the clock and in quarter notes. */
interface Place {
  seconds: number;
  quarters: number;
}

export interface Tempo extends Place {
  /** The length of a quarter note. */
  microseconds: number;
}

export interface Metre extends Place {
  numerator: number;
  denominator: number;
}

/** What a MIDI file has for a show. Each list is in time order; of several at one time, the last holds. */
export interface Score {
  header: MidiHeader;
  tracks: number;
  notes: number;
  end: Place;
  offset?: MidiSmpteOffsetEvent;
  tempos: Tempo[];
  metres: Metre[];
  markers: Syllable[];
  lines: SungLine[];
}

/** What holds until a file says otherwise: 120 bpm. */
export const FIRST_TEMPO: Tempo = { seconds: 0, quarters: 0, microseconds: 500_000 };

const LONGEST_HOURS = 24;
const MOST_OF_A_KIND = 20_000;

type TextEvent = Extract<PlacedEvent, { text: string }> & Place;

/** The place of a tick, given the tempo that holds there. */
function placeOf(
  tick: number,
  { ticksPerBeat, framesPerSecond = 1, ticksPerFrame = 1 }: MidiHeader,
  tempo: Tempo,
): Place {
  const quarter = tempo.microseconds / 1e6;
  if (ticksPerBeat) {
    const quarters = tick / ticksPerBeat;
    return { quarters, seconds: tempo.seconds + (quarters - tempo.quarters) * quarter };
  }
  const seconds = tick / ticksPerFrame / (framesPerSecond === 29 ? 30_000 / 1001 : framesPerSecond);
  return { seconds, quarters: tempo.quarters + (seconds - tempo.seconds) / quarter };
}

/** Files often have the words twice, as text and as lyrics, or once for each voice. The fullest set is taken. */
function wordsOf(texts: readonly TextEvent[], inTurn: boolean, note: Note): SungLine[] {
  const sets = new Map<string, TextEvent[]>();
  for (const event of texts) {
    const key = `${event.type} ${inTurn ? 0 : event.track}`;
    if (!sets.get(key)?.push(event)) sets.set(key, [event]);
  }
  const all = [...sets.values()].sort((a, b) => b.length - a.length);
  const sung = all.filter((set) => set[0]?.type === 'lyrics' || isKaraoke(set));
  const [taken = [], ...others] = sung;
  const remarks = texts.length - sung.reduce((sum, set) => sum + set.length, 0);
  if (others.length > 0)
    note(
      `Its fullest set of words was taken, and not those in track ${listOf(others.map(([one]) => (one?.track ?? 0) + 1))}`,
    );
  if (remarks > 0) note(`Text events that are neither markers nor lyrics were left out: ${remarks}`);
  return linesOf(taken);
}

/** `choose` may overrule the encoding that was guessed for text that isn't UTF-8. */
export function readScore(
  bytes: Uint8Array,
  note: Note,
  choose = (guess: Encoding): Encoding => guess,
): Score {
  const { events, ticks, ...file } = readEvents(bytes, note);
  const { header } = file;
  const tempos: Tempo[] = [];
  const metres: Metre[] = [];
  const texts: TextEvent[] = [];
  const senseless: number[] = [];
  for (const event of events) {
    const place = placeOf(event.tick, header, tempos.at(-1) ?? FIRST_TEMPO);
    if ('text' in event) texts.push(Object.assign(event, place));
    else if (event.type === 'setTempo') {
      if (event.microsecondsPerBeat > 0) tempos.push({ ...place, microseconds: event.microsecondsPerBeat });
      else senseless.push(event.byte);
    } else if (event.type === 'timeSignature') {
      const { numerator, denominator } = event;
      if (numerator > 0 && denominator > 0 && denominator <= 256)
        metres.push({ ...place, numerator, denominator });
      else senseless.push(event.byte);
    }
  }
  if (senseless.length > 0)
    note(`Tempos and time signatures that can't be played were left out, at byte ${listOf(senseless)}`);
  const end = placeOf(ticks, header, tempos.at(-1) ?? FIRST_TEMPO);
  if (end.seconds >= LONGEST_HOURS * 3600) throw new Refusal(`it lasts more than ${LONGEST_HOURS} hours`);

  const guess = guessEncoding(texts.map(({ text }) => text));
  const encoding = guess === 'utf-8' ? guess : choose(guess);
  if (guess !== 'utf-8') note(`Its text is not UTF-8, so it was read as ${ENCODINGS[encoding]}`);
  const decode = decoderFor(encoding);
  for (const event of texts) event.text = decode(event.text).replaceAll('\0', '');
  const isMarker = ({ type }: TextEvent): boolean => type === 'marker' || type === 'cuePoint';
  const markers = texts
    .filter(isMarker)
    .map(({ seconds, text }) => ({ seconds, text: text.replace(/\s+/g, ' ').trim() }));
  const lines = wordsOf(
    texts.filter((event) => !isMarker(event)),
    header.format === 2,
    note,
  );
  if ([tempos, metres, markers, lines].some(({ length }) => length > MOST_OF_A_KIND))
    throw new Refusal(
      `it has more than ${MOST_OF_A_KIND} tempos, time signatures, markers or lines of words`,
    );
  const offset = events.find((event) => event.type === 'smpteOffset');
  return { ...file, end, offset, tempos, metres, markers, lines };
}

/** The timecode at which the file says that it starts, with frames at `fps` if that is given. */
export function offsetLabel(
  { hour, min, sec, frame, frameRate }: MidiSmpteOffsetEvent,
  fps?: number,
): string {
  const frames = fps ? Math.floor((frame * fps) / (frameRate === 29 ? 30 : frameRate)) : frame;
  return [hour, min, sec, frames].map((field) => String(field).padStart(2, '0')).join(':');
}

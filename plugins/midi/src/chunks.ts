import { Refusal } from '@sequoia/sdk';
import type { Note } from './notes';

/** Where a chunk's contents lie in the file. `end` is as declared, and may be past the file's. */
export interface Chunk {
  start: number;
  end: number;
}

const CHUNK_HEAD = 8;
const HEADER = 6;
/** A RIFF (.rmi) or MacBinary wrapper puts this much at most before the MIDI file. */
const LONGEST_WRAPPER = 4096;
const MOST_CHUNKS = 65_535;

const nameAt = (bytes: Uint8Array, at: number): string => String.fromCharCode(...bytes.subarray(at, at + 4));

function headerAt(bytes: Uint8Array): number {
  if (bytes.length === 0) throw new Refusal('it is empty');
  if (nameAt(bytes, 0) === 'SMF2')
    throw new Refusal('it is a MIDI 2.0 clip; save it as a Standard MIDI File');
  for (let at = 0; at < Math.min(bytes.length, LONGEST_WRAPPER); at++)
    if (nameAt(bytes, at) === 'MThd') return at;
  throw new Refusal('byte 0: it is not a MIDI file, which begins with MThd');
}

/** The six bytes of the header, and the tracks. Chunks of other kinds are passed over, as the standard asks. */
export function chunksOf(bytes: Uint8Array, note: Note): { header: Uint8Array; tracks: Chunk[] } {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const first = headerAt(bytes);
  const start = first + CHUNK_HEAD;
  if (start + HEADER > bytes.length)
    throw new Refusal(`byte ${bytes.length}: the file ends within its header`);
  const length = view.getUint32(first + 4);
  if (length < HEADER || start + length > bytes.length)
    throw new Refusal(`byte ${first + 4}: the header can't be ${length} bytes long`);
  const [format, declared, division] = [
    view.getUint16(start),
    view.getUint16(start + 2),
    view.getUint16(start + 4),
  ];
  if (format > 2) throw new Refusal(`byte ${start}: there is no MIDI file format ${format}`);
  const sound =
    division < 0x8000 ? division > 0 : [24, 25, 29, 30].includes(256 - (division >> 8)) && division % 256 > 0;
  if (!sound) throw new Refusal(`byte ${start + 4}: the header gives no usable length for a tick`);

  const tracks: Chunk[] = [];
  let at = start + length;
  for (let count = 0; at + CHUNK_HEAD <= bytes.length; count++) {
    if (count > MOST_CHUNKS) throw new Refusal(`byte ${at}: there are more than ${MOST_CHUNKS} chunks`);
    const name = nameAt(bytes, at);
    const chunk = { start: at + CHUNK_HEAD, end: at + CHUNK_HEAD + view.getUint32(at + 4) };
    if (name === 'MTrk') tracks.push(chunk);
    else if (/^[ -~]{4}$/.test(name) && chunk.end <= bytes.length)
      note(`Its "${name}" chunk is no track, and was left out`);
    else if (tracks.length < declared)
      throw new Refusal(`byte ${at}: track ${tracks.length + 1} should begin here, with MTrk`);
    else break;
    at = chunk.end;
  }
  if (tracks.length < declared && at > bytes.length)
    throw new Refusal(`byte ${bytes.length}: the file ends within track ${tracks.length}`);
  if (tracks.length < declared)
    throw new Refusal(`byte ${bytes.length}: the file ends after ${tracks.length} of its ${declared} tracks`);
  if (at < bytes.length) note(`What follows the last track, from byte ${at}, was left out`);
  return { header: bytes.subarray(start, start + HEADER), tracks };
}

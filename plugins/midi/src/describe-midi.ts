import type { Note } from './notes';
import { offsetLabel, readScore } from './read-score';

const rounded = (value: number, places = 6): number => Number(value.toFixed(places));

/** What `sequoia inspect` reports. It lists every tempo event, with those that never take effect marked. */
export function describeMidi(bytes: Uint8Array, note: Note): Record<string, unknown> {
  const { header, tracks, end, offset, tempos, metres, markers, lines } = readScore(bytes, note);
  const { format, ticksPerBeat, framesPerSecond, ticksPerFrame } = header;
  return {
    kind: 'midi',
    format,
    tracks,
    ...(ticksPerBeat ? { ppq: ticksPerBeat } : { smpte: { fps: framesPerSecond, ticksPerFrame } }),
    seconds: rounded(end.seconds),
    ...(offset && { startTimecode: offsetLabel(offset) }),
    tempos: tempos.map(({ microseconds, seconds }, i) => ({
      bpm: rounded(60e6 / microseconds, 3),
      seconds: rounded(seconds),
      ...(tempos[i + 1]?.seconds === seconds && { superseded: true }),
    })),
    timeSignatures: metres.map(({ numerator, denominator, seconds }) => ({
      numerator,
      denominator,
      seconds: rounded(seconds),
    })),
    markers: markers.map(({ seconds, text }) => ({ seconds: rounded(seconds), text })),
    cues: lines.map((line) => ({ ...line, seconds: rounded(line.seconds), end: rounded(line.end) })),
  };
}

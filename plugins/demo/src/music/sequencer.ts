import type { DrumName } from './drums';
import type { InstrumentName } from './instruments';
import { parseMelody, parsePitch, parseRhythm } from './notation';
import { CHORDS, type Line, type Score } from './score';
import { STEPS_PER_BAR } from './sound';

interface Hit {
  drum: DrumName;
  step: number;
  velocity: number;
}

interface Notes {
  pitches: readonly number[];
  step: number;
  steps: number;
  velocity: number;
}

interface Sequence {
  hits: Hit[];
  notes: (Notes & { instrument: InstrumentName; brightness: number })[];
}

/** Indexes into the chord's voicing, one per step. Groups of 3 + 3 + 2 echo the hook's rhythm. */
const ARPEGGIO = [3, 1, 2, 3, 0, 2, 3, 2];

/** Unrolls the score into drum hits and notes, with steps counted from the start of the song. */
export function sequenceSong({ form, sections }: Score): Sequence {
  const { hits, notes }: Sequence = { hits: [], notes: [] };
  for (const part of form.parts) {
    const section = sections[part.name];
    if (!section) throw new Error(`The score has no section named "${part.name}"`);
    for (let bar = 0; bar < part.bars; bar++) {
      const downbeat = (part.bar + bar) * STEPS_PER_BAR;
      const progress = bar / Math.max(1, part.bars - 1);
      const level = interpolate(section.level, progress);
      const brightness = interpolate(section.brightness, progress);
      for (const [drum, bars] of section.drums) {
        for (const { step, velocity } of parseRhythm(cycle(bars, bar))) {
          hits.push({ drum, step: downbeat + step, velocity: velocity * level });
        }
      }
      for (const line of section.lines) {
        for (const note of readBar(line, bar, cycle(section.chords, bar))) {
          notes.push({
            instrument: line.instrument,
            pitches: note.pitches.map((pitch) => pitch + (line.transpose ?? 0)),
            step: downbeat + note.step,
            steps: note.steps,
            velocity: note.velocity * level * (line.level ?? 1),
            brightness,
          });
        }
      }
    }
  }
  return { hits, notes };
}

function readBar({ plays, bars }: Line, bar: number, chord: keyof typeof CHORDS): Notes[] {
  const text = cycle(bars, bar);
  if (plays === 'melody') {
    return parseMelody(text).map(({ pitch, step, steps }) => ({
      pitches: [pitch],
      step,
      steps,
      velocity: 1,
    }));
  }
  const root = parsePitch(CHORDS[chord].root);
  const voicing = CHORDS[chord].voicing.split(' ').map(parsePitch);
  const pitchesAt = (step: number): number[] => {
    if (plays === 'chord') return voicing;
    if (plays === 'arpeggio') return [cycle(voicing, cycle(ARPEGGIO, step))];
    const high = (plays === 'octaves' && step % 4 === 3) || (plays === 'pump' && step % 4 >= 2);
    return [high ? root + 12 : root];
  };
  return parseRhythm(text).map((stroke) => ({ ...stroke, pitches: pitchesAt(stroke.step) }));
}

function cycle<Item>(items: readonly Item[], index: number): Item {
  const item = items[index % items.length];
  if (item === undefined) throw new Error('The score has an empty list');
  return item;
}

function interpolate([from, to]: readonly [number, number], progress: number): number {
  return from + (to - from) * progress;
}

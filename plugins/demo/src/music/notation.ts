interface Note {
  step: number;
  steps: number;
  pitch: number;
}

interface Stroke {
  step: number;
  steps: number;
  velocity: number;
}

/** Turns a name such as `C4` or `G#3` into its MIDI number. */
export function parsePitch(name: string): number {
  const [, letter, sharp, octave] = /^([A-G])(#?)(\d)$/.exec(name) ?? [];
  if (!letter) throw new Error(`"${name}" is not a note name`);
  return 12 * (Number(octave) + 1) + 'C D EF G A B'.indexOf(letter) + (sharp ? 1 : 0);
}

/** Reads `E5:3 -:1 A5:4`: each note has its length in steps, and `-` is a rest. */
export function parseMelody(text: string): Note[] {
  const notes: Note[] = [];
  let step = 0;
  for (const [, name = '', length] of text.matchAll(/(\S+):(\d+)/g)) {
    const steps = Number(length);
    if (name !== '-') notes.push({ step, steps, pitch: parsePitch(name) });
    step += steps;
  }
  return notes;
}

/** Reads `X=..x.o.`, a character per step: `X` is loud, `x` medium, `o` soft, `=` holds and `.` rests. */
export function parseRhythm(text: string): Stroke[] {
  return Array.from(text.matchAll(/[Xxo]=*/g), ({ 0: stroke, index = 0 }) => ({
    step: index,
    steps: stroke.length,
    velocity: stroke.startsWith('X') ? 1 : stroke.startsWith('x') ? 0.7 : 0.4,
  }));
}

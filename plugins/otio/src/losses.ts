const MOST_NAMED = 6;
const LONGEST_NAME = 48;

/** Something in the file that a note can point to. */
export interface Named {
  name: string;
  line: number;
}

const NOTES = {
  sound: (list: string) => `Tracks that are not video were left out: ${list}`,
  disabled: (list: string) => `Disabled clips, tracks and transitions were left out: ${list}`,
  unknown: (list: string) =>
    `Objects of unknown schemas were left out, and any time they take is a gap: ${list}`,
  hollow: (list: string) => `Nested sequences with nothing in them are gaps: ${list}`,
  black: (list: string) => `Black is a gap, where the safe shot is on: ${list}`,
  hidden: (list: string) =>
    `Clips that are under higher tracks, trimmed away or of no length were left out: ${list}`,
  effect: (list: string) => `Effects were left out: ${list}`,
  speed: (list: string) => `Speed changes and freeze frames were left out: ${list}`,
  wipe: (list: string) => `Transitions that are not dissolves became cuts: ${list}`,
  fade: (list: string) =>
    `Fades to nothing, and dissolves that are covered or trimmed away, became cuts: ${list}`,
  shortened: (list: string) => `Dissolves were shortened to fit their shots: ${list}`,
  recordIn: (list: string) => `Tracks made from an EDL were placed by their first record-in: ${list}`,
  marker: (list: string) =>
    `Markers outside the part of their clip or track that is used were left out: ${list}`,
  timecodeMarker: (list: string) =>
    `The times of these markers were read as the timeline's timecode: ${list}`,
  comment: (list: string) => `The comments of these markers were left out: ${list}`,
};

/** Each form is spelt whole, so that it can be translated. */
function listed(things: readonly Named[], from = 0): string {
  const thing = things[from];
  if (!thing) return '';
  const { line } = thing;
  const name = thing.name.slice(0, LONGEST_NAME).replace(/\s+/g, ' ').trim() || '""';
  const more = things.length - from - 1;
  if (more === 0) return `${name} (line ${line})`;
  if (from + 1 === MOST_NAMED) return `${name} (line ${line}) … +${more}`;
  return `${name} (line ${line}), ${listed(things, from + 1)}`;
}

/** What a take can't hold, gathered into one note for each kind. */
export class Losses {
  private readonly kinds = new Map<keyof typeof NOTES, Named[]>();

  add(kind: keyof typeof NOTES, thing: Named): void {
    const things = this.kinds.get(kind) ?? [];
    this.kinds.set(kind, things);
    things.push(thing);
  }

  notes(): string[] {
    return [...this.kinds].map(([kind, things]) => NOTES[kind](listed(things)));
  }
}

const MOST_LISTED = 60;

/** In the order that they are told, the weightiest first. */
const NOTES = {
  overlap: (at) => `Events overlap, and the later in the list covers the earlier: line ${at}`,
  covered: (at) => `Events that later ones cover wholly were left out: line ${at}`,
  wipe: (at) => `Each wipe became a cut: line ${at}`,
  key: (at) => `Keys were left out, and their backgrounds kept: line ${at}`,
  audio: (at) => `The audio of events was left out: line ${at}`,
  toBlack: (at) => `Each fade to black became a cut to a gap: line ${at}`,
  empty: (at) => `Events with no length were left out: line ${at}`,
  speed: (at) => `Speed changes (M2) were left out, and the record times kept: line ${at}`,
  mismatch: (at) => `Source and record lengths differ, and the record times were kept: line ${at}`,
  longDissolve: (at) => `Dissolves longer than their shots were shortened: line ${at}`,
  unnamedTransition: (at) => `Transitions with a length and no type were read as dissolves: line ${at}`,
  split: (at) => `Of split edits, only the picture's times were kept: line ${at}`,
  effect: (at) => `Effects were left out: line ${at}`,
  grade: (at) => `Colour corrections (CDL) were left out: line ${at}`,
  audioComment: (at) => `Audio tracks, patches and levels were left out: line ${at}`,
  marker: (at) => `Markers with no time in the song were left out: line ${at}`,
  markerColor: (at) => `Markers were kept without their colours: line ${at}`,
  source: (at) => `Details of source files were left out: line ${at}`,
  unread: (at) => `Text that belongs to no shot was left out: line ${at}`,
} satisfies Record<string, (at: string) => string>;

export type Loss = keyof typeof NOTES;

/** What an import can't keep, gathered into one note for each kind. */
export class Losses {
  private readonly lines = new Map<string, Set<number>>();

  add(kind: Loss, line: number): void {
    this.lines.set(kind, (this.lines.get(kind) ?? new Set<number>()).add(line));
  }

  notes(): string[] {
    return Object.entries(NOTES).flatMap(([kind, note]) => {
      const lines = [...(this.lines.get(kind) ?? [])].sort((a, b) => a - b);
      const more = lines.length > MOST_LISTED ? ` … +${lines.length - MOST_LISTED}` : '';
      return lines.length > 0 ? note(lines.slice(0, MOST_LISTED).join(', ') + more) : [];
    });
  }
}

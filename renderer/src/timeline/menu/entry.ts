interface Shown {
  /** In the user's language, or a name; by default the command's title. */
  label?: string;
  /** Beside the label, more faintly. */
  detail?: string;
  checked?: boolean;
  /** A square of this colour comes before the label. */
  color?: string;
}

interface CommandEntry extends Shown {
  command: string;
  args?: object;
  /** For a command that acts at the playhead: where the playhead goes first. */
  seek?: number;
  /** What it adds is then chosen, and scrolled to. */
  adds?: boolean;
}

/** It opens another menu in this one's place. */
interface BranchEntry extends Shown {
  label: string;
  groups: readonly EntryGroup[];
}

export type Entry = CommandEntry | BranchEntry;

export interface EntryGroup {
  /** In the user's language, or a name. */
  title?: string;
  entries: readonly Entry[];
  /** Its entries are a row of colours. */
  swatches?: boolean;
  /** It begins a new column. */
  column?: boolean;
}

/** `x` and `y` are in the window. */
export interface OpenMenu {
  x: number;
  y: number;
  groups: readonly EntryGroup[];
  /** The menu that this one was opened from. */
  parent?: OpenMenu;
}

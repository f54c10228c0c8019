/** A command in a menu. */
export interface Entry {
  command: string;
  args?: object;
  /** In the user's language; by default the command's title. */
  label?: string;
  checked?: boolean;
  /** For a command that acts at the playhead: where the playhead goes first. */
  seek?: number;
}

export interface EntryGroup {
  /** In the user's language, or a name. */
  title?: string;
  entries: readonly Entry[];
}

/** `x` and `y` are in the window. */
export interface OpenMenu {
  x: number;
  y: number;
  groups: readonly EntryGroup[];
}

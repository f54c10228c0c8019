/** What the plugin studio and the plugins panel ask of the host. Paths are relative to a plugin's folder, with forward slashes. */

/** One file as it is on disk. One that is too large, or isn't UTF-8, has neither text nor hash. */
export interface StudioFile {
  path: string;
  text?: string;
  hash?: string;
}

export interface StudioListing {
  files: StudioFile[];
  /** The plugin has more files than the studio shows. */
  truncated: boolean;
}

export interface StudioWrite {
  path: string;
  text: string;
  /** The hash of the file that this replaces, or null if there should be none. Otherwise it is refused. */
  base: string | null;
  /** What is replaced goes to the backups first. */
  keepCopy?: boolean;
}

export type StudioChange =
  | { action: 'write'; files: StudioWrite[] }
  | { action: 'rename'; from: string; to: string }
  /** The file or folder goes to the backups, with the text of its files that wasn't saved. */
  | { action: 'delete'; path: string; unsaved: { path: string; text: string }[] };

/** The files of what a plugin imports, other than the SDK, by their paths from `node_modules/`. */
export interface StudioTypes {
  files: Record<string, string>;
  truncated: boolean;
}

export interface PluginSetup {
  templates: { id: string; title: string; description: string }[];
  /** The ids that the user has switched off. In safe mode, a summary doesn't tell. */
  disabled: string[];
}

/** A folder or an archive that could be installed. */
export interface PluginOffer {
  path: string;
  id: string;
  version: string;
  description: string;
}
